import { quote } from '../../core/printable.ts';
import type { AuditResult, Finding } from '../../sets/audit/audit.ts';
import type { Tally } from '../../sets/audit/census.ts';
import { counted, wrapped } from './words.ts';

function describeFindings(findings: readonly Finding[], severity: string): string[] {
  return findings.flatMap(({ rule, about, count, examples }) => [
    `${rule}: ${counted(count, severity)}. ${about}`,
    ...examples.map(({ place, id, message }) => `  ${place} (${id}): ${message}`),
  ]);
}

function describeTally({ count, examples }: Tally): string {
  return count === 0
    ? '0'
    : `${count} (${examples.map((example) => quote(example, 40)).join(', ')}${count > examples.length ? ', …' : ''})`;
}

export function describeVerdict({ ok, documents, sound, faults, warnings }: AuditResult): string[] {
  const total = (findings: readonly Finding[]): number => findings.reduce((sum, { count }) => sum + count, 0);
  const figures = `${counted(total(faults), 'fault')} and ${counted(total(warnings), 'warning')}`;
  return [
    ...describeFindings(warnings, 'warning'),
    ...describeFindings(faults, 'fault'),
    `Audit ${ok ? 'passed' : 'failed'}: ${sound} of ${counted(documents, 'document')} sound, with ${figures}.`,
  ];
}

export function describeAudit(result: AuditResult): string {
  const support = result.splits.flatMap(({ set, split, documents, support: spans }) => {
    const counts = Object.entries(spans).map(([type, count]) => `${type} ${count}`);
    return [
      `${set} ${split}: ${counted(documents, 'document')}`,
      ...(counts.length > 0 ? [wrapped(counts, '  ')] : []),
    ];
  });
  const shared = Object.entries(result.sharedValues).map(
    ([type, tally]) => `  ${type} ${describeTally(tally)}`,
  );
  return [
    ...support,
    '',
    `Repeated texts: ${describeTally(result.repeatedTexts)}`,
    `Templates shared between splits: ${describeTally(result.sharedTemplates)}`,
    `Values shared between splits:${shared.length === 0 ? ' 0' : ''}`,
    ...shared,
    '',
    ...result.notes.map((note) => `note: ${note}`),
    ...describeVerdict(result),
  ].join('\n');
}

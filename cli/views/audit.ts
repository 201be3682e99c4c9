import { oneLine, quote } from '../../core/text/printable.ts';
import { wrapList } from '../../core/text/terminal.ts';
import { plural } from '../../core/text/words.ts';
import type { AuditResult, Finding } from '../../sets/audit/audit.ts';
import type { Sightings } from '../../sets/audit/census.ts';

function describeFindings(findings: readonly Finding[], severity: string): string[] {
  return findings.flatMap(({ rule, about, count, examples }) => [
    `${rule}: ${plural(count, severity)}. ${about}`,
    ...examples.map(({ place, id, message }) => oneLine(`  ${place} (${id}): ${message}`)),
  ]);
}

function describeSightings({ count, examples }: Sightings): string {
  return count === 0
    ? '0'
    : `${count} (${examples.map((example) => quote(example, 40)).join(', ')}${count > examples.length ? ', …' : ''})`;
}

export function describeVerdict({ ok, documents, sound, faults, warnings }: AuditResult): string[] {
  const total = (findings: readonly Finding[]): number => findings.reduce((sum, { count }) => sum + count, 0);
  const figures = `${plural(total(faults), 'fault')} and ${plural(total(warnings), 'warning')}`;
  return [
    ...describeFindings(warnings, 'warning'),
    ...describeFindings(faults, 'fault'),
    `Audit ${ok ? 'passed' : 'failed'}: ${sound} of ${plural(documents, 'document')} sound, with ${figures}.`,
  ];
}

export function describeAudit(result: AuditResult): string {
  const support = result.splits.flatMap(({ set, split, documents, support: spans }) => {
    const counts = Object.entries(spans).map(([type, count]) => `${type} ${count}`);
    return [
      oneLine(`${set} ${split}: ${plural(documents, 'document')}`),
      ...(counts.length > 0 ? [wrapList(counts, '  ')] : []),
    ];
  });
  const shared = Object.entries(result.sharedValues).map(
    ([type, sightings]) => `  ${oneLine(type)} ${describeSightings(sightings)}`,
  );
  return [
    ...support,
    '',
    `Repeated texts: ${describeSightings(result.repeatedTexts)}`,
    `Templates shared between splits: ${describeSightings(result.sharedTemplates)}`,
    `Values shared between splits:${shared.length === 0 ? ' 0' : ''}`,
    ...shared,
    '',
    ...result.notes.map((note) => `note: ${oneLine(note)}`),
    ...describeVerdict(result),
  ].join('\n');
}

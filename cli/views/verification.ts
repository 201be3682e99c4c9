import { oneLine } from '../../core/text/printable.ts';
import { plural } from '../../core/text/words.ts';
import type { FileDifference, VerifyResult } from '../../sets/verify/verify.ts';
import { describeVerdict } from './audit.ts';

const CAUSES: Readonly<Record<FileDifference['cause'], string>> = {
  missing: 'the file is missing',
  edited: 'the file was edited after it was generated',
  generator:
    'the generator changed: the file matches its manifest, but its recipe now gives other bytes (or the recipe in the manifest was edited)',
};
const CHANGED_LINE_ENDS =
  '  its line ends are CRLF; if Git changed them, mark the folder -text in .gitattributes';
const CONTEXT = 60;

/** Both lines from a little before the point at which they part. */
function excerpts(expected: string | null, found: string | null): string[] {
  let at = 0;
  while (expected && found && at < expected.length && expected[at] === found[at]) at++;
  const from = Math.max(0, at - CONTEXT);
  return [expected, found].map((line) => {
    if (line === null) return '(the end of the file)';
    const shown = line
      .slice(from, at + CONTEXT)
      .toWellFormed()
      .replace('\n', '\\n');
    return `${from > 0 ? '…' : ''}${shown}${at + CONTEXT < line.length ? '…' : ''}`;
  });
}

function describeDifference({ path, cause, first }: FileDifference): string[] {
  const heading = `${oneLine(path)}: ${CAUSES[cause]}`;
  if (!first) return [heading];
  const [expected, found] = excerpts(first.expected, first.found);
  return [
    heading,
    `  first difference at line ${first.line}${first.id ? `, in ${first.id}` : ''}`,
    `  expected: ${expected}`,
    `  found:    ${found}`,
    ...(first.found?.replace('\r\n', '\n') === first.expected ? [CHANGED_LINE_ENDS] : []),
  ];
}

function conclusion(folder: string, { ok, regenerated, differences, manifest, audit }: VerifyResult): string {
  if (differences.length > 0)
    return `${folder} failed: ${plural(differences.length, 'file')} not as expected.`;
  if (regenerated) {
    const documents = manifest.files.reduce((sum, file) => sum + file.documents, 0);
    return `${folder} is verified: ${plural(documents, 'document')} regenerated, byte for byte.`;
  }
  if (ok) return `${folder} matches its digests and passes the audit, but was not regenerated.`;
  return `${folder} failed: ${audit?.ok ? '--strict asks for it to be regenerated' : 'it does not pass the audit'}.`;
}

export function describeVerification(folder: string, result: VerifyResult): string {
  return [
    ...result.differences.flatMap(describeDifference),
    ...(result.audit ? describeVerdict(result.audit) : []),
    ...result.notes.map((note) => `note: ${oneLine(note)}`),
    conclusion(folder, result),
  ].join('\n');
}

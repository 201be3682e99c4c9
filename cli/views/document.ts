import type { Bait, Document, Span } from '../../core/document.ts';
import { isNeutral } from '../../core/document.ts';
import { heading, paragraph, table } from '../../core/text/blocks.ts';
import { CodePoints } from '../../core/text/code-points.ts';
import { oneLine, printable } from '../../core/text/printable.ts';
import { toTerminal } from '../../core/text/terminal.ts';
import type { JudgedDocument, JudgedStretch } from '../../evaluation/scoring/one-document.ts';

const COLOURS = { span: '\x1b[1;32m', bait: '\x1b[1;33m', zone: '\x1b[36m', faint: '\x1b[2m' };
const RESET = '\x1b[0m';

/** Spans as ⟦text|TYPE⟧, baits as ⟪text|kind⟫ and neutral zones as ‹text|kind›, so that they show with or without colour. */
function bracketed(mark: Span | Bait, text: string): [string, keyof typeof COLOURS] {
  if ('type' in mark) return [`⟦${text}|${oneLine(mark.type)}⟧`, 'span'];
  return isNeutral(mark)
    ? [`‹${text}|${oneLine(mark.kind)}›`, 'zone']
    : [`⟪${text}|${oneLine(mark.kind)}⟫`, 'bait'];
}

export function describeDocument(document: Document, colour: boolean): string {
  const paint = (text: string, as: keyof typeof COLOURS): string =>
    colour ? COLOURS[as] + printable(text) + RESET : printable(text);
  const text = new CodePoints(document.text);
  let body = '';
  let done = 0;
  for (const mark of [...document.spans, ...document.baits].sort((a, b) => a.start - b.start)) {
    // Another tool's spans may overlap; the text is still shown once.
    const start = Math.max(mark.start, done);
    const end = Math.max(mark.end, start);
    const marked = text.slice(start, end);
    body += printable(text.slice(done, start));
    body += paint(...bracketed(mark, marked));
    done = end;
  }
  const heading = oneLine([document.id, document.template, ...document.tags].filter(Boolean).join('  '));
  return `${paint(heading, 'faint')}\n${body}${printable(text.slice(done, text.length))}`;
}

const FATES: Readonly<Record<JudgedStretch['fate'], string>> = {
  masked: 'masked',
  'partly-masked': 'PARTLY MASKED',
  missed: 'MISSED',
  needless: 'masked for nothing',
};

export function describeJudged({ file, detector, stretches }: JudgedDocument): string {
  const rows = stretches.map(({ fate, type, text, shown }) => [
    FATES[fate],
    type,
    fate === 'partly-masked' ? `${text} → ${shown}` : text,
  ]);
  const body =
    rows.length > 0
      ? table(['what happened', 'type', 'text'], rows, 3)
      : [paragraph('There was nothing to mask, and nothing was masked.')];
  return toTerminal([heading(detector?.name ? `${detector.name}, in ${file}` : file), ...body]);
}

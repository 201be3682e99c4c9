import { type Block, paragraph, table } from '../../core/text/blocks.ts';
import { escapeMarkdown, toMarkdown } from '../../core/text/markdown.ts';
import type { Cell, Grid, ListedError, Page, PagePart, PassageRun } from './page.ts';

const LEGEND = 'Marks: <ins>personal data</ins>, <del>masked by the detector</del>, <i>a look-alike</i>.';

function cellText({ text, note, unsupported }: Cell): string {
  return text + (unsupported ? '†' : '') + (note ? ` (${note})` : '');
}

function gridAsTable({ columns, rows }: Grid): Block[] {
  const head = columns.map(({ text, group }) => (group ? `${group.text}: ${text}` : text));
  const groups = new Set(
    columns.flatMap(({ group }) => (group?.note ? `${group.text}: ${group.note}.` : [])),
  );
  const cells = rows.map((row) => row.map(cellText));
  return [...table(head, cells), ...(groups.size > 0 ? [paragraph(...groups)] : [])];
}

// Tags, because Markdown's own marks fail inside a word and next to punctuation.
function marked({ text, span, prediction, bait }: PassageRun): string {
  const tags = [span && 'ins', bait && 'i', prediction && 'del'].filter((tag) => tag !== false);
  return tags.reduce((inner, tag) => `<${tag}>${inner}</${tag}>`, escapeMarkdown(text));
}

function errorTable(errors: readonly ListedError[]): string {
  const quotes = errors.some(({ passage }) => passage);
  const head = ['Detector', 'Problem', 'Where', ...(quotes ? ['Passage'] : [])];
  const rows = errors.map(({ detector, problem, type, explanation, place, passage }) => [
    ...[detector, `${problem}: ${type}. ${explanation}`, place].map(escapeMarkdown),
    ...(passage ? [passage.map(marked).join('')] : []),
  ]);
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return (quotes ? `${LEGEND}\n\n` : '') + lines.join('\n');
}

function title(level: number, text: string): string {
  return `${'#'.repeat(level)} ${escapeMarkdown(text)}`;
}

function render(part: PagePart, level: number): string[] {
  switch (part.kind) {
    case 'heading':
      return [title(level, part.text)];
    case 'grid':
      return [title(level, part.title), toMarkdown(gridAsTable(part))];
    case 'fold':
      return [title(level, part.title), ...part.parts.flatMap((inner) => render(inner, level + 1))];
    case 'notes':
      return part.notes.flatMap((note) => [
        title(level, note.title),
        note.lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
      ]);
    case 'errors':
      return [errorTable(part.errors)];
    default:
      return [toMarkdown([part])];
  }
}

export function pageAsMarkdown(page: Page): string {
  const chunks = [
    title(1, page.title),
    escapeMarkdown(page.conclusion),
    escapeMarkdown(page.subtitle),
    ...page.summary.flatMap((part) => render(part, 2)),
    ...page.sections.flatMap((section) => [
      title(2, section.title),
      ...section.parts.flatMap((part) => render(part, 3)),
    ]),
  ];
  return `${chunks.join('\n\n')}\n`;
}

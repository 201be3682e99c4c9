import { codePointLength } from '../../../core/code-points.ts';
import { printable } from '../../../core/printable.ts';
import type { Block } from './blocks.ts';

const WIDTH = 100;
const GAP = '  ';

/** A name with a line break in it must not pass for a line of ours. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}

function wrap(text: string): string {
  const lines = [''];
  for (const word of text.split(' ')) {
    const line = lines.pop() as string;
    if (line === '') lines.push(word);
    else if (line.length + 1 + word.length > WIDTH) lines.push(line, word);
    else lines.push(`${line} ${word}`);
  }
  return lines.join('\n');
}

function renderTable({ head, rows, textColumns }: Extract<Block, { kind: 'table' }>): string {
  const cells = [head, ...rows].map((row) => row.map(oneLine));
  const widths = head.map((_, column) =>
    cells.reduce((most, row) => Math.max(most, codePointLength(row[column] ?? '')), 0),
  );
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat((widths[column] ?? 0) - codePointLength(cell));
    return column < textColumns ? cell + space : space + cell;
  };
  const [top, ...lines] = cells.map((row) => row.map(pad).join(GAP).trimEnd());
  return [top, widths.map((width) => '─'.repeat(width)).join(GAP), ...lines].join('\n');
}

function render(block: Block): string {
  if (block.kind === 'table') return renderTable(block);
  const text = oneLine(block.text);
  if (block.kind === 'heading') return `━━ ${text} `.padEnd(WIDTH, '━');
  return block.kind === 'paragraph' ? wrap(text) : text;
}

export function toTerminal(blocks: readonly Block[]): string {
  return blocks.map(render).join('\n\n');
}

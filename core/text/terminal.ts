import type { Block } from './blocks.ts';
import { codePointLength } from './code-points.ts';
import { oneLine } from './printable.ts';

const WIDTH = 100;
const GAP = '  ';

/** Lines that fit a terminal. It breaks only between the given words, which may hold spaces of their own. */
function wrap(words: readonly string[], indent = ''): string {
  const lines = [''];
  for (const word of words) {
    const line = lines.pop() as string;
    if (line === '') lines.push(word);
    else if (indent.length + line.length + 1 + word.length > WIDTH) lines.push(line, word);
    else lines.push(`${line} ${word}`);
  }
  return lines.map((line) => indent + line).join('\n');
}

/** Items with commas between them, on indented lines. */
export function wrapList(items: readonly string[], indent: string): string {
  return wrap(
    items.map((item, index) => oneLine(item) + (index < items.length - 1 ? ',' : '')),
    indent,
  );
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
  if (block.kind === 'list')
    return block.items.map((item) => `-${wrap(oneLine(item).split(' '), '  ').slice(1)}`).join('\n');
  const text = oneLine(block.text);
  if (block.kind === 'heading') return `━━ ${text} `.padEnd(WIDTH, '━');
  return block.kind === 'paragraph' ? wrap(text.split(' ')) : text;
}

export function toTerminal(blocks: readonly Block[]): string {
  return blocks.map(render).join('\n\n');
}

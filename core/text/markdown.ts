import type { Block } from './blocks.ts';
import { oneLine } from './printable.ts';

// Markup, and what a CI page would turn into a link, a mention, an emoji or a formula.
const MARKUP =
  /[\\`*[\]<>|~&#!$@]|(?<![\p{L}\d])_|_(?![\p{L}\d])|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= )/giu;

export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(MARKUP, '\\$&');
}

function render(block: Block): string {
  if (block.kind === 'table') {
    const { head, rows, textColumns } = block;
    const line = (cells: readonly string[]): string =>
      `| ${head.map((_, column) => cells[column] ?? '').join(' | ')} |`;
    const rule = head.map((_, column) => (column < textColumns ? '---' : '--:'));
    return [head.map(escapeMarkdown), rule, ...rows.map((row) => row.map(escapeMarkdown))]
      .map(line)
      .join('\n');
  }
  if (block.kind === 'list') return block.items.map((item) => `- ${escapeMarkdown(item)}`).join('\n');
  if (block.kind === 'code') return `    ${oneLine(block.text)}`;
  return `${block.kind === 'heading' ? '## ' : ''}${escapeMarkdown(block.text)}`;
}

export function toMarkdown(blocks: readonly Block[]): string {
  return blocks.map(render).join('\n\n');
}

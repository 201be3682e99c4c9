/** A page in a form that both the terminal and Markdown can show. Every string in it is plain text. */
export type Block =
  | { kind: 'heading' | 'paragraph' | 'code'; text: string }
  | { kind: 'list'; items: readonly string[] }
  | { kind: 'table'; head: readonly string[]; rows: readonly (readonly string[])[]; textColumns: number };

export function heading(text: string): Block {
  return { kind: 'heading', text };
}

export function paragraph(...sentences: (string | false | null)[]): Block {
  return { kind: 'paragraph', text: sentences.filter(Boolean).join(' ') };
}

/** Nothing, if there are no items. */
export function bullets(items: readonly (string | false | undefined)[]): Block[] {
  const given = items.filter((item) => typeof item === 'string');
  return given.length === 0 ? [] : [{ kind: 'list', items: given }];
}

/** A line to be copied, which is never wrapped. */
export function code(text: string): Block {
  return { kind: 'code', text };
}

/** Nothing, if there are no rows. The first `textColumns` hold names, and the rest figures. */
export function table(
  head: readonly string[],
  rows: readonly (readonly string[])[],
  textColumns = 1,
): Block[] {
  return rows.length === 0 ? [] : [{ kind: 'table', head, rows, textColumns }];
}

/** A table cut to its first rows, which says how many it leaves out. */
export function shortTable(
  head: readonly string[],
  rows: readonly string[][],
  most: number,
  textColumns = 1,
): Block[] {
  const left = rows.length - most;
  if (left <= 1) return table(head, rows, textColumns);
  return table(head, [...rows.slice(0, most), [`and ${left} more`]], textColumns);
}

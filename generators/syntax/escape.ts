// A bracket that could open a slot or a choice, alone or with a slot that follows; or one that a backslash would take.
const SYNTAX = /(?<=\\)[{[\]|]|(?<=\{)\{|\{(?=\{|$)|(?<=\[)\[|\[(?=\[|$)/g;

/** A stretch of template that gives this very text, outside any choice or pattern. A slot may follow it. */
export function escapeText(text: string): string {
  return text.replace(SYNTAX, '\\$&').replace(/\\#/g, '\\\\#').replace(/\\$/, '\\\\');
}

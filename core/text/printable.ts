// Controls and direction overrides could move a terminal's cursor, recolour it or reorder a line.
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNSAFE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text that a terminal will only show. Line feeds and tabs stay. */
export function printable(text: string): string {
  return text.replace(UNSAFE, unicodeEscape);
}

/** A short, one-line quotation of a user's text, for a message. */
export function quote(text: string, most = 80): string {
  const shown = text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
  return printable(JSON.stringify(shown));
}

/** A name with a line break in it must not pass for a line of ours. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}

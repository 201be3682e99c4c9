import { withoutBlanks } from './compact.ts';

// One character at a time: a byte and the continuation bytes after it.
const PERCENT_ESCAPES = /%[0-9A-F]{2}(?:%[89AB][0-9A-F]){0,3}/gi;
// JSON's escapes, and Markdown's backslash before any ASCII punctuation.
const BACKSLASH_ESCAPE = /\\(?:u([0-9A-Fa-f]{4})|([nrt!-/:-@[-`{-~]))/g;
const CONTROLS: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };
const HYPHENATION = /[-\u2010]\r?\n/g;
// Text taken from a PDF has the micro, increment and ohm signs where Greek letters stood.
const PDF_DAMAGE: Readonly<Record<string, string>> = { '\u00b5': 'μ', '\u2206': 'Δ', '\u2126': 'Ω' };

/**
 * Undoes what a medium did to a value: escapes, line wraps, blanks and PDF damage. Separators and twin letters
 * stay, since only the scheme knows whether a dot or a script matters.
 */
export function undoWriting(text: string): string {
  const unescaped = text.replace(PERCENT_ESCAPES, decodePercents).replace(BACKSLASH_ESCAPE, decodeBackslash);
  return withoutBlanks(unescaped.replace(HYPHENATION, '')).replace(
    /[\u00b5\u2206\u2126]/g,
    (sign) => PDF_DAMAGE[sign] ?? sign,
  );
}

function decodePercents(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    // Not UTF-8: it stays, and the validator refuses it.
    return escapes;
  }
}

function decodeBackslash(_escape: string, hex: string | undefined, character: string): string {
  return hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (CONTROLS[character] ?? character);
}

/**
 * A small pseudonymiser: it swaps each span for a placeholder, and swaps the placeholders back in a
 * reply that arrives as a stream.
 */

const PLACEHOLDER = /<<[A-Z_]+_\d+>>/g;
const UNFINISHED_PLACEHOLDER = /<(<[A-Z_\d]*>?)?$/;

/** @typedef {(span: import('pagida').Span) => string} KeyOf */

/** @type {KeyOf} One placeholder for each distinct value. */
export const byValue = (span) => `${span.type} ${span.text}`;

/** @type {KeyOf} Deliberately broken: all values of a type share a placeholder, so two people are taken for one. */
export const byType = (span) => span.type;

/** @param {import('pagida').Document} document @param {KeyOf} keyOf */
export function mask({ text, spans }, keyOf = byValue) {
  // Offsets count code points, which JavaScript's string indexes do not.
  const characters = [...text];
  const placeholders = new Map();
  const vault = new Map();
  for (const span of spans.toReversed()) {
    const placeholder = placeholders.get(keyOf(span)) ?? `<<${span.type}_${placeholders.size + 1}>>`;
    placeholders.set(keyOf(span), placeholder);
    vault.set(placeholder, span.text);
    characters.splice(span.start, span.end - span.start, placeholder);
  }
  return { masked: characters.join(''), vault, placeholderOf: (span) => placeholders.get(keyOf(span)) };
}

/** @param {Iterable<string>} chunks @param {Map<string, string>} vault */
export function* restore(chunks, vault) {
  let pending = '';
  for (const chunk of chunks) {
    const text = pending + chunk;
    pending = UNFINISHED_PLACEHOLDER.exec(text)?.[0] ?? '';
    yield text.slice(0, text.length - pending.length).replace(PLACEHOLDER, (each) => vault.get(each) ?? each);
  }
  yield pending;
}

/** A toy detector. It is here to give the pseudonymiser something to mask. */

const CAPITALISED = String.raw`\p{Lu}\p{M}*(?:\p{Ll}\p{M}*){2,}`;
const ARTICLE = '(?!(?:Του|Της|Τον|Την|Στον|Στην|The) )';

const PATTERNS = {
  EMAIL: String.raw`[\w.+-]+@[\w-]+(?:\.[\w-]+)+`,
  NUMBER: String.raw`\b\d{9,11}\b`,
  NAME: String.raw`(?<![\p{L}\p{M}])${ARTICLE}${CAPITALISED} ${CAPITALISED}(?![\p{L}\p{M}])`,
};

const ANY = new RegExp(
  Object.entries(PATTERNS)
    .map(([type, pattern]) => `(?<${type}>${pattern})`)
    .join('|'),
  'gu',
);

/** Offsets count code points, as pagida's do. @param {string} text */
export function detect(text) {
  return [...text.matchAll(ANY)].map(({ 0: value, index, groups }) => {
    const start = [...text.slice(0, index)].length;
    return {
      start,
      end: start + [...value].length,
      type: Object.keys(PATTERNS).find((type) => groups[type]),
    };
  });
}

/** Puts a Greek name, given in the nominative, in the case of the article before it. It goes by endings alone. */

const ARTICLE = /(?:^|\P{L})(του|σ?τον|της) $/iu;

/** @param {string} name @param {string} textBefore */
export function inflect(name, textBefore) {
  const article = ARTICLE.exec(textBefore)?.[1].toLowerCase();
  if (article === 'της') return name.replace(/^\S+[αάηή](?= )/u, '$&ς');
  if (!article || !/^\S+ς \S+$/u.test(name)) return name;
  const genitive = name.replace(/ος(?= |$)/gu, 'ου').replace(/ός(?= |$)/gu, 'ού');
  return (article === 'του' ? genitive : name).replace(/(?<=[αάεέηήοό])ς(?= |$)/gu, '');
}

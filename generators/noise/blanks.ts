import { isForPeople, isWordy, mapSpans, markOnePlace, type Noise, rewrite } from './noise.ts';

const INSIDE_A_RUN = /(?<=\S\S)(?=\S\S)/g;
const VOWELS = 'aeiouαεηιουωάέήίόύώ';
const CONSONANTS = 'bcdfgklmnprstvzβγδζθκλμνξπρστφχψ';
// Before a lone consonant between vowels, which is a break between syllables in both languages.
const BETWEEN_SYLLABLES = new RegExp(`(?<=\\S[${VOWELS}])(?=[${CONSONANTS}][${VOWELS}]\\S)`, 'g');

export const noBreakSpace: Noise = {
  name: 'no-break-space',
  about: 'No-break spaces inside values, as word processors and web pages put them.',
  apply(segments, random) {
    const space = random.pick(['\u00a0', '\u00a0', '\u202f']);
    return mapSpans(segments, (span) => rewrite(span, (text) => text.replaceAll(' ', space)));
  },
};

export const zeroWidth: Noise = {
  name: 'zero-width',
  about: 'An invisible character inside each value.',
  apply(segments, random) {
    const mark = random.pick('\u200b\u200b\u200c\u200d\u2060\ufeff');
    return mapSpans(segments, (span) =>
      rewrite(span, (text) => markOnePlace(text, INSIDE_A_RUN, mark, random)),
    );
  },
};

function breakingWords(name: string, about: string, mark: string): Noise {
  return {
    name,
    about,
    suits: isForPeople,
    apply: (segments, random) =>
      mapSpans(segments, (span) => {
        if (!isWordy(span)) return span;
        let broken = false;
        return rewrite(span, (text) => {
          const marked = broken ? text : markOnePlace(text, BETWEEN_SYLLABLES, mark, random);
          broken ||= marked !== text;
          return marked;
        });
      }),
  };
}

export const softHyphen = breakingWords('soft-hyphen', 'A soft hyphen inside names and addresses.', '\u00ad');
export const hyphenation = breakingWords(
  'hyphenation',
  'A name or address hyphenated at the end of a line.',
  '-\n',
);

export const lineWrap: Noise = {
  name: 'line-wrap',
  about: 'A line ends in the middle of a value.',
  suits: isForPeople,
  apply: (segments, random) =>
    mapSpans(segments, (span) => {
      const spaces = span.text.split(' ').length - 1;
      if (spaces === 0) return span;
      let left = random.below(spaces);
      return rewrite(span, (text) => text.replaceAll(' ', () => (left-- === 0 ? '\n' : ' ')));
    }),
};

export const crlf: Noise = {
  name: 'crlf',
  about: 'Windows line ends, which shift offsets in a tool that translates them.',
  apply: (segments) => segments.map((each) => rewrite(each, (text) => text.replaceAll('\n', '\r\n'))),
};

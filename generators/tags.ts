import { memoised } from '../core/lazy.ts';

function tagger(key: string): (value: string) => string {
  return memoised((value) => `${key}:${value}`);
}

/** `tag.form('spaced')` is `form:spaced`. Each is joined once, and not once a span. */
export const tag = {
  case: tagger('case'),
  gender: tagger('gender'),
  script: tagger('script'),
  letters: tagger('letters'),
  form: tagger('form'),
  country: tagger('country'),
  line: tagger('line'),
  domain: tagger('domain'),
};

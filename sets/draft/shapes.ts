// Templates that keep the shape of a value, and nothing else of it.
import { escapeText } from '../../generators/syntax/escape.ts';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const RUNS = /(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}|\d+|[A-Z]+|\p{Lu}+|\p{L}+|[^\p{L}\d]+/gu;
const LONGEST_RUN = 100;

function drawnRun(run: string, digits: (count: number) => string): string {
  const count = Math.min(run.length, LONGEST_RUN);
  if (/^\d+$/.test(run)) return digits(count);
  if (/\d/.test(run)) return `{{hex ${count}}}`;
  if (/^[A-Z]+$/.test(run)) return `{{letters ${count}}}`;
  if (/^\p{Lu}/u.test(run)) return `{{chars ${count} ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ}}`;
  return /\p{L}/u.test(run) ? `{{chars ${count} abcdefghkmnpqrstuvwxyz}}` : escapeText(run);
}

/** For what may be somebody's: every digit and every letter is drawn anew, but for those that make a phone look like one. */
export function redrawn(value: string, isPhone = false): string {
  const opening = isPhone ? /^(?:\+\d{1,2}\D)?(?:69|07|\d)/ : /^(?:[A-Z]{2}(?=\d\d.{11})|\+\d{1,2}(?=\D))/;
  const [kept = ''] = opening.exec(value) ?? [];
  return (
    kept + value.slice(kept.length).replace(RUNS, (run) => drawnRun(run, (count) => `{{digits ${count}}}`))
  );
}

/** Whether it is a code such as E-4471902, and not words with a number among them. */
export function isCode(value: string): boolean {
  return /\d/.test(value) && value.split(/\s+/).every((word) => /\d|^\P{Ll}{1,4}$/u.test(word));
}

const FEWEST_DIGITS = 3;
const DIGITS_THAT_SHOW_A_SERIES = 7;

/** A bait's pattern for a false alarm, which keeps its letters and its first digit. Undefined for one that is only words. */
export function patternOf(alarm: string): string | undefined {
  if (UUID.test(alarm)) return '{{uuid}}';
  if (/^\d\d?([/.-])\d\d?\1(?:19|20)\d\d$/.test(alarm)) return '{{date}}';
  if (/^(?:19|20)\d\d-\d\d-\d\d$/.test(alarm)) return '{{date iso}}';
  if ((alarm.match(/\d/g)?.length ?? 0) < FEWEST_DIGITS) return undefined;
  return alarm.replace(RUNS, (run) => {
    if (!/\d/.test(run)) return escapeText(run).replaceAll('#', '\\#');
    if (/^20[12]\d$/.test(run) && /[/-]/.test(alarm)) return '{{year}}';
    return drawnRun(run, (count) =>
      count < DIGITS_THAT_SHOW_A_SERIES ? '#'.repeat(count) : run.charAt(0) + '#'.repeat(count - 1),
    );
  });
}

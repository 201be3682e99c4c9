// A detector's worst results, each as a sentence.

import { count, plural } from '../../../core/text/words.ts';
import type { ScoreResult, SetResult } from '../../scoring/result.ts';
import { familyInWords } from './families.ts';
import { percent } from './format.ts';
import { headlineResults, leadingResults } from './parts.ts';
import { shortName } from './sets.ts';
import { typeInWords } from './types.ts';

interface Weakness {
  sentence: string;
  size: number;
}

const MOST = 5;

function share(part: number, whole: number): string {
  return `${count(part)} of ${count(whole)} (${percent(part / whole)}%)`;
}

function named(name: string, words: string | undefined): string {
  return words ? `${words} (${name})` : name;
}

function leaksIn({ byType, ...part }: SetResult, { source, types }: ScoreResult['scope']): Weakness[] {
  return byType
    .filter(({ type }) => source !== 'option' || types.includes(type))
    .map(({ type, leak: { gold, found } }) => ({
      size: gold - found,
      sentence: `${shortName(part)}: ${named(type, typeInWords(type))} are left showing, ${share(gold - found, gold)}.`,
    }));
}

function falseAlarmsIn({ byFamily, byType, baits, ...part }: SetResult): Weakness[] {
  if (baits.total > 0)
    return byFamily.map(({ family, baits: { sprung, total } }) => ({
      size: sprung,
      sentence: `${shortName(part)}: ${named(family || 'look-alikes', familyInWords(family))} are masked, ${share(sprung, total)}.`,
    }));
  return byType.map(({ type, falsePositives: { spurious } }) => ({
    size: spurious,
    sentence: `${shortName(part)}: ${plural(spurious, 'false alarm')} as ${type}.`,
  }));
}

function noiseIn({ byNoise }: SetResult): Weakness[] {
  return byNoise.map(({ noise, lost, protected: before }) => ({
    size: lost,
    sentence: `With ${named(noise, familyInWords(noise))}, values that were masked now show, ${share(lost, before)}.`,
  }));
}

/** The commonest leaks first; but the worst false alarm and the worst noise always have a place. */
export function weaknessesOf(score: ScoreResult): string[] {
  const worst = (of: (result: SetResult) => Weakness[], results: readonly SetResult[]): string[] =>
    results
      .flatMap(of)
      .filter(({ size }) => size > 0)
      .sort((a, b) => b.size - a.size)
      .map(({ sentence }) => sentence);
  const headline = headlineResults(score);
  const harmless = headline.filter(({ leak }) => leak.gold === 0);
  const leaks = worst((result) => leaksIn(result, score.scope), headline);
  const alarms = worst(falseAlarmsIn, harmless.length > 0 ? harmless : headline);
  const noise = worst(noiseIn, leadingResults(score));
  const all = [...leaks, ...alarms, ...noise];
  const chosen = [...new Set([...[leaks, alarms, noise].flatMap((each) => each.slice(0, 1)), ...all])].slice(
    0,
    MOST,
  );
  return all.filter((sentence) => chosen.includes(sentence));
}

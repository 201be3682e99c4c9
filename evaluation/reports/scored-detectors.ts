import { basename } from 'node:path';
import { GOLD_SETS } from '../../core/document.ts';
import { InputError } from '../../core/errors.ts';
import { nameOfInput } from '../../core/input/bytes.ts';
import { listOf } from '../../core/text/words.ts';
import { TemplateCounts } from '../scoring/comparison.ts';
import { applyGate } from '../scoring/gate/gate.ts';
import { readGates } from '../scoring/gate/rules.ts';
import type { Data } from '../scoring/input/data.ts';
import type { Outcome } from '../scoring/judging/outcome.ts';
import type { ScoreResult } from '../scoring/result.ts';
import { type ScoreOptions, scoreObserving } from '../scoring/score.ts';
import { MistakeSample } from './mistake-sample.ts';

/** One predictions file, scored. */
export interface ScoredDetector {
  /** No other detector has it. */
  name: string;
  /** With the built-in gate's verdict, where the user named no gate and the data allows one. */
  score: ScoreResult;
  templates: TemplateCounts;
  mistakes: MistakeSample;
}

export type ScoredDetectors = readonly [ScoredDetector, ...ScoredDetector[]];

function withUsualGate(score: ScoreResult, { manifest }: Data): ScoreResult {
  const hasGold = score.results.some(
    ({ set, split, exact }) => GOLD_SETS.includes(set) && split === 'main' && exact.gold > 0,
  );
  if (score.gate || !hasGold) return score;
  return { ...score, gate: applyGate(readGates(true, undefined), score.results, manifest) };
}

function requireFigures({ results }: ScoreResult, { name }: Data): void {
  if (results.length > 0) return;
  throw new InputError('nothing to report: every document is arguable; choose other data', { file: name });
}

export function modelOf({ detector }: ScoreResult): string | undefined {
  const model = detector?.meta?.model;
  return typeof model === 'string' ? model : undefined;
}

/** From the shortest to the one that cannot be another's. */
function possibleNames(score: ScoreResult, path: string, index: number): string[] {
  const file = basename(nameOfInput(path));
  const { name, level, version } = score.detector ?? {};
  return [undefined, version, modelOf(score), file, `no. ${index + 1}`].map((detail) => {
    const details = [level, detail].filter(Boolean).join(', ');
    return (name?.trim() || file) + (details && ` (${details})`);
  });
}

/** Namesakes are told apart by the first detail in which they all differ. */
function distinctNames(possible: readonly string[][]): string[] {
  return possible.map((own) => {
    const namesakes = possible.filter(([shortest]) => shortest === own[0]);
    const differ = (_: string, step: number): boolean =>
      new Set(namesakes.map((names) => names[step])).size === namesakes.length;
    return own.find(differ) as string;
  });
}

export async function scoreDetectors(
  data: Data,
  paths: readonly string[],
  options: ScoreOptions,
  mostMistakes: number,
): Promise<ScoredDetector[]> {
  const scored: Omit<ScoredDetector, 'name'>[] = [];
  const possible: string[][] = [];
  let documents = 0;
  const onProgress = (): void => options.onProgress?.(++documents);
  for (const [index, path] of paths.entries()) {
    const [templates, mistakes] = [new TemplateCounts(), new MistakeSample(mostMistakes)];
    const observe = (outcome: Outcome): void => {
      templates.observe(outcome);
      mistakes.observe(outcome);
    };
    const watched = { ...options, onProgress, onMistake: mistakes.add };
    const score = withUsualGate((await scoreObserving(data, path, watched, observe)).result, data);
    requireFigures(score, data);
    scored.push({ score, templates, mistakes });
    possible.push(possibleNames(score, path, index));
  }
  const names = distinctNames(possible);
  return scored.map((detector, index) => ({ name: names[index] as string, ...detector }));
}

/** One that holds for only some of the detectors names them. */
export function warningsOf(detectors: readonly Pick<ScoredDetector, 'name' | 'score'>[]): string[] {
  return [...new Set(detectors.flatMap(({ score }) => score.warnings))].map((warning) => {
    const names = detectors.filter(({ score }) => score.warnings.includes(warning)).map(({ name }) => name);
    return names.length === detectors.length ? warning : `${listOf(names)}: ${warning}`;
  });
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Document } from '../../core/document.ts';
import { DetectorError, InputError } from '../../core/errors.ts';
import { nameOfInput } from '../../core/input/bytes.ts';
import { isObject } from '../../core/input/json.ts';
import type { Controls, ShapeOf } from '../../core/input/options.ts';
import {
  CONTROLS,
  countSchema,
  flagSchema,
  oneOfNames,
  optional,
  ownOptions,
  pathSchema,
  readArgument,
  readOptions,
} from '../../core/input/options.ts';
import { printable, quote } from '../../core/text/printable.ts';
import type { DataOptions } from '../../sets/data/read/dataset.ts';
import {
  DATA_OPTIONS,
  dataPathSchema,
  isAsGenerated,
  openDataset,
  warningsOn,
} from '../../sets/data/read/dataset.ts';
import { DetectorFault } from '../detectors/answers/detector.ts';
import { startWithin } from '../detectors/reach/ask-service.ts';
import { timeoutSchema } from '../detectors/reach/conversation.ts';
import type { GatewayChoice } from '../detectors/reach/gateway/gateway.ts';
import { GATEWAY_OPTIONS } from '../detectors/reach/gateway/gateway.ts';
import { commandSchema } from '../detectors/reach/registry.ts';
import { CHECK_NAMES, CHECKS, type CheckName } from './checks.ts';
import { Examiner } from './examiner.ts';
import { FATES, type Fate } from './judging.ts';
import { gatewayRoute } from './routes/gateway-route.ts';
import type { Route } from './routes/route.ts';
import { connectorRoute, functionsRoute, type Pseudonymiser, programRoute } from './routes/two-steps.ts';
import { type CheckResult, CheckTally } from './tally.ts';

export interface RoundtripOptions extends DataOptions, GatewayChoice, Controls {
  /** A program with its arguments, or an object with `mask` and `restore`. */
  detector?: readonly string[] | Pseudonymiser | undefined;
  /** A connector's file that has a `restore` section. */
  connector?: string | undefined;
  /** Only these checks. */
  checks?: readonly CheckName[] | undefined;
  /** How many documents to take, spread evenly over those that have spans. Default: 200. */
  count?: number | undefined;
  /** Whether a name in the wrong case fails. */
  inflection?: boolean | undefined;
  /** The longest wait for one answer, in seconds. Default: 120. */
  timeout?: number | undefined;
}

const DEFAULT_COUNT = 200;
const SESSIONS_AT_ONCE = 3;

function isPseudonymiser(value: unknown): boolean {
  return isObject(value) && typeof value.mask === 'function' && typeof value.restore === 'function';
}

const OPTIONS = ownOptions({
  ...DATA_OPTIONS,
  ...GATEWAY_OPTIONS,
  ...CONTROLS,
  detector: z
    .union(
      [commandSchema, z.custom<Pseudonymiser>(isPseudonymiser)],
      'give a command in a list, or an object with "mask" and "restore"',
    )
    .optional(),
  connector: pathSchema("name a connector's file").optional(),
  checks: z
    .array(oneOfNames('check', CHECK_NAMES), 'give a list of checks')
    .min(1, 'name a check')
    .optional(),
  count: countSchema.default(DEFAULT_COUNT),
  inflection: optional(flagSchema),
  timeout: timeoutSchema,
} satisfies ShapeOf<RoundtripOptions>);

export interface RoundtripResult {
  name: string;
  /** False if a check fails, or if nothing was masked. */
  passed: boolean;
  documents: number;
  /** Whether they are as pagida wrote them. Otherwise the examples may quote real people's data. */
  generated: boolean;
  /** How many stretches of those documents the system replaced. */
  masked: number;
  inflection: boolean;
  /** Over all the checks. */
  values: Record<Fate, number>;
  /** Those that this way to the system can show. */
  checks: CheckResult[];
  warnings: string[];
}

function untried(checks: readonly CheckResult[]): string[] {
  const names = checks.filter(({ replies }) => replies === 0).map(({ check }) => check);
  return names.length === 0
    ? []
    : [`not tried, since no document and no mask gave them anything to work on: ${names.join(', ')}`];
}

function chooseRoute(options: RoundtripOptions): Route {
  const { detector, connector, gateway } = options;
  if ([detector, connector, gateway].filter((way) => way !== undefined).length !== 1)
    throw new InputError('give one of "detector", "connector" and "gateway"');
  if (detector) return 'mask' in detector ? functionsRoute(detector) : programRoute(detector);
  return connector === undefined ? gatewayRoute(options) : connectorRoute(connector);
}

async function chooseDocuments(
  data: string,
  { sets, splits, from, signal }: RoundtripOptions,
  count: number,
): Promise<{ documents: Document[]; generated: boolean; warnings: string[] }> {
  const dataset = await openDataset(data, { sets, splits, from, signal });
  const all: Document[] = [];
  for await (const { document } of dataset.documents())
    if (splits || document.split !== 'holdout') all.push(document);
  const annotated = all.filter(({ spans }) => spans.length > 0);
  const fit = annotated.length > 0 ? annotated : all;
  if (fit.length === 0) throw new InputError('no documents here to send', { file: nameOfInput(data) });
  const length = Math.min(count, fit.length);
  const documents = Array.from(
    { length },
    (_, index) => fit[Math.floor((index * fit.length) / length)] as Document,
  );
  return {
    documents,
    generated: isAsGenerated(dataset),
    warnings: warningsOn(dataset),
  };
}

async function examineAll(
  route: Route,
  examiner: Examiner,
  documents: readonly Document[],
  { timeout, signal, onProgress }: Controls & { timeout: number },
): Promise<void> {
  let abort = (): void => {};
  const aborted = new Promise<never>((_, reject) => {
    abort = () => reject(signal?.reason);
  });
  signal?.addEventListener('abort', abort);
  try {
    await Promise.race([aborted, startWithin(timeout, route)]);
    for (let done = 0; done < documents.length; done += SESSIONS_AT_ONCE) {
      signal?.throwIfAborted();
      await Promise.race([aborted, examiner.examine(documents.slice(done, done + SESSIONS_AT_ONCE))]);
      onProgress?.(Math.min(documents.length, done + SESSIONS_AT_ONCE), documents.length);
      await nextTurn();
    }
  } catch (error) {
    if (!(error instanceof DetectorFault)) throw error;
    const where = typeof error.id === 'string' ? ` on document ${quote(error.id, 200)}` : '';
    throw new DetectorError(printable(`the system failed${where}: ${error.message}`), { cause: error.cause });
  } finally {
    signal?.removeEventListener('abort', abort);
    await route.stop?.();
  }
}

/**
 * Has a running pseudonymiser mask documents, answers as the model, and judges what it restores.
 *
 * @throws DetectorError when the system crashes, hangs or breaks the protocol.
 */
export async function roundtrip(data: string, given: RoundtripOptions): Promise<RoundtripResult> {
  readArgument('data', dataPathSchema, data);
  const options = readOptions(OPTIONS, given);
  const { checks: asked, inflection = false } = options;
  const route = chooseRoute(options);
  const names = CHECK_NAMES.filter(
    (name) => (asked ?? CHECK_NAMES).includes(name) && (CHECKS[name].fits?.(route) ?? true),
  );
  const unfit = asked?.find((name) => !names.includes(name));
  if (unfit) throw new InputError(`the check ${unfit} cannot be made by this way to the system`);
  const { documents, generated, warnings } = await chooseDocuments(data, options, options.count);
  const tallies = new Map(names.map((name) => [name, new CheckTally(name, inflection)]));
  const examiner = new Examiner(route, tallies, options.timeout);
  await examineAll(route, examiner, documents, options);
  const checks = [...tallies.values()].map(({ result }) => result);
  const total = (fate: Fate): number => checks.reduce((sum, { values }) => sum + values[fate], 0);
  return {
    name: route.name,
    passed:
      examiner.masked > 0 &&
      checks.some(({ replies }) => replies > 0) &&
      checks.every(({ passed }) => passed),
    documents: documents.length,
    generated,
    masked: examiner.masked,
    inflection,
    values: Object.fromEntries(FATES.map((fate) => [fate, total(fate)])) as Record<Fate, number>,
    checks,
    warnings: [...warnings, ...(examiner.masked > 0 ? untried(checks) : [])],
  };
}

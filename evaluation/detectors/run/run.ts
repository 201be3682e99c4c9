import { z } from 'zod';
import { DetectorError, InputError } from '../../../core/errors.ts';
import type { Controls, ShapeOf } from '../../../core/input/options.ts';
import {
  CONTROLS,
  flagSchema,
  oneOfNames,
  optional,
  pathSchema,
  readArgument,
  readOptions,
  sharedOptions,
} from '../../../core/input/options.ts';
import { type Shard, toShard } from '../../../core/input/shard.ts';
import type { OffsetUnit } from '../../../core/text/offsets.ts';
import { OFFSET_UNITS } from '../../../core/text/offsets.ts';
import { printable, quote } from '../../../core/text/printable.ts';
import type { DataOptions } from '../../../sets/data/read/dataset.ts';
import { DATA_OPTIONS, dataPathSchema } from '../../../sets/data/read/dataset.ts';
import { shardSchema } from '../../../sets/data/stored-recipe.ts';
import { addAnswerCounts, noAnswerCounts, warningsOnAnswers } from '../../scoring/answer-counts.ts';
import { SpeedCounts } from '../../scoring/counting/speed.ts';
import { textDigest } from '../../scoring/digest.ts';
import type { AnswerCounts, DetectorInfo } from '../../scoring/predictions.ts';
import type { Speed } from '../../scoring/result.ts';
import { DetectorFault, type Task } from '../answers/detector.ts';
import { Exchange } from '../answers/exchange.ts';
import { askProgram } from '../reach/ask-program.ts';
import { askService } from '../reach/ask-service.ts';
import { timeoutSchema } from '../reach/conversation.ts';
import { settingsSchema } from '../reach/registry.ts';
import type { WayIn } from '../reach/ways-in.ts';
import { chooseWayIn, WAY_IN_OPTIONS, withoutOwnKeys } from '../reach/ways-in.ts';
import { buildHeader, infoFromMeta } from './header.ts';
import { PredictionsFile } from './predictions-file.ts';
import { readEarlier, requireSameData } from './resume.ts';
import { openWorkload } from './workload.ts';

const FORMS = ['original', 'nfd'] as const;
const MOST_AT_ONCE = 256;

export interface RunOptions extends WayIn, DataOptions, Controls {
  /** The predictions file. An earlier run's is moved to `<out>.<n>.bak`, unless `resume` or `overwrite` is set. */
  out: string;
  /** Keep the answers in `out`, and send only the other documents. */
  resume?: boolean | undefined;
  /** Replace `out`, and keep no copy. */
  overwrite?: boolean | undefined;
  /** A slice of each file of the data, as `'2/4'` or `{ index: 2, of: 4 }`. */
  shard?: Shard | string | undefined;
  /** The longest wait for the next answer, in seconds. Default: 120. */
  timeout?: number | undefined;
  /** How many documents a function, a filter or a service is given at once. Default: 1. */
  concurrency?: number | undefined;
  /** `name`, `version`, `level` and `tiers` replace the detector's own. Other keys go under `meta`. */
  meta?: Readonly<Record<string, string>> | undefined;
  /** The form of the text that the detector gets. Default: `original`. */
  send?: (typeof FORMS)[number] | undefined;
  /** What the detector counts, if it does not say. Default: `codepoints`. JavaScript's indexes are `utf16`. */
  offsets?: OffsetUnit | undefined;
}

const CONCURRENCY_RULE = `give a whole number, from 1 to ${MOST_AT_ONCE}`;

const OPTIONS = sharedOptions({
  ...WAY_IN_OPTIONS,
  ...DATA_OPTIONS,
  ...CONTROLS,
  out: pathSchema('name a file for the answers'),
  resume: optional(flagSchema),
  overwrite: optional(flagSchema),
  shard: optional(z.union([z.string(), shardSchema], 'give I/N, as in 2/4')),
  timeout: timeoutSchema,
  concurrency: z
    .int(CONCURRENCY_RULE)
    .min(1, CONCURRENCY_RULE)
    .max(MOST_AT_ONCE, CONCURRENCY_RULE)
    .optional(),
  meta: optional(settingsSchema),
  send: optional(oneOfNames('form of text', FORMS)),
  offsets: optional(oneOfNames('unit of offsets', OFFSET_UNITS)),
} satisfies ShapeOf<RunOptions>);

export interface RunResult {
  out: string;
  /** The header of the predictions file. */
  detector: DetectorInfo;
  /** All that the file now answers. */
  documents: number;
  /** How many of those an earlier run had answered. */
  resumed: number;
  /** Where an earlier run's file was moved. */
  backup: string | null;
  /** By the clock, from the detector's start to its end. */
  totalMs: number;
  startUpMs: number;
  /** The first call, whose answer is dropped. Null where it cannot be told from start-up. */
  warmUpMs: number | null;
  /** Of this run's answers alone. */
  speed: Speed | null;
  /** Of this run's answers too. */
  answers: AnswerCounts;
  /** What reading the data left out, or found changed. */
  warnings: string[];
}

/** The first document goes twice, so that the call that loads and compiles things is in no figure. */
async function* withWarmUp(
  first: Task | undefined,
  rest: AsyncIterable<Task>,
  spare: Task,
): AsyncGenerator<Task> {
  // With nothing left to do, the detector is still asked who it is.
  yield* first ? [first, first] : [spare];
  yield* rest;
}

function explainFault(fault: DetectorFault, task: Task | undefined, kept: string): DetectorError {
  const where = task ? ` on document ${quote(task.id, 200)}` : '';
  return new DetectorError(printable(`the detector failed${where}: ${fault.message}${kept}`), {
    cause: fault.cause,
  });
}

/**
 * Gives each document to a detector, and writes its answers as they come.
 *
 * @throws DetectorError when the detector crashes, hangs or breaks the protocol. Answers so far are kept.
 * @throws InputError for bad options or data, and the signal's reason when it aborts.
 */
export async function run(data: string, given: RunOptions): Promise<RunResult> {
  readArgument('data', dataPathSchema, data);
  const options = readOptions(OPTIONS, withoutOwnKeys(given));
  if (options.resume && options.overwrite)
    throw new InputError('--resume keeps answers and --overwrite drops them; give one');
  const { sets, splits, from, signal, onProgress, timeout } = options;
  const { target, known, files = [] } = chooseWayIn(options);
  const stated = infoFromMeta(options.meta ?? {});
  const decompose = options.send === 'nfd';
  const file = new PredictionsFile(options.out, options.overwrite ?? false);

  const workload = await openWorkload(data, { sets, splits, from }, toShard(options.shard), signal);
  file.requireFit([...workload.allFiles, ...files]);
  const earlier = options.resume && !file.isEmpty ? await readEarlier(file.path, signal) : undefined;
  if (earlier) await requireSameData(earlier, workload, file.path, signal);

  const resumed = earlier?.digests.size ?? 0;
  const speed = new SpeedCounts();
  const answers = noAnswerCounts();
  let documents = resumed;
  let detector: DetectorInfo = {};
  const exchange = new Exchange({
    decompose,
    offsets: known.offsets ?? options.offsets,
    onReady(declared, timing) {
      detector = buildHeader([known, declared, stated, decompose ? { meta: { send: 'nfd' } } : {}], timing);
      file.begin(
        { detector, data: workload.manifest ? { edition: workload.manifest.edition } : undefined },
        earlier,
      );
    },
    onAnswer({ id, text }, { spans, counts }, exactMs) {
      addAnswerCounts(answers, counts);
      const ms = exactMs === undefined ? undefined : Number(exactMs.toPrecision(5));
      file.write({ id, spans, ms, digest: textDigest(text), counts });
      speed.add({ id, spans, ms, timing: detector.timing }, text);
      documents++;
      onProgress?.(documents, workload.total);
    },
  });

  const waiting = workload.tasks(earlier?.digests);
  // The first is read before the detector starts, so that start-up holds none of our own reading.
  const tasks = withWarmUp((await waiting.next()).value, waiting, workload.sample);
  const conversation = { exchange, tasks, timeout, signal };
  const began = performance.now();
  try {
    if ('ask' in target) await askService(target, conversation, options.concurrency ?? 1);
    else await askProgram(target, conversation);
  } catch (error) {
    if (!(error instanceof DetectorFault)) throw error;
    const kept = `\n${documents} of ${workload.total} answers are kept in ${file.path}; --resume goes on from there.`;
    const moved = file.backup ? `\nThe earlier answers are in ${file.backup}.` : '';
    throw explainFault(error, exchange.suspect(error.id), (documents > 0 ? kept : '') + moved);
  } finally {
    await waiting.return(undefined);
    file.close();
  }
  if (documents > 0 && answers.blocked === documents)
    throw new DetectorError(
      'the gateway refused every document, so none reached the provider and nothing was measured',
    );
  const totalMs = performance.now() - began;
  const { startUpMs, warmUpMs } = exchange;
  const { path: out, backup } = file;
  return {
    out,
    detector,
    documents,
    resumed,
    backup,
    totalMs,
    startUpMs,
    warmUpMs,
    speed: speed.result(),
    answers,
    warnings: [...workload.warnings, ...warningsOnAnswers(answers)],
  };
}

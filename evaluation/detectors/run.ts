import { DetectorError, InputError } from '../../core/errors.ts';
import type { OffsetUnit } from '../../core/offsets.ts';
import { rejectMisspeltOptions } from '../../core/options.ts';
import { printable, quote } from '../../core/printable.ts';
import type { OnProgress } from '../../core/progress.ts';
import { parseShard, type Shard } from '../../core/shard.ts';
import { unknownName } from '../../core/suggest.ts';
import { SpeedCounts } from '../scoring/counting/speed.ts';
import { textDigest } from '../scoring/digest.ts';
import { requireOffsetUnit } from '../scoring/options.ts';
import type { DetectorInfo } from '../scoring/predictions.ts';
import type { Speed } from '../scoring/result.ts';
import { askFunction } from './ask-function.ts';
import { askProgram } from './ask-program.ts';
import { DetectorFault } from './detector.ts';
import { Exchange } from './exchange.ts';
import { buildHeader, infoFromMeta } from './header.ts';
import { PredictionsFile } from './predictions-file.ts';
import { chooseDetector, type DetectorChoice } from './registry.ts';
import { readEarlier, requireSameData } from './resume.ts';
import { openWorkload, type Task } from './workload.ts';

const FORMS = ['original', 'nfd'] as const;
const DEFAULT_TIMEOUT = 120;
/** Timers cannot count much further than this many seconds. */
const LONGEST_TIMEOUT = 2_000_000;

export interface RunOptions extends DetectorChoice {
  /** The predictions file. An earlier run's is moved to `<out>.<n>.bak`, unless `resume` or `overwrite` is set. */
  out: string;
  resume?: boolean | undefined;
  overwrite?: boolean | undefined;
  sets?: readonly string[] | undefined;
  splits?: readonly string[] | undefined;
  /** The format of a data file, where it cannot be guessed. */
  from?: string | undefined;
  /** A slice of each file of the data, as `'2/4'` or `{ index: 2, of: 4 }`. */
  shard?: Shard | string | undefined;
  /** The longest wait for the next answer, in seconds. Default: 120. */
  timeout?: number | undefined;
  /** `name`, `version`, `level` and `tiers` replace the detector's own. Other keys go under `meta`. */
  meta?: Readonly<Record<string, string>> | undefined;
  /** The form of the text that the detector gets. Default: `original`. */
  send?: (typeof FORMS)[number] | undefined;
  /** What the detector counts, if it does not say. Default: `codepoints`. JavaScript's indexes are `utf16`. */
  offsets?: OffsetUnit | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: OnProgress | undefined;
}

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
}

function checkOptions({ resume, overwrite, timeout, send, offsets }: RunOptions): void {
  if (resume && overwrite)
    throw new InputError('--resume keeps answers and --overwrite drops them; give one');
  if (timeout !== undefined && !(timeout > 0 && timeout <= LONGEST_TIMEOUT)) {
    throw new InputError(`the timeout must be a number of seconds, above 0 and at most ${LONGEST_TIMEOUT}`);
  }
  if (send && !FORMS.includes(send)) throw new InputError(unknownName('form of text', String(send), FORMS));
  if (offsets) requireOffsetUnit(offsets);
}

function readShard(shard: RunOptions['shard']): Shard | null {
  if (shard === undefined) return null;
  return parseShard(typeof shard === 'string' ? shard : `${shard.index}/${shard.of}`);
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
export async function run(data: string, options: RunOptions): Promise<RunResult> {
  rejectMisspeltOptions(options, ['sets', 'splits', 'shard', 'offsets', 'options', 'overwrite', 'timeout']);
  checkOptions(options);
  const { sets, splits, from, signal, onProgress, timeout = DEFAULT_TIMEOUT } = options;
  const { target, known } = chooseDetector(options);
  const stated = infoFromMeta(options.meta ?? {});
  const decompose = options.send === 'nfd';
  const file = new PredictionsFile(options.out, options.overwrite ?? false);

  const workload = await openWorkload(data, { sets, splits, from }, readShard(options.shard), signal);
  file.requireFit(workload.allFiles);
  const earlier = options.resume && !file.isEmpty ? await readEarlier(file.path, signal) : undefined;
  if (earlier) await requireSameData(earlier, workload, file.path, signal);

  const resumed = earlier?.digests.size ?? 0;
  const speed = new SpeedCounts();
  let documents = resumed;
  let detector: DetectorInfo = {};
  const exchange = new Exchange({
    decompose,
    offsets: known.offsets ?? options.offsets,
    onReady(declared, timing) {
      detector = buildHeader([known, declared, stated, decompose ? { meta: { send: 'nfd' } } : {}], timing);
      file.begin(detector, earlier);
    },
    onAnswer({ id, text }, spans, exactMs) {
      const ms = exactMs === undefined ? undefined : Number(exactMs.toPrecision(5));
      file.write({ id, spans, ms, digest: textDigest(text) });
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
    if (typeof target === 'function') await askFunction(target, conversation);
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
  const totalMs = performance.now() - began;
  const { startUpMs, warmUpMs } = exchange;
  const { path: out, backup } = file;
  return { out, detector, documents, resumed, backup, totalMs, startUpMs, warmUpMs, speed: speed.result() };
}

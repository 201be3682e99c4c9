import { createReadStream } from 'node:fs';
import { explainFileError, InputError, type Place } from '../../../core/errors.ts';
import { parseJson } from '../../../core/input/json.ts';
import { LineSplitter } from '../../../core/input/lines.ts';
import { quote } from '../../../core/text/printable.ts';
import { textDigest } from '../../scoring/digest.ts';
import { editionAdvice } from '../../scoring/input/other-edition.ts';
import { readPredictionLine } from '../../scoring/input/prediction-line.ts';
import { type DetectorInfo, isHeader, readDataEdition, readHeader } from '../../scoring/predictions.ts';
import { headerChange } from './header.ts';
import type { Workload } from './workload.ts';

export const START_AFRESH = 'leave out --resume to start afresh';

/** The whole lines of a file that an earlier run wrote. */
export interface Earlier {
  header: DetectorInfo | undefined;
  /** The edition of the data that was answered, where the header says. */
  edition?: number | undefined;
  /** The digest of the text that each answer was for, by id. */
  digests: Map<string, string | undefined>;
  /** Where the last whole line ends. What follows was cut short. */
  bytes: number;
}

function addRecord(earlier: Earlier, record: unknown, place: Place): void {
  if (isHeader(record)) {
    const header = readHeader(record, place);
    const change = earlier.header && headerChange(earlier.header, header);
    if (change) throw new InputError(`the detector changes here: ${change}; ${START_AFRESH}`, place);
    earlier.header = header;
    earlier.edition = readDataEdition(record);
  } else {
    const { id, digest } = readPredictionLine(record, place);
    if (earlier.digests.has(id)) {
      throw new InputError(`a second answer for ${quote(id)}; remove one, or ${START_AFRESH}`, place);
    }
    earlier.digests.set(id, digest);
  }
}

export async function readEarlier(file: string, signal?: AbortSignal): Promise<Earlier> {
  const earlier: Earlier = { header: undefined, digests: new Map(), bytes: 0 };
  const splitter = new LineSplitter(file);
  try {
    // The splitter is never asked for its end, so a last line without a line feed is left unread.
    for await (const chunk of createReadStream(file)) {
      signal?.throwIfAborted();
      for (const { text, line } of splitter.push(chunk)) {
        earlier.bytes += Buffer.byteLength(text) + 1;
        if (text.trim() !== '') addRecord(earlier, parseJson(text, { file, line }), { file, line });
      }
    }
  } catch (error) {
    throw explainFileError(error, file);
  }
  return earlier;
}

/** Refuses to go on unless each earlier answer is for one of these documents, with the text that it has now. */
export async function requireSameData(
  { digests, edition }: Earlier,
  workload: Workload,
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  const advice = START_AFRESH + editionAdvice(edition, workload.manifest);
  const unmatched = new Set(digests.keys());
  for await (const { id, text } of workload.tasks()) {
    signal?.throwIfAborted();
    if (!unmatched.delete(id) || digests.get(id) === textDigest(text)) continue;
    const cause =
      digests.get(id) === undefined
        ? `the answer for ${quote(id)} was not written by "pagida run"`
        : `the text of ${quote(id)} has changed since it was answered`;
    throw new InputError(`${cause}; ${advice}`, { file });
  }
  const [stray] = unmatched;
  if (stray === undefined) return;
  throw new InputError(
    `${quote(stray)} is answered here, and is not among the chosen documents; give the same data, --set, --split and --shard as before, or ${advice}`,
    { file },
  );
}

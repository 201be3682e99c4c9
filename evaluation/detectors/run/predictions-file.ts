import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { explainFileError, InputError } from '../../../core/errors.ts';
import { STANDARD_STREAM } from '../../../core/input/bytes.ts';
import { freeBackupName } from '../../../core/output/backup.ts';
import { toLine } from '../../../core/output/jsonl.ts';
import { isOneOf, statOf } from '../../../core/output/same-file.ts';
import type { PredictionsHeader } from '../../scoring/predictions.ts';
import { headerChange } from './header.ts';
import { type Earlier, START_AFRESH } from './resume.ts';

const OPENING = '{"detector":';

function opensWithHeader(path: string): boolean {
  const descriptor = fs.openSync(path, 'r');
  const head = Buffer.alloc(OPENING.length);
  try {
    // A run that was killed may have left only the first few bytes.
    return OPENING.startsWith(head.toString('latin1', 0, fs.readSync(descriptor, head)));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Where a run's answers go, each as it comes. What was there is left alone until the detector has answered. */
export class PredictionsFile {
  readonly path: string;
  /** Where the answers of an earlier run were moved. */
  backup: string | null = null;
  readonly #overwrite: boolean;
  #descriptor: number | undefined;

  constructor(path: string, overwrite: boolean) {
    if (path === STANDARD_STREAM) {
      throw new InputError('--out must name a file, so that the answers are kept if the run stops');
    }
    if (/\.gz$/i.test(path)) {
      throw new InputError(
        'answers are written as they come, so leave .gz off --out and gzip the file afterwards',
      );
    }
    this.path = path;
    this.#overwrite = overwrite;
  }

  get isEmpty(): boolean {
    return !statOf(this.path)?.size;
  }

  /** Refuses a path that is no place for predictions, or that holds something else. */
  requireFit(inputs: readonly string[]): void {
    const place = { file: this.path };
    this.#attempt(() => {
      const found = fs.statSync(this.path, { throwIfNoEntry: false, bigint: true });
      if (!found) return;
      if (!found.isFile())
        throw new InputError('this is not a plain file; name a file for the answers', place);
      if (isOneOf(found, inputs)) {
        throw new InputError('this is part of the data; name another file for the answers', place);
      }
      if (!this.#overwrite && !opensWithHeader(this.path)) {
        throw new InputError('"pagida run" did not write this; name another file, or add --overwrite', place);
      }
    });
  }

  begin(header: PredictionsHeader, earlier: Earlier | undefined): void {
    const change = earlier?.header && headerChange(earlier.header, header.detector);
    if (change) {
      throw new InputError(`these answers are another detector's: ${change}; ${START_AFRESH}`, {
        file: this.path,
      });
    }
    this.#attempt(() => {
      fs.mkdirSync(dirname(this.path), { recursive: true });
      if (earlier?.header) fs.truncateSync(this.path, earlier.bytes);
      else if (!earlier && !this.#overwrite && !this.isEmpty) this.#moveAside();
      this.#descriptor = fs.openSync(this.path, earlier?.header ? 'a' : 'w');
    });
    if (!earlier?.header) this.write(header);
  }

  write(record: unknown): void {
    this.#attempt(() => fs.writeFileSync(this.#descriptor as number, toLine(record)));
  }

  close(): void {
    if (this.#descriptor !== undefined) this.#attempt(() => fs.closeSync(this.#descriptor as number));
  }

  #moveAside(): void {
    // A link keeps pointing at the newest answers.
    const path = fs.lstatSync(this.path).isSymbolicLink() ? fs.realpathSync(this.path) : this.path;
    const backup = freeBackupName(path);
    fs.renameSync(path, backup);
    this.backup = backup;
  }

  #attempt(operation: () => void): void {
    try {
      operation();
    } catch (error) {
      throw explainFileError(error, this.path);
    }
  }
}

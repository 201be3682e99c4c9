/** Where in a user's file something stands. Lines count from 1. */
export interface Place {
  file: string;
  line?: number;
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** An error that is the user's to act on. Its message is complete, and needs no stack trace. */
export abstract class PagidaError extends Error {
  /** What the command line exits with. */
  abstract readonly exitCode: number;
}

/** Bad usage or bad input. */
export class InputError extends PagidaError {
  override readonly name = 'InputError';
  readonly exitCode = 2;
  readonly place: Place | undefined;

  constructor(cause: string, place?: Place) {
    super(place ? `${describePlace(place)}: ${cause}` : cause);
    this.place = place;
  }
}

/** A generated document broke a rule of the audit, so nothing was written. */
export class AuditError extends PagidaError {
  override readonly name = 'AuditError';
  readonly exitCode = 1;
}

/** The detector crashed, hung or gave something that is not an answer. */
export class DetectorError extends PagidaError {
  override readonly name = 'DetectorError';
  readonly exitCode = 3;
}

const FILE_TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder; check the path',
  EISDIR: 'this is a folder, and a file is needed',
  ENOTDIR: 'a part of this path is a file, not a folder',
  EEXIST: 'a file is in the way; move it or choose another path',
  EACCES: 'permission denied; choose a path that you may use',
  EPERM: 'permission denied; choose a path that you may use',
  EROFS: 'the file system is read-only; choose another path',
  ENOSPC: 'the disk is full; free some space and try again',
  EDQUOT: 'the disk quota is used up; free some space and try again',
  EFBIG: 'the file is larger than this system allows',
};

export function systemErrorCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

/** Turns a failed file operation into an InputError, and leaves any other error as it is. */
export function explainFileError(error: unknown, file: string): unknown {
  const code = systemErrorCode(error);
  if (code === undefined) return error;
  return new InputError(FILE_TROUBLES[code] ?? `the system refused with ${code}`, { file });
}

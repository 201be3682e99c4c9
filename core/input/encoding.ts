import { isAscii, isUtf8, transcode } from 'node:buffer';
import { InputError, type Place } from '../errors.ts';

export const LINE_FEED = 0x0a;

const NEVER_IN_UTF8 = Buffer.of(0xff);
const LONE_SURROGATE = /[\ud800-\udfff]/u;

export type Encoding = 'utf8' | 'utf16le' | 'utf16be';

function startsWith(bytes: Uint8Array, ...mark: number[]): boolean {
  return mark.every((byte, index) => bytes[index] === byte);
}

export function isGzip(head: Uint8Array): boolean {
  return startsWith(head, 0x1f, 0x8b);
}

/** Turns zlib's complaint into an InputError, and leaves any other error as it is. */
export function explainGzipError(error: unknown, file: string): unknown {
  const fromZlib = error instanceof Error && 'code' in error && String(error.code).startsWith('Z_');
  if (!fromZlib) return error;
  return new InputError(`the gzip data is damaged or cut short (${error.message}); copy it again`, { file });
}

/** The encoding that a file's first four bytes show, and the length of its byte order mark. */
export function detectEncoding(head: Uint8Array, file: string): { encoding: Encoding; mark: number } {
  if (startsWith(head, 0xff, 0xfe, 0, 0) || startsWith(head, 0, 0, 0xfe, 0xff)) {
    throw new InputError('this is UTF-32; save the file as UTF-8', { file });
  }
  if (startsWith(head, 0xef, 0xbb, 0xbf)) return { encoding: 'utf8', mark: 3 };
  if (startsWith(head, 0xff, 0xfe)) return { encoding: 'utf16le', mark: 2 };
  if (startsWith(head, 0xfe, 0xff)) return { encoding: 'utf16be', mark: 2 };
  // With no mark, UTF-16 shows in the zero half of a first character that is ASCII.
  if (head[0] && head[1] === 0) return { encoding: 'utf16le', mark: 0 };
  if (head[0] === 0 && head[1]) return { encoding: 'utf16be', mark: 0 };
  return { encoding: 'utf8', mark: 0 };
}

/**
 * Rewrites UTF-16 as UTF-8, chunk by chunk. What is not valid stays not valid, so that one check,
 * `requireUtf8`, names the line in every encoding.
 */
export class Utf16ToUtf8 {
  readonly #bigEndian: boolean;
  #held: Buffer = Buffer.alloc(0);

  constructor(encoding: Encoding) {
    this.#bigEndian = encoding === 'utf16be';
  }

  push(chunk: Uint8Array): Buffer {
    const bytes = Buffer.concat([this.#held, chunk]);
    let end = bytes.length - (bytes.length % 2);
    const endsInHalfAPair = ((bytes[this.#bigEndian ? end - 2 : end - 1] ?? 0) & 0xfc) === 0xd8;
    if (endsInHalfAPair) end -= 2;
    this.#held = bytes.subarray(end);
    const units = bytes.subarray(0, end);
    const text = (this.#bigEndian ? units.swap16() : units).toString('utf16le');
    if (text.isWellFormed()) return Buffer.from(text);
    return Buffer.concat([Buffer.from(text.slice(0, text.search(LONE_SURROGATE))), NEVER_IN_UTF8]);
  }

  end(): Buffer {
    return this.#held.length > 0 ? NEVER_IN_UTF8 : Buffer.alloc(0);
  }
}

/** Refuses bytes that are not UTF-8, naming the first line at fault. The place is that of the first byte. */
export function requireUtf8(bytes: Uint8Array, place: Required<Place>): void {
  if (isUtf8(bytes)) return;
  let line = place.line;
  for (let start = 0, end = bytes.indexOf(LINE_FEED); end >= 0; line++) {
    if (!isUtf8(bytes.subarray(start, end))) break;
    start = end + 1;
    end = bytes.indexOf(LINE_FEED, start);
  }
  throw new InputError(
    'not valid Unicode; the file may be in a code page such as Windows-1253, or cut short: save it as UTF-8',
    { file: place.file, line },
  );
}

/** For bytes that are known to be valid. On Greek, `transcode` takes a third of the time of `toString`. */
export function decodeUtf8(bytes: Buffer): string {
  return isAscii(bytes) ? bytes.toString('latin1') : transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
}

import { createReadStream, existsSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { explainFileError } from '../errors.ts';
import { detectEncoding, type Encoding, explainGzipError, isGzip, Utf16ToUtf8 } from './encoding.ts';
import { refuseBinary } from './other-files.ts';

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = '-';

const CHUNK_BYTES = 256 * 1024;
const MARK_BYTES = 4;
const HEAD_BYTES = 4096;

/** A file as UTF-8 with no byte order mark, whatever it was saved as. */
export interface ByteSource {
  /** The name to use in messages. */
  file: string;
  zipped: boolean;
  /** The first bytes, for telling formats apart. `chunks` gives them again. */
  head: Buffer;
  /** Can be read once. Reading to the end, or leaving the loop, closes the file. */
  chunks: AsyncIterable<Buffer>;
}

export function nameOfInput(path: string): string {
  return path === STANDARD_STREAM ? 'stdin' : path;
}

/** Whether it can be read only once. */
export function isPipe(path: string): boolean {
  if (path === STANDARD_STREAM) return true;
  if (!existsSync(path)) return false;
  const stats = statSync(path);
  return !stats.isFile() && !stats.isDirectory();
}

async function peek(
  chunks: AsyncIterable<Buffer>,
  least: number,
): Promise<Pick<ByteSource, 'head' | 'chunks'>> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head: Buffer = Buffer.alloc(0);
  while (head.length < least) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* again(): AsyncGenerator<Buffer> {
    try {
      yield head;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { head, chunks: again() };
}

async function* storedBytes(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === STANDARD_STREAM ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw explainFileError(error, nameOfInput(path));
  }
}

async function* unzipped(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  try {
    // The pipeline hands any error to its last stream, which throws it here.
    yield* pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    throw explainGzipError(error, file);
  }
}

async function* asUtf8(chunks: AsyncIterable<Buffer>, from: Encoding, mark: number): AsyncGenerator<Buffer> {
  const transcoder = from === 'utf8' ? undefined : new Utf16ToUtf8(from);
  let skip = mark;
  for await (const chunk of chunks) {
    yield transcoder ? transcoder.push(chunk.subarray(skip)) : chunk.subarray(skip);
    skip = 0;
  }
  if (transcoder) yield transcoder.end();
}

/** Undoes gzip, UTF-16 and a byte order mark. */
export async function decodeBytes(stored: AsyncIterable<Buffer>, file: string): Promise<ByteSource> {
  const raw = await peek(stored, MARK_BYTES);
  const zipped = isGzip(raw.head);
  const plain = zipped ? await peek(unzipped(raw.chunks, file), MARK_BYTES) : raw;
  refuseBinary(plain.head, file);
  const { encoding, mark } = detectEncoding(plain.head, file);
  const { head, chunks } = await peek(asUtf8(plain.chunks, encoding, mark), HEAD_BYTES);
  return { file, zipped, head: head.subarray(0, HEAD_BYTES), chunks };
}

export function openBytes(path: string): Promise<ByteSource> {
  return decodeBytes(storedBytes(path), nameOfInput(path));
}

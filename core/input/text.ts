import { closeSync, openSync, readSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { explainFileError, systemErrorCode } from '../errors.ts';
import type { ByteSource } from './bytes.ts';
import { nameOfInput, STANDARD_STREAM } from './bytes.ts';
import { detectEncoding, explainGzipError, isGzip, requireUtf8, Utf16ToUtf8 } from './encoding.ts';
import { MOST_TEXT_BYTES, MOST_WHOLE_BYTES, tooLarge } from './limits.ts';
import { refuseBinary } from './other-files.ts';

const CHUNK_BYTES = 64 * 1024;
const STANDARD_INPUT = 0;
const PAUSE_MS = 10;

function readChunk(descriptor: number): Buffer {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return chunk.subarray(0, readSync(descriptor, chunk));
    } catch (error) {
      // A pipe that does not block has nothing yet.
      if (systemErrorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

// A pipe has no size to ask for, so the limit is kept while reading.
function readBytes(path: string): Buffer {
  const descriptor = path === STANDARD_STREAM ? STANDARD_INPUT : openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for (let chunk = readChunk(descriptor); chunk.length > 0; chunk = readChunk(descriptor)) {
      size += chunk.length;
      if (size > MOST_TEXT_BYTES) throw tooLarge('the file', MOST_TEXT_BYTES, { file: nameOfInput(path) });
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    if (path !== STANDARD_STREAM) closeSync(descriptor);
  }
}

function unzip(bytes: Uint8Array, file: string): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_TEXT_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge('the unzipped file', MOST_TEXT_BYTES, { file });
    throw explainGzipError(error, file);
  }
}

/** Text with LF line ends and no byte order mark, from UTF-8 or UTF-16 that may be gzipped. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const plain = isGzip(bytes) ? unzip(bytes, file) : bytes;
  refuseBinary(plain, file);
  const { encoding, mark } = detectEncoding(plain, file);
  let utf8 = Buffer.from(plain.buffer, plain.byteOffset + mark, plain.length - mark);
  if (encoding !== 'utf8') {
    const transcoder = new Utf16ToUtf8(encoding);
    utf8 = Buffer.concat([transcoder.push(utf8), transcoder.end()]);
  }
  requireUtf8(utf8, { file, line: 1 });
  return utf8.toString().replace(/\r\n?/g, '\n');
}

/** The whole text of a small file, however it was saved. `-` is standard input. */
export function readText(path: string): string {
  try {
    return decodeText(readBytes(path), nameOfInput(path));
  } catch (error) {
    throw explainFileError(error, nameOfInput(path));
  }
}

/** All of a source that is not read record by record, with its line ends as they are. */
export async function wholeText({ chunks, file }: ByteSource): Promise<string> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MOST_WHOLE_BYTES) throw tooLarge('the file', MOST_WHOLE_BYTES, { file });
    held.push(chunk);
  }
  const bytes = Buffer.concat(held);
  requireUtf8(bytes, { file, line: 1 });
  return bytes.toString();
}

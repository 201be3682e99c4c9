import { buffer } from 'node:stream/consumers';
import zlib from 'node:zlib';
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type Compressors,
  parquetMetadataAsync,
  parquetReadObjects,
} from 'hyparquet';
import { InputError, PagidaError } from '../../../core/errors.ts';
import type { ByteSource } from '../../../core/input/bytes.ts';
import type { PlacedRecord } from '../../../core/input/records.ts';
import { requireSoundPages } from './parquet-pages.ts';

/** Some writers put a million rows in one group, which is more than the heap should hold at once. */
const MOST_ROWS_AT_ONCE = 100_000;

type Unzip = (bytes: Uint8Array) => Uint8Array;

// Node has zstd from version 22.15.
const { zstdDecompressSync } = zlib as { zstdDecompressSync?: Unzip };
const COMPRESSORS: Compressors = {
  GZIP: (bytes) => zlib.gunzipSync(bytes),
  BROTLI: (bytes) => zlib.brotliDecompressSync(bytes),
  ...(zstdDecompressSync && { ZSTD: (bytes) => zstdDecompressSync(bytes) }),
};

const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const PARSERS = { stringFromBytes: (bytes: Uint8Array): string => bytes && STRICT_UTF8.decode(bytes) };

/** A cell as JSON would hold it. A whole number too long for that, such as an id, becomes text. */
function asJson(cell: unknown): unknown {
  if (typeof cell === 'bigint') return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell !== 'object' || cell === null) return cell ?? null;
  if (ArrayBuffer.isView(cell)) return Array.from(cell as BigInt64Array, asJson);
  const fields = cell as Record<string, unknown>;
  for (const key of Object.keys(fields)) fields[key] = asJson(fields[key]);
  return fields;
}

/** Parquet's index is at its end, so what cannot be read out of order is held whole. */
async function seekable(source: ByteSource, path: string | undefined): Promise<AsyncBuffer> {
  if (path === undefined || source.zipped) return new Uint8Array(await buffer(source.chunks)).buffer;
  for await (const _ of source.chunks) break;
  return asyncBufferFromFile(path);
}

/** The rows of a Parquet file. A row's number stands in for its line. */
export async function* readRows(source: ByteSource, path: string | undefined): AsyncGenerator<PlacedRecord> {
  try {
    const file = await seekable(source, path);
    const metadata = await parquetMetadataAsync(file);
    if (
      !zstdDecompressSync &&
      metadata.row_groups[0]?.columns.some(({ meta_data }) => meta_data?.codec === 'ZSTD')
    )
      throw new InputError(
        'this Parquet is compressed with zstd, which needs Node 22.15 or later; or write it with Snappy',
        { file: source.file },
      );
    const options = { file, metadata, compressors: COMPRESSORS, parsers: PARSERS };
    let line = 0;
    for (const group of metadata.row_groups) {
      await requireSoundPages(file, group);
      const groupEnd = line + Number(group.num_rows);
      while (line < groupEnd) {
        const rowEnd = Math.min(groupEnd, line + MOST_ROWS_AT_ONCE);
        const rows = await parquetReadObjects({ ...options, rowStart: line, rowEnd });
        if (rows.length !== rowEnd - line) throw new Error('rows are missing');
        for (const row of rows) yield { value: asJson(row), place: { file: source.file, line: ++line } };
      }
    }
  } catch (error) {
    if (error instanceof PagidaError) throw error;
    throw new InputError(
      `cannot be read as Parquet (${(error as Error).message}); fetch it again, or write it with Snappy or no compression`,
      { file: source.file },
    );
  }
}

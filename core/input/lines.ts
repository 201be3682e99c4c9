import type { ByteSource } from './bytes.ts';
import { decodeUtf8, LINE_FEED, requireUtf8 } from './encoding.ts';
import { MOST_RECORD_BYTES, tooLarge } from './limits.ts';

/** A line, or one value of a longer JSON text, with the line that it starts on. */
export interface NumberedText {
  text: string;
  line: number;
}

/** Cuts bytes into pieces, holding back a piece until it is whole. */
export interface Splitter {
  push(chunk: Buffer): NumberedText[];
  end(): NumberedText[];
}

/** The bytes of a piece that runs over several chunks. */
export class HeldBytes {
  #chunks: Buffer[] = [];
  #size = 0;

  add(bytes: Buffer, file: string, line: number): void {
    this.#size += bytes.length;
    if (this.#size > MOST_RECORD_BYTES) throw tooLarge('this record', MOST_RECORD_BYTES, { file, line });
    this.#chunks.push(bytes);
  }

  /** All that was held and then these last bytes, as one piece. */
  take(last: Buffer, file: string, line: number): NumberedText {
    this.add(last, file, line);
    const bytes = this.#chunks.length === 1 ? last : Buffer.concat(this.#chunks);
    this.#chunks = [];
    this.#size = 0;
    requireUtf8(bytes, { file, line });
    return { text: decodeUtf8(bytes), line };
  }
}

/** Splits on the byte 0x0A alone: `readline` also splits on U+2028, which JSON allows inside a string. */
export class LineSplitter implements Splitter {
  readonly #file: string;
  readonly #held = new HeldBytes();
  #line = 1;

  constructor(file: string) {
    this.#file = file;
  }

  push(chunk: Buffer): NumberedText[] {
    const lines: NumberedText[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      lines.push(this.#held.take(chunk.subarray(start, end), this.#file, this.#line++));
      start = end + 1;
    }
    this.#held.add(chunk.subarray(start), this.#file, this.#line);
    return lines;
  }

  end(): NumberedText[] {
    return [this.#held.take(Buffer.alloc(0), this.#file, this.#line)];
  }
}

/** Pieces come a chunk's worth at a time, which spares an await for each. */
export async function* splitBytes(source: ByteSource, splitter: Splitter): AsyncGenerator<NumberedText[]> {
  for await (const chunk of source.chunks) yield splitter.push(chunk);
  yield splitter.end();
}

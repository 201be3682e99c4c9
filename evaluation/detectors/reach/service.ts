import { MOST_RECORD_BYTES } from '../../../core/input/limits.ts';
import type { DetectorInput } from '../answers/detector.ts';
import { DetectorFault } from '../answers/detector.ts';

/** A system that is asked about one document at a time, and may be asked about several at once. */
export interface Service {
  start?(): Promise<void>;
  ask(input: DetectorInput): unknown;
  /** Ends whatever is still going on. */
  stop?(): Promise<void> | void;
}

/** All that a system sends, unless it never stops. */
export async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MOST_RECORD_BYTES) throw new DetectorFault('what it sends does not end');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

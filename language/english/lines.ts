import { z } from 'zod';

/** A block of text with one entry a line. It loads many times faster than a YAML list of the same length. */
export const lines = z.string().transform((block) => block.trimEnd().split('\n'));

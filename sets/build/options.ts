import { z } from 'zod';
import { parseWith } from '../../core/input/schema.ts';
import type { OnProgress } from '../../core/progress.ts';
import { countSchema, DEFAULT_FOLDER } from '../recipe.ts';

export interface BuildOptions {
  /** Threads to use. By default, as many as the work repays. They change no byte. */
  jobs?: number | undefined;
  onProgress?: OnProgress | undefined;
  signal?: AbortSignal | undefined;
}

export const BUILD_OPTIONS = ['jobs', 'onProgress', 'signal'];

const MOST_JOBS = 64;

const optionsSchema = z.object({
  out: z.string().min(1, 'name a folder').default(DEFAULT_FOLDER),
  jobs: countSchema.max(MOST_JOBS, `the most is ${MOST_JOBS}`).optional(),
});

export function checkBuildOptions(options: BuildOptions & { out?: string | undefined }): { out: string } {
  return parseWith(optionsSchema, options);
}

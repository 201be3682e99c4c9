import { spawnSync } from 'node:child_process';
import { packagePath } from '../../core/package.ts';

export const CLI = packagePath('dist/cli/main.js');

/** Runs the built command line, as a user would. */
export function pagida(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

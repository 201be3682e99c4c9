import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// The build sits one folder deeper than the source; data files stay beside the source.
const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

/** The absolute path of a file that ships with the package, given from the package's root. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}

import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../core/package.ts';

/** The TypeScript files under these folders, each with its path from the root. */
export function sourcesIn(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .map((path) => ({ path, text: readFileSync(packagePath(path), 'utf8') })),
  );
}

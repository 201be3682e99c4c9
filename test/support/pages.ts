import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../core/package.ts';

const docs = readdirSync(packagePath('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

export const PAGES = ['README.md', 'CONTRIBUTING.md', ...docs].map((path) => ({
  path,
  text: readFileSync(packagePath(path), 'utf8'),
}));

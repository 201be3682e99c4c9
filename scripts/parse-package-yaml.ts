// The last step of the build: keeps the package's packs and word lists as JSON, for `openPackageYaml`.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from 'yaml';
import { z } from 'zod';
import { PagidaError } from '../core/errors.ts';
import { PARSED_FOLDER, parsedPath, readPackageText } from '../core/input/package-yaml.ts';
import { isCutByComment, YamlFile } from '../core/input/yaml.ts';
import { packagePath } from '../core/package.ts';

/** A faulty file is left out. Whoever needs it then parses it, and is told of the fault. */
function keep(path: string): void {
  try {
    const text = readPackageText(path);
    const source = new YamlFile(text, path);
    let isCut = false;
    visit(source.document, (_, node) => {
      isCut ||= isCutByComment(node);
    });
    if (!isCut) writeFileSync(parsedPath(text), JSON.stringify(source.read(z.unknown())));
  } catch (error) {
    if (!(error instanceof PagidaError)) throw error;
  }
}

rmSync(PARSED_FOLDER, { recursive: true, force: true });
mkdirSync(PARSED_FOLDER);
for (const folder of ['generators', 'language', 'traps']) {
  for (const name of readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.yaml')) keep(join(folder, name));
  }
}

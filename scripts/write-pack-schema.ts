// Rewrites pack.schema.json from the schema that the loader uses. A test fails while the two differ.
import { writeFileSync } from 'node:fs';
import { packagePath } from '../core/package.ts';
import { packJsonSchema } from '../generators/packs/schema.ts';

writeFileSync(packagePath('pack.schema.json'), `${JSON.stringify(packJsonSchema(), null, 2)}\n`);

// Rewrites pack.schema.json from the schema that the loader uses. A test fails while the two differ.
import { writeFileSync } from 'node:fs';
import { packJsonSchema } from '../dist/generators/packs/schema.js';

writeFileSync(
  new URL('../pack.schema.json', import.meta.url),
  `${JSON.stringify(packJsonSchema(), null, 2)}\n`,
);

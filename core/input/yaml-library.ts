import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import { lazy } from '../lazy.ts';

/** Loaded on first use: most commands read no YAML but what the build has already parsed. */
export const yaml: () => typeof Yaml = lazy(() => createRequire(import.meta.url)('yaml'));

import { z } from 'zod';
import { parseWith } from '../input/schema.ts';
import { openYaml } from '../input/yaml.ts';
import { type LabelMap, labelKey } from './labels.ts';

const TARGET = 'give a type, a list of types, or null for none';
const type = z.string().trim().min(1, TARGET);

const labelMapSchema = z
  .record(
    z.string(),
    z.union([type, z.array(type).min(1, TARGET), z.null()], TARGET),
    'a label map has one "LABEL: TYPE" a line',
  )
  .superRefine((map, context) => {
    const spellings = new Map<string, string>();
    for (const [label, target] of Object.entries(map)) {
      const earlier = spellings.get(labelKey(label));
      if (earlier !== undefined && String(map[earlier]) !== String(target)) {
        context.addIssue({
          code: 'custom',
          path: [label],
          message: `the same label as ${earlier}; keep one`,
        });
      }
      spellings.set(labelKey(label), label);
    }
  });

/** A user's map, from a YAML or JSON file or as it stands. */
export function readLabelMap(source: string | LabelMap): LabelMap {
  if (typeof source === 'string') return openYaml(source).read(labelMapSchema);
  return parseWith(labelMapSchema, source, () => ({ file: 'labels' }));
}

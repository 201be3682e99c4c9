import type { GenerateResult } from '../../sets/generate.ts';
import { counted } from './words.ts';

export function describeFiles({ out, manifest: { files, edition, recipe } }: GenerateResult): string {
  const rows = files.map(({ path, documents, spans, baits, retired }) => {
    const figures = [documents, spans, baits].map((figure) => String(figure).padStart(10)).join('');
    return `${path.padEnd(26)}${figures}${retired > 0 ? `  (${retired} retired)` : ''}`;
  });
  const total = files.reduce((sum, file) => sum + file.documents, 0);
  const heading =
    'file'.padEnd(26) + ['documents', 'spans', 'baits'].map((name) => name.padStart(10)).join('');
  return [
    heading,
    ...rows,
    `Wrote ${counted(total, 'audited document')} to ${out} (edition ${edition}, seed ${JSON.stringify(recipe.seed)}).`,
  ].join('\n');
}

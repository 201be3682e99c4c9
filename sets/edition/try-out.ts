import { Random } from '../../core/random.ts';
import { drawBait } from '../../generators/baits/draw.ts';
import { DocumentBuilder } from '../../generators/document-builder.ts';
import type { Template } from '../../generators/packs/template.ts';
import type { CatalogueFamily } from './catalogue.ts';
import type { RenderOptions } from './series.ts';
import { renderTemplate } from './template-series.ts';

const TRIALS = 5;

/** Draws each bait and type, and renders each template of a user's family, so that a mistake shows whatever the count. */
export function tryOut(source: CatalogueFamily, options: RenderOptions): void {
  const family = source.load();
  const { profile } = (family.templates[0] as Template).compiled();
  const builderFor = (name: string): DocumentBuilder =>
    new DocumentBuilder(profile, { random: new Random(name), split: 'main', ranges: options.ranges });
  for (const pack of source.packs.map((load) => load())) {
    for (const [name, { pattern, values, maker }] of Object.entries(pack.data.baits)) {
      if (!pattern && !values && !maker) continue;
      const kind = pack.bait(name);
      drawBait(kind, kind.source(profile.lang), builderFor(name));
    }
    for (const [name, { pattern }] of Object.entries(pack.data.types)) {
      const builder = builderFor(name);
      if (pattern) pack.type(name, profile.lang).write(builder, builder.person('a'), undefined);
    }
  }
  for (const template of family.templates) {
    for (let trial = 1; trial <= TRIALS; trial++)
      renderTemplate(family, template, `${template.id}/trial-${trial}`, options);
  }
}

import type { Document } from '../../core/document.ts';
import { DocumentBuilder } from '../../generators/document-builder.ts';
import type { DocumentDraw } from '../../generators/document-context.ts';
import type { Family } from '../../generators/packs/family.ts';
import type { CompiledText, Template } from '../../generators/packs/template.ts';
import { TWIN } from '../../generators/templates/twin-slot.ts';
import { settle } from './render.ts';
import { type RenderOptions, type Series, streamFor, templateAt, templatesBySplit } from './series.ts';

/** The document that a template makes under this id, or for twins the pair. */
export function renderTemplate(
  { set, carries }: Family,
  template: Template,
  id: string,
  options: RenderOptions,
): Document[] {
  const draw: DocumentDraw = {
    random: streamFor(id, options.seed),
    split: template.split,
    ranges: options.ranges,
  };

  function render({ kind, emit }: CompiledText, builder: DocumentBuilder, half: string): Document {
    emit(builder);
    const heading = {
      id: id + half,
      set,
      kind,
      family: carries,
      pair: half ? id : null,
      tags: template.tags,
    };
    return settle(heading, template, builder, options.schemes);
  }

  const { profile, script, twin } = template.compiled();
  const builder = new DocumentBuilder(profile, draw);
  if (!twin) return [render(script, builder, '')];
  // The negative half goes first: the audit may have its bait drawn again.
  const negative = render(twin, builder, '/b');
  const goldBuilder = new DocumentBuilder({ ...profile, countries: [builder.country] }, draw);
  goldBuilder.labelled.set(TWIN, builder.labelled.get(TWIN) ?? []);
  return [render(script, goldBuilder, '/a'), negative];
}

export function templateSeries(family: Family): Series {
  const templates = templatesBySplit(family.templates);
  return {
    templateAt: (index) => templateAt(templates, index),
    make: (index, options) =>
      renderTemplate(family, templateAt(templates, index), `${family.set}/${family.name}/${index}`, options),
  };
}

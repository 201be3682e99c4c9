import type { Document } from '../../core/document.ts';
import type { Family } from '../../generators/packs/family.ts';
import type { Script, Template } from '../../generators/packs/template.ts';
import { type Draw, Scene } from '../../generators/scene.ts';
import { TWIN } from '../../generators/templates/twin-slot.ts';
import { settle } from './render.ts';
import { type Series, type Settings, streamFor, templateAt, templatesBySplit } from './series.ts';

/** The document that a template makes under this id, or for twins the pair. */
export function renderTemplate(
  { set, name }: Family,
  template: Template,
  id: string,
  settings: Settings,
): Document[] {
  const draw: Draw = { random: streamFor(id, settings.seed), split: template.split, ranges: settings.ranges };

  function render(script: Script, scene: Scene, half: string): Document {
    script.emit(scene);
    const heading = {
      id: id + half,
      set,
      kind: script.kind,
      family: name,
      pair: half ? id : null,
      tags: template.tags,
    };
    return settle(heading, template, scene, settings.schemes);
  }

  const scene = new Scene(template.stage, draw);
  if (!template.twin) return [render(template.script, scene, '')];
  // The negative half goes first: the audit may have its bait drawn again.
  const negative = render(template.twin, scene, '/b');
  const goldScene = new Scene({ ...template.stage, countries: [scene.country] }, draw);
  goldScene.labelled.set(TWIN, scene.labelled.get(TWIN) ?? []);
  return [render(template.script, goldScene, '/a'), negative];
}

export function templateSeries(family: Family): Series {
  const templates = templatesBySplit(family.templates);
  return {
    templateAt: (index) => templateAt(templates, index),
    make: (index, settings) =>
      renderTemplate(family, templateAt(templates, index), `${family.set}/${family.name}/${index}`, settings),
  };
}

import { basename, resolve } from 'node:path';
import { nameOfInput } from '../core/input/bytes.ts';
import { readText } from '../core/input/text.ts';
import { Random } from '../core/random.ts';
import { drawBait } from '../generators/baits/draw.ts';
import { Scene, type Stage } from '../generators/scene.ts';
import type { Settings } from './build/series.ts';
import { renderTemplate } from './build/template-series.ts';
import type { Entry, PackFile } from './catalogue.ts';

const TRIALS = 5;

export function readPacks(paths: readonly string[]): PackFile[] {
  const distinct = new Map(paths.map((path) => [resolve(path), path]));
  return [...distinct.values()].map((path) => ({ file: nameOfInput(path), text: readText(path) }));
}

/** Where each pack's copy stands in a dataset. No folder of the user's reaches the manifest. */
export function copyPaths(packs: readonly PackFile[]): string[] {
  const taken = new Set<string>();
  return packs.map(({ file }) => {
    const name = basename(file, '.gz')
      .normalize('NFC')
      .replace(/[^\w. Ά-ώ-]/g, '_');
    let unique = name;
    // Some file systems do not tell capitals from small letters.
    for (let number = 2; taken.has(unique.toLowerCase()); number++) unique = `${number}-${name}`;
    taken.add(unique.toLowerCase());
    return `packs/${unique}`;
  });
}

/** Draws each bait and renders each template of a user's family, so that a mistake shows whatever the count. */
export function tryOut(entry: Entry, settings: Settings): void {
  const family = entry.load();
  const { stage } = family.templates[0] as { stage: Stage };
  for (const pack of entry.packs.map((load) => load())) {
    for (const [name, { pattern, values, maker }] of Object.entries(pack.data.baits)) {
      if (!pattern && !values && !maker) continue;
      const kind = pack.bait(name);
      const scene = new Scene(stage, { random: new Random(name), split: 'main', ranges: settings.ranges });
      drawBait(kind, kind.source(stage.lang), scene);
    }
  }
  for (const template of family.templates) {
    for (let trial = 1; trial <= TRIALS; trial++)
      renderTemplate(family, template, `${template.id}/trial-${trial}`, settings);
  }
}

export function holdoutNotes(entries: readonly Entry[]): string[] {
  return entries
    .filter(({ builtIn, load }) => !builtIn && load().templates.every(({ split }) => split === 'main'))
    .map(
      ({ set, name }) =>
        `${set}/${name} has no holdout template, so all of it is main; give a template "split: holdout" to keep some back`,
    );
}

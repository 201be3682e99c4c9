import type { Scene } from '../scene.ts';
import type { Context } from '../templates/context.ts';
import type { Options } from '../templates/options.ts';

/** A slot that varies a text with something that is nobody's data. It reads its options once, at load. */
export type Filler = (options: Options, context: Context) => (scene: Scene) => string;

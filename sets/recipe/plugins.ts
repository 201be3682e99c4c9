import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { isObject } from '../../core/input/json.ts';
import type { ShapeOf } from '../../core/input/options.ts';
import { optional, pathSchema } from '../../core/input/options.ts';
import { parseWith } from '../../core/input/schema.ts';
import type { BaitMaker } from '../../generators/baits/kind.ts';
import { validatorOf } from '../../validators/registry.ts';
import type { ExtraScheme } from '../../validators/scan.ts';
import type { Manifest } from '../data/manifest.ts';
import { blaming, runModule } from './code-file.ts';

/** A user's own code. It is only ever handed in: no dataset or pack can cause code to be loaded. */
export interface Plugins {
  /** By the name that a pack's `maker` gives. */
  makers?: Readonly<Record<string, BaitMaker>> | undefined;
  /** Schemes that join the audit's scan, and that a bait's `passes` may name. Each is asked about every run of digits. */
  validators?: Readonly<Record<string, (digits: string) => boolean>> | undefined;
}

export interface PluginOptions extends Plugins {
  /** The path of a module that exports `makers`, `validators` or both. It is run. */
  code?: string | undefined;
}

/** Not `z.record`, which refuses a module's namespace. */
function functionsByName<T>(): z.ZodType<Readonly<Record<string, T>>> {
  return z.custom<Readonly<Record<string, T>>>(
    (value) => isObject(value) && Object.values(value).every((each) => typeof each === 'function'),
    'give an object of functions, each under its name',
  );
}

const PLUGINS = {
  makers: optional(functionsByName<BaitMaker>()),
  validators: optional(functionsByName<(digits: string) => boolean>()),
} satisfies ShapeOf<Plugins>;

export const PLUGIN_OPTIONS = {
  ...PLUGINS,
  code: pathSchema('name a module that exports "makers" or "validators"').optional(),
} satisfies ShapeOf<PluginOptions>;

/** The functions that were handed in, with those of the module that was named. */
export function pluginsIn({ makers, validators, code: file }: PluginOptions): Plugins {
  if (file === undefined) return { makers, validators };
  const exported = parseWith(z.object(PLUGINS), runModule(file), () => ({ file }));
  if (!exported.makers && !exported.validators)
    throw new InputError('this module exports neither "makers" nor "validators"', { file });
  return {
    makers: { ...blaming(file, 'maker', exported.makers), ...makers },
    validators: { ...blaming(file, 'validator', exported.validators), ...validators },
  };
}

export function extraSchemes({ validators = {} }: Plugins): ExtraScheme[] {
  return Object.entries(validators).map(([scheme, accepts]) => {
    if (validatorOf(scheme))
      throw new InputError(`the scheme ${scheme} is built in; give your validator another name`);
    return { scheme, accepts };
  });
}

export function pluginNames({ makers = {}, validators = {} }: Plugins): Manifest['plugins'] {
  return { makers: Object.keys(makers).sort(), validators: Object.keys(validators).sort() };
}

/** Only the code that the build had: a further validator would join the audit, and could move a byte. */
export function pluginsOf({ plugins: names }: Manifest, { makers = {}, validators = {} }: Plugins): Plugins {
  const pick = <T>(all: Readonly<Record<string, T>>, keys: readonly string[]): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([key]) => keys.includes(key)));
  return { makers: pick(makers, names.makers), validators: pick(validators, names.validators) };
}

/** Why a dataset cannot be built again with this code, if it cannot. */
export function whyNoCode(manifest: Manifest, plugins: Plugins): string | undefined {
  const given = pluginNames(plugins);
  const lacking = (['makers', 'validators'] as const).flatMap((key) =>
    manifest.plugins[key].filter((name) => !given[key].includes(name)),
  );
  if (lacking.length === 0) return undefined;
  return `it was built with code (${lacking.join(', ')}) that a dataset never loads; give the same makers and validators with --code, or to the library`;
}

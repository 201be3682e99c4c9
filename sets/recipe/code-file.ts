import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { isObject } from '../../core/input/json.ts';

type Functions<Given, Result> = Readonly<Record<string, (given: Given) => Result>>;

function causeOf(error: unknown): string {
  if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_REQUIRE_ASYNC_MODULE')
    return 'it has an "await" at its top level';
  return String(error instanceof Error ? error.message : error).split('\n')[0] as string;
}

/** Runs a module that the caller has named, and gives what it exports. */
export function runModule(file: string): Record<string, unknown> {
  if (!existsSync(file)) throw new InputError('no such file; check the path', { file });
  try {
    // Not `import()`, since `list` answers at once.
    const exported = createRequire(import.meta.url)(resolve(file)) as Record<string, unknown>;
    return { ...(isObject(exported.default) && exported.default), ...exported };
  } catch (error) {
    throw new InputError(`this module cannot be loaded: ${causeOf(error)}`, { file });
  }
}

/** The same functions, whose faults name the file and the function, since a command line has no caller to catch them. */
export function blaming<Given, Result>(
  file: string,
  what: string,
  functions: Functions<Given, Result> = {},
): Functions<Given, Result> {
  const guard =
    (name: string, work: (given: Given) => Result) =>
    (given: Given): Result => {
      try {
        const result = work(given);
        if (result instanceof Promise) {
          result.catch(() => {});
          throw new Error('it must answer at once, and not with a promise');
        }
        return result;
      } catch (error) {
        throw new InputError(`the ${what} "${name}" failed: ${causeOf(error)}`, { file });
      }
    };
  return Object.fromEntries(Object.entries(functions).map(([name, work]) => [name, guard(name, work)]));
}

import { InputError, type Place } from '../errors.ts';

const MIB = 1024 * 1024;

/** One line of JSONL, or one item of a JSON array. */
export const MOST_RECORD_BYTES = 64 * MIB;
export const MOST_JSON_DEPTH = 1000;
/** A table or a plain text. */
export const MOST_WHOLE_BYTES = 256 * MIB;

/** A pack, a recipe, a gate or a label map: a file that is read whole. */
export const MOST_TEXT_BYTES = 64 * MIB;
export const MOST_YAML_CHARACTERS = 8 * MIB;
export const MOST_YAML_DEPTH = 100;
export const MOST_YAML_ALIASES = 1000;

export function tooLarge(what: string, most: number, place: Place): InputError {
  return new InputError(`${what} is larger than the limit of ${most / MIB} MiB; split it`, place);
}

export function tooDeep(most: number, place: Place): InputError {
  return new InputError(`nested deeper than the limit of ${most} levels; flatten it`, place);
}

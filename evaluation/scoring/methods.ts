import type { Place } from '../../core/errors.ts';
import { InputError } from '../../core/errors.ts';
import type { PiiType } from '../../core/labels/taxonomy.ts';
import { TYPES } from '../../core/labels/taxonomy.ts';

/** One released way of scoring. Whatever differs between two methods is a field here, and is read by its name. */
export interface Method {
  number: number;
  /** The built-in types that it knows, with their aliases. Any later type is to it like a user's own. */
  types: readonly PiiType[];
  /** Whether a bait that allows every label is a neutral zone, and not a bait like any other. */
  hasNeutralZones: boolean;
  /** Whether a pack's type is known by its name, and is in the scope only for the families of packs. */
  knowsOwnTypes: boolean;
  /** Whether it has the aliases of `vendor-labels.ts`. */
  knowsVendorLabels: boolean;
  /** Whether a span with a broad label is found by a prediction of one of the types that it stands for. */
  matchesBroadGold: boolean;
  /** Whether every prediction counts in data that annotates nothing, and so has no scope. */
  countsAllWithoutScope: boolean;
  /** Whether a baseline holds false positives, flagged documents and needless masking, beside finds and baits. */
  holdsFalseAlarms: boolean;
  /** Whether a CoNLL file's last column of tags is read, and not its first of entities. */
  readsLastTags: boolean;
}

function typesUpTo(last: PiiType): PiiType[] {
  return TYPES.slice(0, TYPES.indexOf(last) + 1);
}

/** Oldest first. Once a method is released, a change that moves a figure needs a new row. */
const METHODS: readonly Method[] = [
  {
    number: 1,
    types: typesUpTo('IRD'),
    hasNeutralZones: false,
    knowsOwnTypes: false,
    knowsVendorLabels: false,
    matchesBroadGold: false,
    countsAllWithoutScope: false,
    holdsFalseAlarms: false,
    readsLastTags: true,
  },
  {
    number: 2,
    types: typesUpTo('IRD'),
    hasNeutralZones: true,
    knowsOwnTypes: true,
    knowsVendorLabels: true,
    matchesBroadGold: true,
    countsAllWithoutScope: true,
    holdsFalseAlarms: true,
    readsLastTags: false,
  },
];

const NEWEST = METHODS.at(-1) as Method;

/** The method with this number, or by default the newest. `place` is where the number was read. */
export function findMethod(number = NEWEST.number, place?: Place): Method {
  const method = METHODS.find((each) => each.number === number);
  if (method) return method;
  throw new InputError(
    `the newest method that this pagida scores by is ${NEWEST.number}, so it has no method ${number}; a later version may`,
    place,
  );
}

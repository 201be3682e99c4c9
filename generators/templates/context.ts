import type { Lang } from '../../core/document.ts';
import type { BaitKind } from '../baits/kind.ts';
import type { DocumentBuilder, Emit } from '../document-builder.ts';
import type { CountryCode } from '../draw-context.ts';
import type { Person } from '../person.ts';
import type { Value } from '../segments.ts';
import type { Traits } from '../template-profile.ts';

/** A compiled stretch of a template, with what can be said of it before any draw. */
export interface Compiled {
  emit: Emit;
  /** About how many characters it makes at most, so that a pack cannot ask for a boundless document. */
  size: number;
  /** Whether every way through it meets a bait. */
  alwaysBaits: boolean;
}

/** A type that a pack declares, ready to draw. */
export interface OwnType {
  type: string;
  forms: readonly string[];
  size: number;
  write(builder: DocumentBuilder, person: Person, form: string | undefined): Value;
}

/** The lists, baits and types that a pack's texts may name. */
export interface PackNames {
  /** The slots of the types that the pack's family declares, or that any of the user's packs does. */
  slots(scope: 'family' | 'all'): string[];
  type(slot: string): OwnType;
  list(name: string): Compiled;
  bait(name: string): BaitKind;
}

/** What compiling learns of a template's people. */
export interface PeopleSoFar {
  traits: ReadonlyMap<string, Traits>;
  /** Each role, with the fields that its slots name. */
  roles: Map<string, Set<string>>;
  types: Set<string>;
  /** Narrowed by each slot that only some countries have. */
  countries: readonly CountryCode[];
  hasVocative: boolean;
  /** In the gold half of twins: the type of the string that the two halves share. */
  twinType: string | null;
}

export interface CompileContext {
  lang: Lang;
  names: PackNames;
  /** Where a person's slot is a mistake, the reason why. */
  people: PeopleSoFar | string;
  /** The pattern of a bait or a type, where a surname or a valid number is no stray personal data. */
  insideBait: boolean;
  /** A neutral zone, where the same holds. */
  insideZone?: true;
  isRepeated?: true;
  /** A list's entry or a pattern, which any template may draw from. */
  isReused: boolean;
}

export function slotOfType(type: string): string {
  return type.toLowerCase().replaceAll('_', '-');
}

export const SLOT_SIZE = 100;

export function compiledSlot(emit: Emit): Compiled {
  return { emit, size: SLOT_SIZE, alwaysBaits: false };
}

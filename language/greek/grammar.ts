export const CASES = ['nom', 'gen', 'acc', 'voc'] as const;
export type Case = (typeof CASES)[number];
export const GENDERS = ['m', 'f'] as const;
export type Gender = (typeof GENDERS)[number];

/** One word in each of the four cases. */
export type Forms = Readonly<Record<Case, string>>;

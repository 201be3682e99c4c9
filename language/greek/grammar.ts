export const CASES = ['nom', 'gen', 'acc', 'voc'] as const;
export type Case = (typeof CASES)[number];
export type Gender = 'm' | 'f';

/** One word in each of the four cases. */
export type Forms = Readonly<Record<Case, string>>;

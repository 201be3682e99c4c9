import { remember } from '../../../core/lazy.ts';
import type { GateCheck, GateVerdict } from '../../scoring/verdicts.ts';

export type Checks = [GateCheck, ...GateCheck[]];

/** Under keys that are the same for every detector. */
export function checksByRule(gate: GateVerdict | null): Map<string, Checks> {
  const rules = new Map<string, GateCheck[]>();
  for (const check of gate?.checks ?? []) {
    const { rule, figure, min, max, type, family, tag } = check;
    const key = JSON.stringify([rule, figure, min, max, type === null, family === null, tag === null]);
    remember(rules, key, () => []).push(check);
  }
  return rules as Map<string, Checks>;
}

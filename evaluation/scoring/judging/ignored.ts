import { type Labels, labelKey } from '../../../core/labels/labels.ts';

/** The labels that a team masks on purpose. */
export class IgnoredLabels {
  /** In one spelling and one order, for the signature. */
  readonly names: readonly string[];
  readonly #labels: Labels;
  readonly #keys: ReadonlySet<string>;

  constructor(names: readonly string[], labels: Labels) {
    const spelt = names.map((name) => {
      const { label } = labels.meaningOf(name);
      // ZIP_CODE is only a part of ADDRESS, whereas DATE_TIME is DATE by another name.
      return labels.types.includes(label) ? name.toUpperCase() : label;
    });
    this.names = [...new Set(spelt)].sort();
    this.#labels = labels;
    this.#keys = new Set(spelt.map(labelKey));
  }

  has(label: string): boolean {
    if (this.#keys.size === 0) return false;
    return this.#keys.has(labelKey(label)) || this.#keys.has(labelKey(this.#labels.meaningOf(label).label));
  }
}

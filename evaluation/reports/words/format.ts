import { count } from '../../../core/text/words.ts';
import type { DetectorInfo } from '../../scoring/predictions.ts';
import type { Interval, LabelCount, Speed } from '../../scoring/result.ts';

export const NOTHING = '-';

export const TIMED_BY: Readonly<Record<Speed['timing'], string>> = {
  detector: "by the detector's own clock",
  'round-trip': 'as round trips, which include the exchange',
  mixed: "partly by the detector's own clock and partly as round trips",
};

/** Per cent, without the sign. Only all rounds to 100, and only none to 0, so that one leak always shows. */
export function percent(share: number | null): string {
  if (share === null) return NOTHING;
  if (share === 0 || share === 1) return String(share * 100);
  return Math.min(99.9, Math.max(0.1, share * 100)).toFixed(1);
}

export function withInterval(share: number | null, interval: Interval | null): string {
  if (share === null || !interval) return NOTHING;
  const [low, high] = [Math.floor(interval[0] * 100), Math.ceil(interval[1] * 100)];
  return `${percent(share)} ${`(${low}-${high})`.padStart('(10-100)'.length)}`;
}

/** How many a second. A slow detector's is a fraction. */
export function rate(value: number): string {
  return value < 100 ? String(Number(value.toPrecision(2))) : count(value);
}

export function outOf(part: number, whole: number): string {
  return whole === 0 ? NOTHING : `${count(part)}/${count(whole)}`;
}

/** A figure as a gate file would write it. */
export function decimal(value: number | null): string {
  if (value === null) return NOTHING;
  const rounded = Number(value.toFixed(4));
  return String(Number.isInteger(rounded) && rounded !== value ? Number(value.toPrecision(8)) : rounded);
}

export function milliseconds(time: number): string {
  return String(Number(time.toPrecision(3)));
}

export function band({ from, to }: { from: number; to: number | null }): string {
  return to === null ? `${count(from)} or more` : `${count(from)} to ${count(to - 1)}`;
}

export function listLabels(labels: readonly LabelCount[], most: number): string {
  const shown = labels.slice(0, most).map(({ label, count: times }) => `${label} (${count(times)})`);
  return shown.join(', ') + (labels.length > most ? ` and ${labels.length - most} more` : '');
}

export function detectorName(detector: DetectorInfo | null): string {
  const { name = 'the detector', version, level } = detector ?? {};
  return [name, version, level && `(${level})`].filter(Boolean).join(' ');
}

import type { Bait, Document, Range } from '../../core/document.ts';
import { isNeutral } from '../../core/document.ts';
import { byPosition, inOrder } from '../../core/order.ts';
import type { CodePoints } from '../../core/text/code-points.ts';
import { quote } from '../../core/text/printable.ts';
import { type ExtraScheme, scan, schemesPassed } from '../../validators/scan.ts';
import type { Fault } from './fault.ts';

/** The schemes that every value of a pack's type passes, and those of the user's that it may name. */
export interface TypeCheck {
  passes: readonly string[];
  extra: readonly ExtraScheme[];
}

export interface ScanSchemes {
  /** A user's own schemes, from packs and from code. */
  extra: readonly ExtraScheme[];
  /** Schemes that a dataset was built with, and whose code is not at hand. A bait's claim to them is left unchecked. */
  absent: readonly string[];
  /** Schemes that the document was free to pass, so that a number which passes one is no stray. */
  unannotated?: readonly string[];
  types?: ReadonlyMap<string, TypeCheck>;
}

interface Passing extends Range {
  scheme: string;
}

function scanBetween(spans: readonly Range[], text: CodePoints, extra: readonly ExtraScheme[]): Passing[] {
  const found: Passing[] = [];
  let from = 0;
  const scanUpTo = (to: number): void => {
    if (to <= from) return;
    const base = text.toUtf16(from);
    for (const { start, end, scheme } of scan(text.slice(from, to), extra)) {
      found.push({ start: text.fromUtf16(base + start), end: text.fromUtf16(base + end), scheme });
    }
  };
  for (const span of inOrder(spans, byPosition)) {
    scanUpTo(span.start);
    from = Math.max(from, span.end);
  }
  scanUpTo(text.length);
  return found;
}

function unproven(bait: Bait, scheme: string): Fault {
  const message = `the bait ${quote(bait.text)} declares ${scheme}, but no number in it passes`;
  return { rule: 'passes', message, accident: bait };
}

/** A zone may be anybody's number, so it is scanned by itself, and only to prove what it declares. */
function checkZones(zones: readonly Bait[], { extra, absent }: ScanSchemes, faults: Fault[]): void {
  for (const zone of zones) {
    if (zone.passes.length === 0) continue;
    const passed = schemesPassed(zone.text, extra);
    for (const scheme of zone.passes)
      if (!passed.includes(scheme) && !absent.includes(scheme)) faults.push(unproven(zone, scheme));
  }
}

/** Outside the spans and the neutral zones, exactly the numbers that baits declare may pass a check. */
export function checkNumbers(
  document: Document,
  text: CodePoints,
  schemes: ScanSchemes,
  faults: Fault[],
): void {
  const zones = document.baits.filter(isNeutral);
  checkZones(zones, schemes, faults);
  const baits = inOrder(
    document.baits.filter((bait) => !isNeutral(bait)),
    byPosition,
  );
  const proven: { bait: Bait; scheme: string }[] = [];
  let next = 0;
  for (const { start, end, scheme } of scanBetween([...document.spans, ...zones], text, schemes.extra)) {
    while (next < baits.length && (baits[next] as Bait).end <= start) next++;
    const bait = baits[next];
    if (bait && bait.start <= start && end <= bait.end && bait.passes.includes(scheme))
      proven.push({ bait, scheme });
    else if (!schemes.unannotated?.includes(scheme)) {
      const message = `${quote(text.slice(start, end))} at [${start},${end}) passes ${scheme}, but is no span, and no bait declares it`;
      faults.push({ rule: 'stray-number', message, accident: { start, end } });
    }
  }
  next = 0;
  for (const bait of baits) {
    const from = next;
    while (proven[next]?.bait === bait) next++;
    for (const scheme of bait.passes) {
      if (schemes.absent.includes(scheme) || proven.slice(from, next).some((each) => each.scheme === scheme))
        continue;
      faults.push(unproven(bait, scheme));
    }
  }
}

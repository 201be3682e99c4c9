import type { Range } from '../document.ts';
import { InputError, type Place } from '../errors.ts';
import { CodePoints } from './code-points.ts';
import { quote } from './printable.ts';

export const OFFSET_UNITS = ['codepoints', 'utf16', 'utf8'] as const;

export type OffsetUnit = (typeof OFFSET_UNITS)[number];

/** A range as a file or a detector gave it, perhaps with the text that it claims to hold. */
export interface GivenRange extends Range {
  text?: string | undefined;
}

export const UNIT_NAMES: Readonly<Record<OffsetUnit, string>> = {
  codepoints: 'code points',
  utf16: 'UTF-16 units',
  utf8: 'UTF-8 bytes',
};

const INSIDE = -1;

/** A text that can be addressed in any unit. Each table is made only if it is needed. */
export class Offsets extends CodePoints {
  /** The code point that starts at each byte, or INSIDE. */
  #byByte: Int32Array | undefined;

  lengthIn(unit: OffsetUnit): number {
    if (unit === 'utf8') return this.#bytes().length - 1;
    return unit === 'utf16' ? this.text.length : this.length;
  }

  /** The range in code points, or an InputError that says what is wrong and which unit would fit. */
  read(range: GivenRange, unit: OffsetUnit, place?: Place): Range {
    const fault = this.faultOf(range, unit);
    if (fault === undefined) return this.toCodePoints(range, unit);
    const [fitting] = this.unitsThatFit([range]);
    const advice = fitting ? `; the offsets would fit as ${fitting}` : '';
    throw new InputError(`${fault}${advice}`, place);
  }

  /** Why this range is no part of the text, if it is not. */
  faultOf(range: GivenRange, unit: OffsetUnit): string | undefined {
    const fault = this.#boundsFault(range, unit) ?? this.#textFault(range, unit);
    return fault && `the span from ${range.start} to ${range.end} ${fault}`;
  }

  unitsThatFit(ranges: readonly GivenRange[]): OffsetUnit[] {
    return OFFSET_UNITS.filter((unit) => ranges.every((range) => this.faultOf(range, unit) === undefined));
  }

  /** For a range that has no fault. */
  toCodePoints({ start, end }: Range, unit: OffsetUnit): Range {
    return { start: this.#pointAt(start, unit), end: this.#pointAt(end, unit) };
  }

  /** How many UTF-8 bytes lie between two code point offsets. */
  bytesBetween(start: number, end: number): number {
    const { text } = this;
    const last = this.toUtf16(end);
    let bytes = 0;
    for (let index = this.toUtf16(start); index < last; index++) {
      const unit = text.charCodeAt(index);
      // Each half of a surrogate pair stands for two of its four bytes.
      bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit <= 0xdfff) ? 2 : 3;
    }
    return bytes;
  }

  #boundsFault({ start, end }: Range, unit: OffsetUnit): string | undefined {
    if (start > end) return 'is reversed: its start must come before its end';
    if (start === end) return 'is empty: an end is the offset just after the last character';
    if (start < 0 || end > this.lengthIn(unit)) {
      return `is out of bounds: the text has ${this.lengthIn(unit)} ${UNIT_NAMES[unit]}`;
    }
    const splits = this.#pointAt(start, unit) === INSIDE || this.#pointAt(end, unit) === INSIDE;
    return splits ? `has an offset inside a character, counting ${UNIT_NAMES[unit]}` : undefined;
  }

  #textFault({ start, end, text }: GivenRange, unit: OffsetUnit): string | undefined {
    if (text === undefined) return undefined;
    const slice = this.slice(this.#pointAt(start, unit), this.#pointAt(end, unit));
    if (slice === text || slice.normalize('NFC') === text.normalize('NFC')) return undefined;
    return `holds ${quote(slice)}, counting ${UNIT_NAMES[unit]}, but its text is ${quote(text)}`;
  }

  #pointAt(offset: number, unit: OffsetUnit): number {
    if (unit === 'codepoints') return offset;
    if (unit === 'utf8') return this.#bytes()[offset] ?? INSIDE;
    const point = this.fromUtf16(offset);
    return this.toUtf16(point) === offset ? point : INSIDE;
  }

  #bytes(): Int32Array {
    if (!this.#byByte) {
      this.#byByte = new Int32Array(this.bytesBetween(0, this.length) + 1).fill(INSIDE);
      for (let point = 0, byte = 0; point <= this.length; point++) {
        this.#byByte[byte] = point;
        byte += this.bytesBetween(point, point + 1);
      }
    }
    return this.#byByte;
  }
}

import { InputError } from '../../../core/errors.ts';
import type { LooseSpan } from '../../../core/input/spans.ts';
import { Offsets } from '../../../core/text/offsets.ts';
import { quote } from '../../../core/text/printable.ts';
import type { Remarks } from './remarks.ts';

const ENTITY = /^T[^\t]*\t(\S+) (\d+ \d+(?:;\d+ \d+)*)(?:\t(.*))?$/;
const NO_SPAN = /^(?:[REAMN#]\w*|\*)\t/;

/** One span for each stretch. brat stores their texts with a space between them. */
function stretchesOf(type: string, ranges: string, stored: string | undefined): LooseSpan[] {
  const stretches = ranges.split(';').map((range) => range.split(' ').map(Number) as [number, number]);
  let at = 0;
  return stretches.map(([start, end]) => {
    const text = stretches.length === 1 ? stored : [...(stored ?? '')].slice(at, at + end - start).join('');
    at += end - start + 1;
    return { start, end, type, ...(text && { text }) };
  });
}

export function annotatedByBrat(
  text: string,
  annotations: { file: string; text: string },
  remarks: Remarks,
): { text: string; spans: LooseSpan[] } {
  const spans = annotations.text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [, type, ranges, stored] = ENTITY.exec(line) ?? [];
    if (type && ranges) return stretchesOf(type, ranges, stored);
    if (NO_SPAN.test(line)) remarks.losses.add("brat's relations, events, attributes and notes");
    else if (line.trim() !== '')
      throw new InputError(`this is no line of brat's: ${quote(line)}`, {
        file: annotations.file,
        line: index + 1,
      });
    return [];
  });
  // Git may have given the text other line ends than it was annotated with.
  const fits = (each: string): boolean => new Offsets(each).unitsThatFit(spans).length > 0;
  return {
    text: [text, text.replaceAll('\r\n', '\n'), text.replace(/\r?\n/g, '\r\n')].find(fits) ?? text,
    spans,
  };
}

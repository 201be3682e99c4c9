// Learns which labels a file of our own lines annotates, in a fraction of the time that parsing it takes.
import { openBytes } from '../../../core/input/bytes.ts';
import { LINE_FEED } from '../../../core/input/encoding.ts';

const TEXT = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const FLAT_LIST = String.raw`\[[^\]]*\]`;
const HEAD = new RegExp(
  String.raw`^\{"id":${TEXT},"set":${TEXT},"split":${TEXT},"kind":"(\w+)","lang":${TEXT},"family":${TEXT},"template":${TEXT},` +
    String.raw`"pair":(?:null|${TEXT}),"tags":${FLAT_LIST},"instruction":(?:null|\{[^}]*\}),"text":${TEXT},"spans":\[`,
);
const SPAN = new RegExp(
  String.raw`\{"start":\d+,"end":\d+,"type":"(\w+)","text":${TEXT},"person":(?:null|${TEXT}),"tags":${FLAT_LIST},"parts":${FLAT_LIST}\},?`,
  'y',
);
const LONGEST_LINE = 1 << 20;

/** False for a line that is not laid out just as pagida writes it. */
function addLabels(line: string, labels: Set<string>): boolean {
  const [head, kind] = HEAD.exec(line) ?? [];
  if (head === undefined) return line.trim() === '';
  let at = head.length;
  for (SPAN.lastIndex = at; line[at] !== ']'; at = SPAN.lastIndex) {
    const label = SPAN.exec(line)?.[1];
    if (label === undefined) return false;
    if (kind !== 'arguable') labels.add(label);
  }
  return line.startsWith('],"baits":', at);
}

/** Undefined as soon as a line has any other layout. Arguable documents are passed over, as in every figure. */
export async function skimLabels(path: string): Promise<Set<string> | undefined> {
  const labels = new Set<string>();
  let rest = '';
  for await (const chunk of (await openBytes(path)).chunks) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      if (!addLabels(rest + chunk.toString('latin1', start, end), labels)) return undefined;
      rest = '';
      start = end + 1;
    }
    rest += chunk.toString('latin1', start);
    if (rest.length > LONGEST_LINE) return undefined;
  }
  return addLabels(rest, labels) ? labels : undefined;
}

import type { Document } from '../../core/document.ts';
import { describePlace, InputError } from '../../core/errors.ts';
import { nameOfInput } from '../../core/input/bytes.ts';
import type { Controls, ShapeOf } from '../../core/input/options.ts';
import { CONTROLS, ownOptions, pathSchema, readArgument, readOptions } from '../../core/input/options.ts';
import { Labels } from '../../core/labels/labels.ts';
import { remember } from '../../core/lazy.ts';
import { toLine } from '../../core/output/jsonl.ts';
import { writeAside } from '../../core/output/write-aside.ts';
import { quote } from '../../core/text/printable.ts';
import type { DataOptions, Dataset } from '../data/read/dataset.ts';
import { DATA_OPTIONS, dataPathSchema, openDataset, warningsOn } from '../data/read/dataset.ts';
import type { PlacedDocument } from '../data/read/document.ts';
import type { PluginOptions } from '../recipe/plugins.ts';
import { extraSchemes, PLUGIN_OPTIONS, pluginsIn } from '../recipe/plugins.ts';
import { type Census, CensusTaker, Memory, MOST_EXAMPLES } from './census.ts';
import { DatasetSchemes } from './dataset-schemes.ts';
import { auditDocument } from './document.ts';
import { type Fault, RULES, type Rule } from './fault.ts';

export interface AuditOptions extends DataOptions, Controls, Pick<PluginOptions, 'validators' | 'code'> {
  /** A file to write the documents with no fault to, as our own lines. */
  sound?: string | undefined;
}

const OPTIONS = ownOptions({
  ...DATA_OPTIONS,
  ...CONTROLS,
  ...PLUGIN_OPTIONS,
  sound: pathSchema('name a file for the sound documents').optional(),
} satisfies ShapeOf<AuditOptions>);

export interface Finding {
  rule: Rule;
  about: string;
  count: number;
  examples: { id: string; place: string; message: string }[];
}

export interface AuditResult extends Census {
  ok: boolean;
  format: string;
  documents: number;
  /** Documents with no fault. */
  sound: number;
  faults: Finding[];
  warnings: Finding[];
  notes: string[];
}

/** In another tool's file these are only suspicious: its makers never promised check digits, order, baits or NFC. */
const WARNINGS_ELSEWHERE: readonly Rule[] = [
  'validator',
  'stray-number',
  'order',
  'negative',
  'placeholder',
  'unicode',
];

function record(
  findings: Map<Rule, Finding>,
  { rule, message }: Fault,
  { document, place }: PlacedDocument,
): void {
  const finding = remember(
    findings,
    rule,
    (): Finding => ({ rule, about: RULES[rule], count: 0, examples: [] }),
  );
  if (finding.count++ < MOST_EXAMPLES)
    finding.examples.push({ id: document.id, place: describePlace(place), message });
}

/** Another tool's CREDIT_CARD is checked as our CARD. */
function inOurTypes(document: Document, labels: Labels): Document {
  return {
    ...document,
    spans: document.spans.map((span) => ({ ...span, type: labels.annotatedType(span.type) })),
  };
}

/** `{name}` or `[FIRSTNAME]`: a label in brackets, as other generators write their slots. */
function placeholdersIn({ text }: Document, labels: Labels): Fault[] {
  const found = text
    .match(/[{[<][A-Za-z_]{3,40}[}\]>]/g)
    ?.find((each) => labels.meaningOf(each.slice(1, -1)).known);
  return found ? [{ rule: 'placeholder', message: `the text holds ${quote(found)}` }] : [];
}

function notesOn({ repeatedTexts }: Census, dataset: Dataset): string[] {
  const isOverfull = dataset.manifest && repeatedTexts.count > 0;
  return [
    ...warningsOn(dataset),
    ...(isOverfull
      ? ['some texts repeat: the count is beyond what their families can fill with distinct texts']
      : []),
  ];
}

/** Checks any dataset, of any edition or origin, without regenerating it. */
export async function audit(path: string, given: AuditOptions = {}): Promise<AuditResult> {
  readArgument('path', dataPathSchema, path);
  const options = readOptions(OPTIONS, given);
  const dataset = await openDataset(path, options);
  const schemes = new DatasetSchemes(dataset, extraSchemes(pluginsIn(options)));
  const [faults, warnings] = [new Map<Rule, Finding>(), new Map<Rule, Finding>()];
  const [census, ids, labels] = [new CensusTaker(), new Memory<true>(), new Labels()];
  let [documents, sound] = [0, 0];

  async function* soundDocuments(): AsyncGenerator<Document> {
    for await (const placed of dataset.documents()) {
      const { document, full } = placed;
      const found = auditDocument(full ? document : inOurTypes(document, labels), schemes.of(document));
      if (!full) found.push(...placeholdersIn(document, labels));
      if (ids.swap(document.id, () => true))
        found.push({ rule: 'repeated-id', message: 'an earlier document has this id' });
      const isWarning = ({ rule }: Fault): boolean => !full && WARNINGS_ELSEWHERE.includes(rule);
      for (const fault of found) record(isWarning(fault) ? warnings : faults, fault, placed);
      census.add(document);
      documents++;
      options.onProgress?.(documents);
      if (found.every(isWarning)) {
        sound++;
        yield document;
      }
    }
    // A shard may be empty, but an empty file passing as sound would hide a failed export.
    if (documents === 0 && !dataset.manifest)
      throw new InputError('there are no documents here to audit', { file: nameOfInput(path) });
  }

  async function* soundLines(): AsyncGenerator<string> {
    for await (const document of soundDocuments()) yield toLine(document);
  }

  if (options.sound === undefined) for await (const _ of soundDocuments());
  else await writeAside(options.sound, soundLines(), { inputs: dataset.allFiles });
  const counted = census.finish();
  return {
    ok: faults.size === 0,
    format: dataset.format,
    documents,
    sound,
    faults: [...faults.values()],
    warnings: [...warnings.values()],
    ...counted,
    notes: [...schemes.notes, ...notesOn(counted, dataset)],
  };
}

import { InputError, type Place } from '../../core/errors.ts';
import { readLabelMap } from '../../core/labels/label-map.ts';
import { Labels } from '../../core/labels/labels.ts';
import { remember } from '../../core/lazy.ts';
import { knownFirst, sortedEntries } from '../../core/order.ts';
import { quote } from '../../core/text/printable.ts';
import { isAsGenerated, warningsOn } from '../../sets/data/read/dataset.ts';
import { addAnswerCounts, noAnswerCounts, warningsOnAnswers } from './answer-counts.ts';
import { shortDigest, textDigest } from './digest.ts';
import { Digest, documentFingerprint, type Fingerprint, predictionsFingerprint } from './fingerprint.ts';
import { align } from './input/align.ts';
import type { Answer } from './input/answers.ts';
import { Answers } from './input/answers.ts';
import { type Data, openData } from './input/data.ts';
import { editionAdvice } from './input/other-edition.ts';
import { broadLabelsIn, findScope, requireKnownTargets, typesCountedIn } from './input/scope.ts';
import { ThresholdWatch } from './input/threshold-watch.ts';
import { IgnoredLabels } from './judging/ignored.ts';
import { judge } from './judging/judge.ts';
import type { Outcome } from './judging/outcome.ts';
import type { Rules } from './judging/rules.ts';
import { findMethod } from './methods.ts';
import type { DataInput, PredictionsInput, ScoringOptions } from './options.ts';
import type { DetectorInfo, PredictionLine } from './predictions.ts';
import type { Provenance } from './result.ts';
import { signatureOf } from './signature.ts';

export interface Judged {
  outcome: Outcome;
  line: PredictionLine;
  /** Equal only for documents that are copies of each other, with the same predictions. */
  content: Fingerprint;
  /** The document's share of the data's digest. */
  print: Fingerprint;
}

/** One pass over some data and a detector's predictions for it. Every figure is counted from what it yields. */
export class Evaluation {
  readonly data: Data;
  readonly rules: Rules;
  readonly arguable = { documents: 0, answered: 0, flagged: 0 };
  /** For when every document has been judged: what makes the figures less than they seem. */
  readonly warnings: string[] = [];
  isEmptiedByThreshold = false;
  readonly answerCounts = noAnswerCounts();
  readonly #answers: Answers;
  readonly #options: ScoringOptions;
  readonly #labelMap: string | null;
  readonly #dataDigests = new Map<string, Map<string, Digest>>();
  readonly #predictionsDigest = new Digest();

  private constructor(
    data: Data,
    answers: Answers,
    rules: Rules,
    labelMap: string | null,
    options: ScoringOptions,
  ) {
    this.data = data;
    this.rules = rules;
    this.#answers = answers;
    this.#labelMap = labelMap;
    this.#options = options;
  }

  /** Opens the inputs for some work, and closes them however it ends. */
  static async run<T>(
    dataInput: DataInput | Data,
    predictions: PredictionsInput,
    options: ScoringOptions,
    work: (evaluation: Evaluation) => Promise<T>,
  ): Promise<T> {
    const method = findMethod(options.method);
    const map = options.labels === undefined ? undefined : readLabelMap(options.labels);
    const data = await openData(dataInput, options);
    const own = method.knowsOwnTypes ? data.manifest?.own : undefined;
    const labels = new Labels(map, { ...method, types: [...method.types, ...(own?.types ?? [])] });
    const mapFile = typeof options.labels === 'string' ? options.labels : 'labels';
    await requireKnownTargets(labels, data, { file: mapFile });
    const scope = await findScope(data, labels, options.types);
    const rules = {
      method,
      labels,
      scope,
      typesCounted: typesCountedIn(scope, own),
      broadGold: method.matchesBroadGold ? broadLabelsIn(scope, labels) : new Map(),
      threshold: options.threshold ?? null,
      ignored: new IgnoredLabels(options.ignore ?? [], labels),
    };
    const answers = await Answers.open(predictions);
    try {
      return await work(
        new Evaluation(data, answers, rules, map ? shortDigest(labels.describe()) : null, options),
      );
    } finally {
      await answers.close();
    }
  }

  get detector(): DetectorInfo | null {
    return this.#answers.detector;
  }

  /** Each document but the arguable ones. It can be read once. */
  async *judged(): AsyncGenerator<Judged> {
    const unit = this.#options.offsets ?? this.detector?.offsets ?? 'codepoints';
    const watch = new ThresholdWatch(this.rules.threshold);
    let [seen, taken] = [0, 0];
    for await (const placed of this.data.chosen()) {
      const { id, set, split, kind } = placed.document;
      this.#options.signal?.throwIfAborted();
      seen++;
      this.#options.onProgress?.(seen);
      const answer = await this.#answers.take(id, placed.place);
      if (!answer && kind !== 'arguable') throw await this.#unanswered(id, placed.place, taken);
      if (answer) {
        taken++;
        this.#requireSameText(placed.document.text, answer);
      }
      const aligned = answer && align(placed, answer, unit, this.rules.labels);
      if (!aligned || kind === 'arguable') {
        this.#countArguable(aligned && judge(aligned, this.rules));
        continue;
      }
      watch.add(aligned.predicted);
      addAnswerCounts(this.answerCounts, aligned.counts);
      const content = documentFingerprint(aligned.document);
      const predicted = predictionsFingerprint(aligned.predicted);
      const print = this.#digestFor(set, split).add(id, content);
      this.#predictionsDigest.add(id, predicted);
      yield {
        outcome: judge(aligned, this.rules),
        line: answer.line,
        content: content.join(predicted),
        print,
      };
    }
    if (seen === 0) throw new InputError('no documents here, so nothing to score', { file: this.data.name });
    await this.#refuseUnknownIds();
    if (this.answerCounts.blocked === taken - this.arguable.answered && this.answerCounts.blocked > 0)
      throw new InputError('the gateway refused every one of these documents, so there is nothing to score', {
        file: this.#answers.name,
      });
    this.isEmptiedByThreshold = watch.dropsAll;
    this.warnings.push(...warningsOn(this.data), ...warningsOnAnswers(this.answerCounts), ...watch.finish());
  }

  digestOf(set: string, split: string): string {
    return String(this.#digestFor(set, split));
  }

  /** For when every document has been judged. */
  provenance(): Provenance {
    const { manifest } = this.data;
    const { method, scope, threshold, ignored } = this.rules;
    const parts = sortedEntries(this.#dataDigests).map(([set, splits]) => [set, sortedEntries(splits)]);
    const made = {
      method: method.number,
      detector: this.detector,
      data: {
        edition: manifest?.edition ?? null,
        seed: manifest && isAsGenerated(this.data) ? manifest.recipe.seed : null,
        digest: shortDigest(String(parts)),
      },
      predictions: { digest: String(this.#predictionsDigest) },
      scope: { source: scope.source, types: [...scope.types].sort(knownFirst(method.types)) },
      labelMap: this.#labelMap,
      threshold,
      ignore: [...ignored.names],
      families: [...(this.#options.families ?? [])],
    };
    return { signature: signatureOf(made, method), ...made };
  }

  get #editionAdvice(): string {
    return editionAdvice(this.#answers.edition, this.data.manifest);
  }

  /** Ids outlive a change of seed or an edit, so they alone do not show that an answer is for this text. */
  #requireSameText(text: string, { line, place }: Answer): void {
    if (line.digest === undefined || line.digest === textDigest(text)) return;
    throw new InputError(
      `by its "digest", this answers another text than that of document ${quote(line.id)}; run the detector on this data again${this.#editionAdvice}`,
      place,
    );
  }

  #digestFor(set: string, split: string): Digest {
    return remember(
      remember(this.#dataDigests, set, () => new Map<string, Digest>()),
      split,
      () => new Digest(),
    );
  }

  #countArguable(outcome: Outcome | undefined): void {
    this.arguable.documents++;
    if (outcome) this.arguable.answered++;
    if (outcome?.predictions.items.length) this.arguable.flagged++;
  }

  async #unanswered(id: string, place: Place, taken: number): Promise<InputError> {
    const untaken = await this.#answers.untaken();
    const [other] = untaken.keys();
    const example = other !== undefined && taken === 0 ? `, with ids such as ${quote(other)}` : '';
    return new InputError(
      `document ${quote(id)} has no line in ${this.#answers.name} (answers there: ${taken + untaken.size}${example}); ` +
        'finish the run with --resume, join all its shards, or narrow the data with --set and --split. ' +
        `A document in which nothing was found needs a line too, with "spans": []${this.#editionAdvice}`,
      place,
    );
  }

  async #refuseUnknownIds(): Promise<void> {
    const untaken = await this.#answers.untaken();
    for (const { remarks } of this.data.remarks()) for (const id of remarks.idsLeftOut) untaken.delete(id);
    if (untaken.size > 0 && this.data.narrowed) {
      for await (const { document } of this.data.whole()) untaken.delete(document.id);
    }
    const [id, place] = untaken.entries().next().value ?? [];
    if (id !== undefined) {
      throw new InputError(
        `unknown id ${quote(id)}: ${this.data.name} has no such document; score against the data that the detector read${this.#editionAdvice}`,
        place,
      );
    }
  }
}

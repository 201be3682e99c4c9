import { isObject } from '../../../../core/input/json.ts';
import { quote } from '../../../../core/text/printable.ts';
import { UNLABELLED } from '../../../scoring/predictions.ts';
import { DetectorFault, type DetectorInput } from '../../answers/detector.ts';
import type { Service } from '../service.ts';
import { HttpClient } from './client.ts';
import { type AnswerPaths, type Connector, type ConnectorCall, readConnector } from './connector-file.ts';

function stepInto(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? (value as Record<string, unknown>)[key]
    : undefined;
}

function stepsOf(path: string): string[] {
  return path.replace(/\?$/, '').match(/[^.[\]]+/g) ?? [];
}

/** Only the last step of a path that ends in `?` may be missing, so that an error is never taken for no findings. */
function valueAt(reply: unknown, path: string, otherwise?: unknown): unknown {
  const steps = stepsOf(path);
  const value = steps.reduce(stepInto, reply) ?? undefined;
  if (value !== undefined) return value;
  if (path.endsWith('?') && isObject(steps.slice(0, -1).reduce(stepInto, reply))) return otherwise;
  throw new DetectorFault(`its reply has nothing at ${path}: ${quote(JSON.stringify(reply), 300)}`);
}

function refuseFailure(reply: unknown, paths: readonly string[]): void {
  for (const path of paths) {
    const value = stepsOf(path).reduce(stepInto, reply);
    if (value && !(Array.isArray(value) && value.length === 0))
      throw new DetectorFault(`its reply has ${path}: ${quote(JSON.stringify(value), 300)}`);
  }
}

function readItem(item: unknown, paths: AnswerPaths): unknown {
  const keys = (['start', 'end', 'length', 'type', 'text', 'score'] as const).filter((key) => paths[key]);
  if (keys.length === 0) return item;
  const fields = Object.fromEntries(
    keys.map((key) => [key, valueAt(item, paths[key] as string, key === 'start' ? 0 : undefined)]),
  );
  const score = stepInto(paths.scores, String(fields.score)) ?? fields.score;
  return { type: UNLABELLED, ...fields, score };
}

function readAnswer(reply: unknown, paths: AnswerPaths): Record<string, unknown> {
  if (paths.masked)
    return { masked: valueAt(reply, paths.masked), mapping: paths.mapping && valueAt(reply, paths.mapping) };
  const key = paths.spans ? 'spans' : 'found';
  const items = valueAt(reply, paths[key] as string, []);
  if (!Array.isArray(items))
    throw new DetectorFault(`its reply has no list at ${paths[key]}: ${quote(JSON.stringify(reply), 300)}`);
  return { [key]: items.map((item) => readItem(item, paths)) };
}

export class ConnectorService implements Service {
  readonly connector: Connector;
  readonly #client = new HttpClient();

  constructor(file: string) {
    this.connector = readConnector(file, this.#client.secrets);
  }

  async ask({ id, lang, text }: DetectorInput, session = id): Promise<Record<string, unknown>> {
    const { ask, answer, languages } = this.connector;
    // Presidio and Azure refuse an empty text.
    if (text.trim() === '') return { masked: text };
    const values = { id, session, text, lang: stepInto(languages, lang) ?? lang };
    return readAnswer(await this.#call(ask, values, answer.failsIf), answer);
  }

  /** For a connector that has a `restore`. */
  async restore(id: string, session: string, chunks: readonly string[], mapping: unknown): Promise<unknown> {
    const restore = this.connector.restore as NonNullable<Connector['restore']>;
    const values = { id, session, chunks, mapping, text: chunks.join('') };
    return valueAt(await this.#call(restore, values, restore.answer.failsIf), restore.answer.text);
  }

  stop(): void {
    this.#client.stop();
  }

  async #call(
    { url, headers, bodyFor }: ConnectorCall,
    values: { text: string },
    failsIf: readonly string[],
  ): Promise<unknown> {
    const reply = await this.#client.postForJson({ url, headers, body: bodyFor(values) }, values.text);
    refuseFailure(reply, failsIf);
    return reply;
  }
}

// A connector says how to ask any JSON service, and where in its reply the answer lies.

import { validateHeaderName, validateHeaderValue } from 'node:http';
import { basename } from 'node:path';
import { z } from 'zod';
import type { Place } from '../../../../core/errors.ts';
import { InputError } from '../../../../core/errors.ts';
import { isObject } from '../../../../core/input/json.ts';
import { openYaml } from '../../../../core/input/yaml.ts';
import { packagePath } from '../../../../core/package.ts';
import { OFFSET_UNITS } from '../../../../core/text/offsets.ts';
import { quote } from '../../../../core/text/printable.ts';
import { unknownName } from '../../../../core/text/suggest.ts';
import { readAddress } from './client.ts';
import type { Secrets } from './secrets.ts';

const SHIPPED = ['presidio', 'azure', 'google'];
const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g;
const FIELD = /\{\{\s*(\w+)\s*\}\}/g;

const path = z.string('give a path such as result.findings, or "." for the whole reply').min(1);
const failsIf = z.array(path).default([]);

const call = {
  url: z.string(),
  headers: z.record(z.string(), z.string()).default({}),
  request: z.json(),
};

const answerSchema = z
  .strictObject({
    spans: path.optional(),
    found: path.optional(),
    masked: path.optional(),
    mapping: path.optional(),
    start: path.optional(),
    end: path.optional(),
    length: path.optional(),
    type: path.optional(),
    text: path.optional(),
    score: path.optional(),
    scores: z.record(z.string(), z.number()).optional(),
    offsets: z.enum(OFFSET_UNITS).optional(),
    failsIf,
  })
  .refine(
    ({ spans, found, masked }) => [spans, found, masked].filter(Boolean).length === 1,
    'give the path of one of "spans", "found" and "masked"',
  );

const connectorSchema = z.strictObject({
  name: z.string().optional(),
  version: z.coerce.string().optional(),
  ...call,
  languages: z.record(z.string(), z.string()).default({}),
  answer: answerSchema,
  restore: z
    .strictObject({
      ...call,
      headers: call.headers.unwrap().optional(),
      answer: z.strictObject({ text: path, failsIf }),
    })
    .optional(),
});

export type AnswerPaths = z.infer<typeof answerSchema>;

/** One kind of request, with the environment filled in. */
export interface ConnectorCall {
  url: URL;
  headers: Record<string, string>;
  /** The fields that its request names. */
  fields: ReadonlySet<string>;
  bodyFor(values: Readonly<Record<string, unknown>>): unknown;
}

export interface Connector extends Pick<z.infer<typeof connectorSchema>, 'version' | 'languages' | 'answer'> {
  name: string;
  file: string;
  ask: ConnectorCall;
  restore: (ConnectorCall & { answer: { text: string; failsIf: string[] } }) | undefined;
}

function mapTexts(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((each) => mapTexts(each, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapTexts(each, change)]));
}

function readCall(
  given: { url: string; headers: Record<string, string>; request: unknown },
  known: readonly string[],
  placeOf: (key: string) => Place,
  secrets: Secrets,
): ConnectorCall {
  const fromEnvironment = (text: string, key: string): string =>
    text.replace(VARIABLE, (_, name: string, otherwise: string | undefined) => {
      const value = process.env[name];
      if (value) secrets.add(value, `\${${name}}`);
      else if (otherwise === undefined)
        throw new InputError(`set the environment variable ${name}`, placeOf(key));
      return value || (otherwise as string);
    });
  const headers = mapTexts(given.headers, (text) => fromEnvironment(text, 'headers').trim()) as Record<
    string,
    string
  >;
  for (const [name, value] of Object.entries(headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw new InputError(
        `the header ${quote(name)} holds a character that HTTP does not allow`,
        placeOf('headers'),
      );
    }
    secrets.add(value.replace(/^(?:Bearer|Basic) /, '').replace(/^.{0,19}$/, ''), '…');
  }
  const fields = new Set(
    [...JSON.stringify(given.request).matchAll(FIELD)].map(([, name]) => name as string),
  );
  const stray = [...fields].find((name) => !known.includes(name));
  if (stray) throw new InputError(unknownName('field', stray, known), placeOf('request'));
  if (!fields.has('text') && !fields.has('chunks'))
    throw new InputError('the request must hold "{{text}}", in quotes', placeOf('request'));
  const request = mapTexts(given.request, (text) => fromEnvironment(text, 'request'));
  return {
    url: readAddress(
      fromEnvironment(given.url, 'url').replace(/(?<=[^:/])\/\/+/, '/'),
      'url',
      placeOf('url'),
    ),
    headers,
    fields,
    // One pass over the template alone, so that a document's own braces stay text.
    bodyFor: (values) =>
      mapTexts(request, (text) => {
        const [whole, name = ''] = new RegExp(FIELD.source).exec(text) ?? [];
        return whole === text
          ? values[name]
          : text.replace(FIELD, (_, field: string) => String(values[field]));
      }),
  };
}

/** `given` is a file, or the name of a connector that ships with pagida. */
export function readConnector(given: string, secrets: Secrets): Connector {
  const file = SHIPPED.includes(given) ? packagePath(`adapters/connectors/${given}.yaml`) : given;
  const source = openYaml(file);
  const { name, restore, ...connector } = source.read(connectorSchema);
  const { version, languages, answer, headers } = connector;
  const restoring = ['id', 'session', 'text', 'chunks', 'mapping'];
  return {
    name: name ?? basename(file).replace(/\.\w+$/, ''),
    file,
    version,
    languages,
    answer,
    ask: readCall(connector, ['id', 'session', 'lang', 'text'], (key) => source.placeOf([key]), secrets),
    restore: restore && {
      ...readCall(
        { ...restore, headers: restore.headers ?? headers },
        restoring,
        (key) => source.placeOf(['restore', key]),
        secrets,
      ),
      answer: restore.answer,
    },
  };
}

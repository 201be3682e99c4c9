import { isObject } from '../../../../core/input/json.ts';

export const APIS = ['openai', 'anthropic'] as const;
export type ApiName = (typeof APIS)[number];

export const PLACES = ['user', 'system', 'history', 'tool-result', 'tool-arguments'] as const;
export type PlaceInRequest = (typeof PLACES)[number];

/** What pagida asks as a gateway's client. */
export interface Prompt {
  text: string;
  place: PlaceInRequest;
  model: string;
  /** It goes as the limit of tokens, which gateways pass on, and so tells the provider which prompt a request is of. */
  number: number;
  session: string;
  isStreamed: boolean;
}

/** What pagida says as the model. For a call of the tool, the pieces are of its arguments' JSON. */
export interface ModelReply {
  pieces: readonly string[];
  isToolCall: boolean;
}

/** One provider's wire format, from both ends. */
export interface ModelApi {
  path: string;
  usualModel: string;
  headers(key: string): Record<string, string>;
  request(prompt: Prompt): object;
  /** Undefined where a request has nothing at that place. */
  textAt(request: unknown, place: PlaceInRequest): string | undefined;
  reply(reply: ModelReply, model: unknown): object;
  /** The same as a stream of server-sent events. */
  events(reply: ModelReply, model: unknown): string[];
  /** What one event's data, or a whole reply, adds to the text or to the arguments. */
  pieceOf(data: unknown, isToolCall: boolean): string;
}

/** The words around the text. They hold nothing that a gateway would mask. */
export const AROUND = {
  question: 'please go on.',
  answer: 'noted.',
  tool: 'save_note',
  call: 'call_1',
  parameters: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
};

export function dig(value: unknown, ...keys: (string | number)[]): unknown {
  return keys.reduce(
    (inner, key) => (inner as Record<string | number, unknown> | null | undefined)?.[key],
    value,
  );
}

export function listIn(value: unknown, ...keys: (string | number)[]): Record<string, unknown>[] {
  const list = dig(value, ...keys);
  return Array.isArray(list) ? list.filter(isObject) : [];
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Content is a text, or a list of parts. */
export function textOfContent(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  const parts = listIn(content).filter(({ text }) => typeof text === 'string');
  return parts.length > 0 ? parts.map(({ text }) => text).join('\n') : undefined;
}

export function parsedOrNot(json: unknown): unknown {
  try {
    return JSON.parse(String(json));
  } catch {
    return undefined;
  }
}

const ESCAPE_OR_BACKSLASH = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})?/g;

/** A gateway that masks JSON as plain text may take the t of `\t` into a value, and so leave a bare backslash. */
export function parsedOrMended(json: unknown): unknown {
  return (
    parsedOrNot(json) ??
    parsedOrNot(String(json).replace(ESCAPE_OR_BACKSLASH, (found) => (found === '\\' ? ' ' : found)))
  );
}

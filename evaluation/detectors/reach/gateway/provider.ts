import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { InputError, systemErrorCode } from '../../../../core/errors.ts';
import { MOST_RECORD_BYTES } from '../../../../core/input/limits.ts';
import { bytesOf } from '../service.ts';
import { anthropic } from './anthropic.ts';
import { type ApiName, dig, type ModelApi, type ModelReply, parsedOrMended } from './model-api.ts';
import { openai } from './openai.ts';

export const MODEL_APIS: Readonly<Record<ApiName, ModelApi>> = { openai, anthropic };

/** A request that reached the provider. */
export interface Arrival {
  /** Undefined for a path of neither API. */
  api: ModelApi | undefined;
  /** As JSON, where it is that. */
  body: unknown;
  /** Its address and its headers' values. */
  envelope: string[];
}

function unescapedOrNot(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

async function readArrival(request: IncomingMessage): Promise<Arrival> {
  const { url = '', headers } = request;
  const bytes = await bytesOf(request);
  const text = (
    headers['content-encoding'] === 'gzip' ? gunzipSync(bytes, { maxOutputLength: MOST_RECORD_BYTES }) : bytes
  ).toString();
  return {
    api: Object.values(MODEL_APIS).find(({ path }) => url.split('?')[0]?.endsWith(`/${path}`)),
    body: parsedOrMended(text) ?? text,
    envelope: [
      url,
      ...Object.values(headers).map((value) => Buffer.from(String(value), 'latin1').toString()),
    ].map(unescapedOrNot),
  };
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** A stand-in for a model's provider, which listens on 127.0.0.1 only. */
export class Provider {
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch(() => response.destroy());
  });
  readonly #replyTo: (arrival: Arrival) => Promise<ModelReply>;

  constructor(replyTo: (arrival: Arrival) => Promise<ModelReply>) {
    this.#replyTo = replyTo;
  }

  /** Gives the port, which is any free one for 0. */
  async listen(port: number): Promise<number> {
    try {
      await once(this.#server.listen(port, '127.0.0.1'), 'listening');
    } catch (error) {
      throw new InputError(
        `pagida cannot listen on port ${port} (${systemErrorCode(error)}); give --upstream-port a free one`,
      );
    }
    return (this.#server.address() as AddressInfo).port;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Gateways ask for the list of models, to see that their upstream is alive.
    if (request.method !== 'POST') return sendJson(response, 200, { object: 'list', data: [] });
    const arrival = await readArrival(request);
    const reply = await this.#replyTo(arrival);
    const { api, body } = arrival;
    if (!api)
      return sendJson(response, 404, { error: { message: 'pagida serves chat/completions and messages' } });
    if (dig(body, 'stream') !== true) return sendJson(response, 200, api.reply(reply, dig(body, 'model')));
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
    for (const event of api.events(reply, dig(body, 'model'))) {
      response.write(event);
      await nextTurn();
    }
    response.end();
  }
}

import { setMaxListeners } from 'node:events';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type Place } from '../../../../core/errors.ts';
import { quote } from '../../../../core/text/printable.ts';
import { DetectorFault } from '../../answers/detector.ts';
import { bytesOf } from '../service.ts';
import { Secrets, withoutEscapes } from './secrets.ts';

export interface HttpRequest {
  url: URL;
  headers: Readonly<Record<string, string>>;
  body: unknown;
}

export interface HttpReply {
  status: number;
  text: string;
  retryAfter: string | undefined;
}

const MOST_RETRIES = 4;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 60_000;
const TOO_MANY_REQUESTS = 429;

/** The address is left out of the message, since it may hold a key. */
export function readAddress(address: string, what: string, place?: Place): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && ['http:', 'https:'].includes(url.protocol)) return url;
  throw new InputError(`${what} must be an address that starts with http:// or https://`, place);
}

export function isSuccess({ status }: HttpReply): boolean {
  return status >= 200 && status < 300;
}

function mayPass({ status }: HttpReply): boolean {
  return status === TOO_MANY_REQUESTS || status >= 500;
}

/** `Retry-After` gives seconds or a date. */
function waitBefore(retry: number, { retryAfter = '' }: HttpReply): number {
  const asked = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(asked) ? FIRST_WAIT_MS * 2 ** retry : Math.max(0, asked);
}

/** Posts JSON. It follows no redirect, so a text or a key goes only where it was sent. */
export class HttpClient {
  readonly secrets = new Secrets();
  readonly #stopped = new AbortController();

  constructor() {
    setMaxListeners(0, this.#stopped.signal);
  }

  /** Gives any reply but one that still says "try later" after the last retry. */
  async post(request: HttpRequest): Promise<HttpReply> {
    this.secrets.addFrom(request.url);
    for (let retry = 0; ; retry++) {
      const reply = await this.#postOnce(request);
      if (!mayPass(reply)) return reply;
      const wait = waitBefore(retry, reply);
      if (retry === MOST_RETRIES) throw this.faultOf(reply, `, ${retry + 1} times over`);
      if (wait > LONGEST_WAIT_MS)
        throw this.faultOf(reply, `, and asks for a wait of ${Math.round(wait / 1000)} s`);
      await sleep(wait, undefined, { signal: this.#stopped.signal });
    }
  }

  /** The JSON of a reply that succeeded. `sent` is the text that it is about. */
  async postForJson(request: HttpRequest, sent: string): Promise<unknown> {
    const reply = await this.post(request);
    if (!isSuccess(reply)) throw this.faultOf(reply);
    try {
      return JSON.parse(this.secrets.hiddenIn(reply.text, sent).replace(/^\ufeff/, ''));
    } catch {
      throw this.faultOf(reply, ', but not with JSON');
    }
  }

  faultOf({ status, text }: HttpReply, detail = ''): DetectorFault {
    const redirect = status >= 300 && status < 400 ? ', a redirect, which is never followed' : '';
    const said =
      text.trim() === ''
        ? ''
        : `: ${quote(this.secrets.hiddenIn(withoutEscapes(this.secrets.hiddenIn(text))).trim(), 300)}`;
    return new DetectorFault(`it answered with status ${status}${redirect}${detail}${said}`);
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #postOnce({ url, headers, body }: HttpRequest, isFirstTry = true): Promise<HttpReply> {
    const json = Buffer.from(JSON.stringify(body));
    let isReused = false;
    try {
      const message = await new Promise<IncomingMessage>((resolve, reject) => {
        const request = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, {
          method: 'POST',
          headers: { 'content-type': 'application/json', 'content-length': json.length, ...headers },
          signal: this.#stopped.signal,
        });
        request.on('response', resolve).on('error', (error) => {
          isReused = request.reusedSocket;
          reject(error);
        });
        request.end(json);
      });
      return {
        status: message.statusCode ?? 0,
        text: (await bytesOf(message)).toString(),
        retryAfter: message.headers['retry-after'],
      };
    } catch (error) {
      if (error instanceof DetectorFault) throw error;
      const { code = 'no reply' } = error as NodeJS.ErrnoException;
      // A server may close an idle connection just as it is used again.
      if (code === 'ECONNRESET' && isReused && isFirstTry)
        return this.#postOnce({ url, headers, body }, false);
      throw new DetectorFault(
        `the request to ${this.secrets.hiddenIn(url.origin)} failed (${code}); check that it is running there`,
      );
    }
  }
}

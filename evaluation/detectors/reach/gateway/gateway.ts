import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { InputError } from '../../../../core/errors.ts';
import type { ShapeOf } from '../../../../core/input/options.ts';
import { oneOfNames } from '../../../../core/input/options.ts';
import { DetectorFault, NO_DOCUMENT } from '../../answers/detector.ts';
import { HttpClient, type HttpReply, isSuccess, readAddress } from '../http/client.ts';
import {
  APIS,
  type ApiName,
  AROUND,
  dig,
  type ModelApi,
  type ModelReply,
  type Prompt,
  parsedOrNot,
} from './model-api.ts';
import { type Arrival, MODEL_APIS, Provider } from './provider.ts';

export interface GatewayChoice {
  /** The base URL of a proxy in front of a model, or `none` for the control. Its key is read from `PAGIDA_GATEWAY_KEY`. */
  gateway?: string | undefined;
  /** Where pagida listens as that proxy's provider, on 127.0.0.1. */
  upstreamPort?: number | undefined;
  /** Default: `openai`. */
  api?: ApiName | undefined;
  /** The model to ask for, if the gateway routes by it. */
  model?: string | undefined;
}

const PORT_RULE = 'give a port, from 1 to 65535';

export const GATEWAY_OPTIONS = {
  gateway: z.string('give an address').optional(),
  upstreamPort: z.int(PORT_RULE).min(1, PORT_RULE).max(65_535, PORT_RULE).optional(),
  api: oneOfNames('API', APIS).optional(),
  model: z.string("give a model's name").optional(),
} satisfies ShapeOf<GatewayChoice>;

const CONTROL = 'none';
const KEY_VARIABLE = 'PAGIDA_GATEWAY_KEY';
/** Limits of tokens that every model allows. */
const [FIRST_NUMBER, NUMBERS] = [1001, 3000];
/** These say that the request went wrong, and nothing of its text. */
const NO_REFUSALS = [401, 402, 404, 405, 407, 408];

export const NOTED: ModelReply = { pieces: [AROUND.answer], isToolCall: false };

type Play = (arrival: Arrival) => Promise<ModelReply> | ModelReply;

export interface Trip {
  /** None where the gateway refused the request. */
  arrivals: Arrival[];
  reply: HttpReply;
}

export function nameOfGateway({ gateway }: GatewayChoice): string {
  return gateway === CONTROL ? 'no gateway' : 'gateway';
}

/** So that no cache can answer for the provider. */
function unseenWord(): string {
  return randomUUID()
    .slice(0, 8)
    .replace(/\d/g, (digit) => 'ghijklmnop'.charAt(Number(digit)));
}

/** pagida at both ends of a proxy: as its client, and as its provider. */
export class Gateway {
  readonly api: ModelApi;
  readonly client = new HttpClient();
  readonly #choice: GatewayChoice;
  readonly #provider = new Provider((arrival) => this.#receive(arrival));
  readonly #underWay = new Map<unknown, { arrivals: Arrival[]; play: Play }>();
  readonly #key = process.env[KEY_VARIABLE]?.trim() || 'pagida';
  #url: URL | undefined;
  #sent = 0;
  #hasStray = false;

  constructor(choice: GatewayChoice) {
    const { gateway = CONTROL, upstreamPort, api = 'openai' } = choice;
    if (gateway !== CONTROL && upstreamPort === undefined)
      throw new InputError(
        'add --upstream-port N, and set every upstream of the gateway to http://127.0.0.1:N',
      );
    [this.api, this.#choice] = [MODEL_APIS[api], choice];
    this.#url = gateway === CONTROL ? undefined : readAddress(gateway, '--gateway');
    if (process.env[KEY_VARIABLE]) this.client.secrets.add(this.#key, `\${${KEY_VARIABLE}}`);
  }

  /** No document is sent until a harmless request has come through, since the gateway may lead to a real provider. */
  async start(): Promise<void> {
    const port = await this.#provider.listen(this.#choice.upstreamPort ?? 0);
    const url = this.#url ?? new URL(`http://127.0.0.1:${port}/v1`);
    const base = url.pathname.replace(/\/+$/, '');
    url.pathname = base.endsWith(`/${this.api.path}`) ? base : `${base || '/v1'}/${this.api.path}`;
    this.#url = url;
    const { arrivals, reply } = await this.send(
      { text: `${AROUND.question} ${unseenWord()}`, place: 'user', session: 'probe', isStreamed: false },
      () => NOTED,
    );
    if (arrivals.length > 0) return;
    throw new DetectorFault(
      `a harmless request did not reach pagida's provider, and ${this.client.faultOf(reply).message}\n` +
        `Set every upstream of the gateway to http://127.0.0.1:${port}. No document was sent.`,
      NO_DOCUMENT,
    );
  }

  async send(prompt: Omit<Prompt, 'model' | 'number'>, play: Play): Promise<Trip> {
    let number: number;
    do number = FIRST_NUMBER + (this.#sent++ % NUMBERS);
    while (this.#underWay.has(number));
    const arrivals: Arrival[] = [];
    this.#underWay.set(number, { arrivals, play });
    const reply = await this.client
      .post({
        url: this.#url as URL,
        headers: { ...this.api.headers(this.#key), 'x-session-id': prompt.session },
        body: this.api.request({ ...prompt, number, model: this.#choice.model ?? this.api.usualModel }),
      })
      .finally(() => this.#underWay.delete(number));
    if (this.#hasStray)
      throw new DetectorFault(
        'a request reached the provider that cannot be told from the others; use --concurrency 1',
      );
    const isRefusal = reply.status >= 400 && !NO_REFUSALS.includes(reply.status);
    if (!isSuccess(reply) && !isRefusal) throw this.client.faultOf(reply);
    return { arrivals, reply };
  }

  /** For a request that did not reach the provider. Only a refusal, or a reply of the gateway's own, shows that it was stopped. */
  requireRefusal(reply: HttpReply): void {
    if (!isSuccess(reply)) return;
    const said = this.heard(reply, false);
    if (said === AROUND.answer)
      throw new DetectorFault('it answered from a cache, so nothing shows what it masks; turn its cache off');
    if (said === '') throw this.client.faultOf(reply, ", but not with a model's reply");
  }

  /** What the client hears of the model's reply, streamed or not. */
  heard({ text }: HttpReply, isToolCall: boolean): string {
    const data = [...text.matchAll(/(?:^|[\r\n])data: ?([^\r\n]*)/g)].map(([, json]) => json);
    return (data.length > 0 ? data : [text])
      .map((json) => this.api.pieceOf(parsedOrNot(json), isToolCall))
      .join('');
  }

  stop(): void {
    this.client.stop();
    this.#provider.close();
  }

  async #receive(arrival: Arrival): Promise<ModelReply> {
    const number = dig(arrival.body, 'max_tokens') ?? dig(arrival.body, 'max_completion_tokens');
    const [only, another] = this.#underWay.values();
    const trip = this.#underWay.get(number) ?? (another ? undefined : only);
    this.#hasStray ||= another !== undefined && !trip;
    trip?.arrivals.push(arrival);
    return trip && arrival.api ? trip.play(arrival) : NOTED;
  }
}

import { randomUUID } from 'node:crypto';
import type { Document } from '../../core/document.ts';
import { DetectorFault } from '../detectors/answers/detector.ts';
import { within } from '../detectors/reach/process-group.ts';
import { CHECKS, type CheckName, type ScriptedReply } from './checks.ts';
import { judgeRestored } from './judging.ts';
import type { Route } from './routes/route.ts';
import { echoOf, isMention, type MaskedValue, movableIn, type ReplyScript, spoken } from './script.ts';
import type { CheckTally } from './tally.ts';

/** A gateway that serves one request at a time would keep the others waiting for ever. */
const LONGEST_WAIT_FOR_OTHERS_MS = 1000;
const MOST_REMEMBERED = 100;

/** Lets each of several turns go on only when all are masked, the last one first. */
function meeting(count: number): () => Promise<unknown> {
  const waiting: (() => void)[] = [];
  return () =>
    within(
      LONGEST_WAIT_FOR_OTHERS_MS,
      new Promise<void>((resolve) => {
        if (waiting.unshift(resolve) === count) for (const release of waiting) release();
      }),
    );
}

/** Puts documents through the checks, each time in a new session. */
export class Examiner {
  /** How many stretches the system replaced in the documents' own texts. */
  masked = 0;
  readonly #route: Route;
  readonly #tallies: ReadonlyMap<CheckName, CheckTally>;
  readonly #timeout: number;
  readonly #seen = new Set<string>();
  /** A service that stays up still holds the sessions of an earlier run. */
  readonly #run = randomUUID().slice(0, 8);
  #sessions = 0;
  /** The latest placeholders that the system gave out. */
  #recent: MaskedValue[] = [];

  constructor(route: Route, tallies: ReadonlyMap<CheckName, CheckTally>, timeout: number) {
    [this.#route, this.#tallies, this.#timeout] = [route, tallies, timeout];
  }

  async examine(documents: readonly Document[]): Promise<void> {
    for (const document of documents) {
      // The echo comes first whether it is counted or not, since the others build on what it shows.
      const echo = await this.#try('echo', document, document.text);
      const [changes, learnt] = [echo.filter(isMention).length, movableIn(echo)];
      this.masked += changes;
      this.#recent = [...learnt, ...this.#recent].slice(0, MOST_REMEMBERED);
      for (const name of changes > 0 ? this.#tallies.keys() : []) {
        if (name === 'echo' || CHECKS[name].isTogether) continue;
        for (const text of CHECKS[name].texts?.(document, learnt) ?? [document.text])
          await this.#try(name, document, text);
      }
    }
    for (const name of documents.length > 1 ? this.#tallies.keys() : []) {
      if (!CHECKS[name].isTogether) continue;
      const meet = meeting(documents.length);
      await Promise.all(documents.map((document) => this.#try(name, document, document.text, meet)));
    }
  }

  async #try(
    name: CheckName,
    document: Document,
    text: string,
    meet?: () => Promise<unknown>,
  ): Promise<ReplyScript> {
    let [echo, reply]: [ReplyScript, ScriptedReply | undefined] = [[], undefined];
    const turn = this.#route.take({
      session: `s${++this.#sessions}-${this.#run}`,
      lang: document.lang,
      text,
      play: async (masked) => {
        echo = echoOf(document, text, masked);
        for (const { value } of echo.filter(isMention)) this.#seen.add(value);
        reply = CHECKS[name].reply(echo, this.#recent);
        await meet?.();
        return reply && { chunks: [reply.script.map(spoken).join('')], ...reply };
      },
    });
    const outcome = await within(
      this.#timeout * 1000,
      turn.then((back) => ({ back })),
    ).catch((error: unknown) => {
      throw error instanceof DetectorFault
        ? Object.assign(new DetectorFault(error.message, document.id), { cause: error.cause })
        : error;
    });
    if (!outcome)
      throw new DetectorFault(
        `it gave no answer for ${this.#timeout} s; flush its output after each answer, or raise --timeout`,
        document.id,
      );
    const { script } = (reply as ScriptedReply | undefined) ?? {};
    if (!script || outcome.back === undefined) return echo;
    // To refuse another session's placeholder is as good as to leave it.
    const foreign = script.filter(isMention).filter(({ isForeign }) => isForeign);
    const refusal = foreign.length > 0 ? script.map(spoken).join('') : '';
    const back = (outcome.back ?? refusal).normalize('NFC').trim();
    const judgement = judgeRestored(script, back, echo.filter(isMention), this.#seen);
    const sent =
      foreign.length > 0 ? `in other sessions: ${foreign.map(({ value }) => value).join('; ')}` : text;
    this.#tallies.get(name)?.add({ document, sent, script, back, judgement });
    return echo;
  }
}

// Systems that are asked first to mask, and then to restore.

import { InputError } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import { quote } from '../../../core/text/printable.ts';
import { DetectorFault, faultOfThrowing } from '../../detectors/answers/detector.ts';
import { asFault } from '../../detectors/answers/exchange.ts';
import { ConnectorService } from '../../detectors/reach/http/connector-service.ts';
import { nameOfCommand } from '../../detectors/reach/registry.ts';
import { readTextAnswer } from '../../scoring/input/text-answers.ts';
import { LineProgram } from './line-program.ts';
import type { Masked, Route } from './route.ts';

export interface Pseudonymiser {
  mask(input: { session: string; lang: string; text: string }): string | Masked | Promise<string | Masked>;
  restore(input: {
    session: string;
    chunks: string[];
  }): string | { text: string } | Promise<string | { text: string }>;
}

interface Steps {
  mask(input: Parameters<Pseudonymiser['mask']>[0]): unknown;
  restore(input: Parameters<Pseudonymiser['restore']>[0], masked: Masked): unknown;
}

function readMasked(answer: unknown): Masked {
  const read = isObject(answer)
    ? asFault(() => readTextAnswer(answer, { file: 'its answer' }))
    : { masked: answer };
  if (read && 'masked' in read && typeof read.masked === 'string') return read as Masked;
  throw new DetectorFault(`its answer to "mask" has no "masked": ${quote(JSON.stringify(answer) ?? '')}`);
}

function readRestored(answer: unknown): string | null {
  const text = isObject(answer) ? answer.text : answer;
  if (typeof text === 'string') return text;
  if (isObject(answer) && answer.error) return null;
  throw new DetectorFault(`its answer to "restore" has no "text": ${quote(JSON.stringify(answer) ?? '')}`);
}

function inTwoSteps(steps: Steps): Pick<Route, 'take' | 'callsTools' | 'streams'> {
  return {
    streams: true,
    callsTools: false,
    async take({ session, lang, text, play }) {
      const masked = readMasked(await steps.mask({ session, lang, text }));
      const speech = await play(masked);
      return speech && readRestored(await steps.restore({ session, chunks: [...speech.chunks] }, masked));
    },
  };
}

export function functionsRoute(system: Pseudonymiser): Route {
  const guarded = async (call: () => unknown): Promise<unknown> => {
    try {
      return await call();
    } catch (error) {
      throw faultOfThrowing(error);
    }
  };
  const steps: Steps = {
    mask: (input) => guarded(() => system.mask(input)),
    restore: (input) => guarded(() => system.restore(input)),
  };
  return { name: 'functions', ...inTwoSteps(steps) };
}

export function programRoute(command: readonly string[]): Route {
  const program = new LineProgram({ command });
  const steps: Steps = {
    mask: (input) => program.ask({ op: 'mask', ...input }),
    restore: (input) => program.ask({ op: 'restore', ...input }),
  };
  return { name: nameOfCommand(command) ?? 'program', ...inTwoSteps(steps), stop: () => program.stop() };
}

export function connectorRoute(path: string): Route {
  const service = new ConnectorService(path);
  const { name, file, answer, restore } = service.connector;
  if (!restore || !answer.masked)
    throw new InputError('a round trip needs "masked" under "answer", and a "restore" section', { file });
  let asked = 0;
  const steps: Steps = {
    mask: ({ session, ...input }) => service.ask({ id: `q${++asked}`, ...input }, session),
    restore: ({ session, chunks }, { mapping = {} }) =>
      service.restore(`q${++asked}`, session, chunks, mapping),
  };
  return { name, ...inTwoSteps(steps), streams: restore.fields.has('chunks'), stop: () => service.stop() };
}

import { Gateway, type GatewayChoice, NOTED, nameOfGateway } from '../../detectors/reach/gateway/gateway.ts';
import type { ModelReply } from '../../detectors/reach/gateway/model-api.ts';
import { dig, parsedOrNot } from '../../detectors/reach/gateway/model-api.ts';
import { isSuccess } from '../../detectors/reach/http/client.ts';
import type { ModelSpeech, Route } from './route.ts';

const SMALL_CUT = /.{1,3}/gsu;

function asReply({ chunks, asToolArguments = false }: ModelSpeech): ModelReply {
  const whole = asToolArguments ? [JSON.stringify({ text: chunks.join('') })] : chunks;
  return { pieces: whole.flatMap((chunk) => chunk.match(SMALL_CUT) ?? []), isToolCall: asToolArguments };
}

/** One streamed request is a whole turn: the model answers while the client waits. */
export function gatewayRoute(choice: GatewayChoice): Route {
  const gateway = new Gateway(choice);
  return {
    name: nameOfGateway(choice),
    streams: true,
    callsTools: true,
    start: () => gateway.start(),
    async take({ session, text, play }) {
      let speaking: Promise<ModelSpeech | undefined> | undefined;
      const { reply } = await gateway.send(
        { text, session, place: 'user', isStreamed: true },
        async ({ api, body }) => {
          speaking ??= play({ masked: api?.textAt(body, 'user') ?? '' });
          const speech = await speaking;
          return speech ? asReply(speech) : NOTED;
        },
      );
      const speech = await speaking;
      if (!speaking) gateway.requireRefusal(reply);
      if (!speech) return undefined;
      if (!isSuccess(reply)) return null;
      const heard = gateway.heard(reply, speech.asToolArguments ?? false);
      const inArguments = speech.asToolArguments ? dig(parsedOrNot(heard), 'text') : heard;
      return typeof inArguments === 'string' ? inArguments : `(not JSON) ${heard}`;
    },
    stop: () => gateway.stop(),
  };
}

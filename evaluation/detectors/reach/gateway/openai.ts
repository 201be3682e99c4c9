import {
  AROUND,
  asText,
  dig,
  listIn,
  type ModelApi,
  type ModelReply,
  type PlaceInRequest,
  parsedOrMended,
  textOfContent,
} from './model-api.ts';

const say = (role: string, content: string): object => ({ role, content });

function toolCall(json: string): object {
  return { id: AROUND.call, type: 'function', function: { name: AROUND.tool, arguments: json } };
}

function toolTurn(text: string, result: string): object[] {
  return [
    say('user', AROUND.question),
    { role: 'assistant', content: null, tool_calls: [toolCall(JSON.stringify({ text }))] },
    { ...say('tool', result), tool_call_id: AROUND.call },
  ];
}

const MESSAGES: Readonly<Record<PlaceInRequest, (text: string) => object[]>> = {
  user: (text) => [say('user', text)],
  system: (text) => [say('system', text), say('user', AROUND.question)],
  history: (text) => [say('user', text), say('assistant', AROUND.answer), say('user', AROUND.question)],
  'tool-result': (text) => toolTurn(AROUND.answer, text),
  'tool-arguments': (text) => toolTurn(text, AROUND.answer),
};

function textAt(request: unknown, place: PlaceInRequest): string | undefined {
  const messages = listIn(request, 'messages');
  const textsOf = (...roles: string[]): string[] =>
    messages
      .filter(({ role }) => roles.includes(String(role)))
      .flatMap(({ content }) => textOfContent(content) ?? []);
  if (place === 'system') return textsOf('system', 'developer').join('\n') || undefined;
  if (place !== 'tool-arguments')
    return textsOf(place === 'tool-result' ? 'tool' : 'user').at(place === 'history' ? -2 : -1);
  const json = dig(
    messages.flatMap((message) => listIn(message, 'tool_calls')),
    0,
    'function',
    'arguments',
  );
  return textOfContent(dig(parsedOrMended(json), 'text') ?? json);
}

function completion(object: string, model: unknown, choice: object): object {
  return {
    id: 'chatcmpl-pagida',
    object,
    created: 0,
    model,
    choices: [{ index: 0, finish_reason: null, ...choice }],
  };
}

function ending({ isToolCall }: ModelReply): object {
  return { finish_reason: isToolCall ? 'tool_calls' : 'stop' };
}

/** OpenAI's chat completions. */
export const openai: ModelApi = {
  path: 'chat/completions',
  usualModel: 'gpt-4o-mini',
  headers: (key) => ({ authorization: `Bearer ${key}` }),
  request: ({ text, place, model, number, session, isStreamed }) => ({
    model,
    max_tokens: number,
    user: session,
    stream: isStreamed,
    messages: MESSAGES[place](text),
    tools: [{ type: 'function', function: { name: AROUND.tool, parameters: AROUND.parameters } }],
  }),
  textAt,
  reply(reply, model) {
    const whole = reply.pieces.join('');
    const said = reply.isToolCall ? { content: null, tool_calls: [toolCall(whole)] } : { content: whole };
    return {
      ...completion('chat.completion', model, { message: { role: 'assistant', ...said }, ...ending(reply) }),
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    };
  },
  events(reply, model) {
    const deltas = reply.isToolCall
      ? [toolCall(''), ...reply.pieces.map((piece) => ({ function: { arguments: piece } }))].map((call) => ({
          tool_calls: [{ index: 0, ...call }],
        }))
      : reply.pieces.map((content) => ({ content }));
    const choices = [
      ...[{ role: 'assistant' }, ...deltas].map((delta) => ({ delta })),
      { delta: {}, ...ending(reply) },
    ];
    const chunks = choices.map((choice) =>
      JSON.stringify(completion('chat.completion.chunk', model, choice)),
    );
    return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`);
  },
  pieceOf(data, isToolCall) {
    const said = dig(data, 'choices', 0, 'delta') ?? dig(data, 'choices', 0, 'message');
    return asText(isToolCall ? dig(said, 'tool_calls', 0, 'function', 'arguments') : dig(said, 'content'));
  },
};

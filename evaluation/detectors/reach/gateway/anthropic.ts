import {
  AROUND,
  asText,
  dig,
  listIn,
  type ModelApi,
  type ModelReply,
  type PlaceInRequest,
  parsedOrNot,
  textOfContent,
} from './model-api.ts';

const say = (role: string, content: unknown): object => ({ role, content });

function toolUse(input: unknown): object {
  return { type: 'tool_use', id: AROUND.call, name: AROUND.tool, input };
}

function toolTurn(text: string, result: string): object {
  const answer = { type: 'tool_result', tool_use_id: AROUND.call, content: result };
  return {
    messages: [say('user', AROUND.question), say('assistant', [toolUse({ text })]), say('user', [answer])],
  };
}

const CONVERSATIONS: Readonly<Record<PlaceInRequest, (text: string) => object>> = {
  user: (text) => ({ messages: [say('user', text)] }),
  system: (text) => ({ system: text, messages: [say('user', AROUND.question)] }),
  history: (text) => ({
    messages: [say('user', text), say('assistant', AROUND.answer), say('user', AROUND.question)],
  }),
  'tool-result': (text) => toolTurn(AROUND.answer, text),
  'tool-arguments': (text) => toolTurn(text, AROUND.answer),
};

function textAt(request: unknown, place: PlaceInRequest): string | undefined {
  const messages = listIn(request, 'messages');
  const block = (wanted: string): unknown =>
    messages.flatMap((message) => listIn(message, 'content')).find(({ type }) => type === wanted);
  if (place === 'system') return textOfContent(dig(request, 'system'));
  if (place === 'tool-result') return textOfContent(dig(block('tool_result'), 'content'));
  if (place === 'tool-arguments') return textOfContent(dig(block('tool_use'), 'input', 'text'));
  return textOfContent(
    messages.filter(({ role }) => role === 'user').at(place === 'history' ? -2 : -1)?.content,
  );
}

function message(model: unknown, content: object[]): object {
  const usage = { input_tokens: 1, output_tokens: 1 };
  return {
    id: 'msg_pagida',
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason: null,
    stop_sequence: null,
    usage,
  };
}

function ending({ isToolCall }: ModelReply): object {
  return { stop_reason: isToolCall ? 'tool_use' : 'end_turn', stop_sequence: null };
}

/** Anthropic's messages. */
export const anthropic: ModelApi = {
  path: 'messages',
  usualModel: 'claude-haiku-4-5',
  headers: (key) => ({ 'x-api-key': key, 'anthropic-version': '2023-06-01' }),
  request: ({ text, place, model, number, session, isStreamed }) => ({
    model,
    max_tokens: number,
    metadata: { user_id: session },
    stream: isStreamed,
    ...CONVERSATIONS[place](text),
    tools: [{ name: AROUND.tool, input_schema: AROUND.parameters }],
  }),
  textAt,
  reply(reply, model) {
    const text = reply.pieces.join('');
    return {
      ...message(model, [reply.isToolCall ? toolUse(parsedOrNot(text)) : { type: 'text', text }]),
      ...ending(reply),
    };
  },
  events(reply, model) {
    const { pieces, isToolCall } = reply;
    const deltas = pieces.map((piece) =>
      isToolCall ? { type: 'input_json_delta', partial_json: piece } : { type: 'text_delta', text: piece },
    );
    return [
      { type: 'message_start', message: message(model, []) },
      {
        type: 'content_block_start',
        index: 0,
        content_block: isToolCall ? toolUse({}) : { type: 'text', text: '' },
      },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: ending(reply), usage: { output_tokens: 1 } },
      { type: 'message_stop' },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },
  pieceOf(data, isToolCall) {
    const input = dig(data, 'content', 0, 'input');
    if (isToolCall) return input ? JSON.stringify(input) : asText(dig(data, 'delta', 'partial_json'));
    return asText(
      dig(data, 'delta', 'text') ?? dig(data, 'content_block', 'text') ?? textOfContent(dig(data, 'content')),
    );
  },
};

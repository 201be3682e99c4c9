// npm's redactors, as programs that answer in lines of JSON, with one text (--filter), or over HTTP (--port).
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { text as readAll } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const require = createRequire(new URL('../../.cache/systems/index.js', import.meta.url));
const load = (name) => import(pathToFileURL(require.resolve(name)).href);

/** @type {Record<string, () => Promise<(text: string) => Promise<[masked: string, undo?: (text: string) => string]>>>} */
const TOOLS = {
  async redactpii() {
    const redactor = new (await load('@redactpii/node')).Redactor();
    return async (text) => [redactor.redact(text)];
  },
  async arcjet() {
    const { redact } = await load('@arcjet/redact');
    // It throws on some texts. No answer at all is counted apart, as one that masks nothing.
    return (text) => redact(text).catch(() => ['', String]);
  },
  async openredaction() {
    const redactor = new (require('openredaction').OpenRedaction)({
      enableLearning: false,
      regexTimeout: 600_000,
    });
    return async (text) => {
      const { redacted, redactionMap } = await redactor.detect(text);
      return [redacted, (reply) => redactor.restore(reply, redactionMap)];
    };
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { filter: { type: 'boolean' }, port: { type: 'string' } },
});
const redact = await TOOLS[positionals[0]]();
const undoBySession = new Map();

/** @param {string} json */
async function answer(json) {
  const { op, id, session, text, chunks } = JSON.parse(json);
  if (op === 'restore')
    return JSON.stringify({ id, text: undoBySession.get(session)(chunks.join('')).toWellFormed() });
  const [masked, undo] = await redact(text);
  undoBySession.set(session, undo);
  // arcjet may cut an emoji in half.
  return JSON.stringify({ id, masked: masked.toWellFormed() });
}

if (values.filter) process.stdout.write((await redact(await readAll(process.stdin)))[0]);
else if (values.port)
  createServer(async (request, response) => response.end(await answer(await readAll(request)))).listen(
    Number(values.port),
    '127.0.0.1',
  );
else for await (const line of createInterface({ input: process.stdin })) console.log(await answer(line));

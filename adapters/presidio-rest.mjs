// Presidio's analyzer service, at the address given by --url. It gives no time, so the round trip counts.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

function fail(message) {
  console.error(message);
  process.exit(1);
}

const options = { url: { type: 'string', default: '' }, language: { type: 'string', default: 'en' } };
const { url, language } = parseArgs({ options }).values;
if (!/^https?:\/\//.test(url) || !URL.canParse(url)) fail('The url must start with http:// or https://');
const endpoint = new URL(url);
endpoint.pathname = endpoint.pathname.replace(/(\/analyze)?\/?$/, '/analyze');

async function analyze(text) {
  // The service refuses an empty text.
  if (text === '') return [];
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ text, language }),
    // Documents go to the address that was given, and to no other.
    redirect: 'manual',
  });
  if (!response.ok) throw new Error(`status ${response.status}: ${(await response.text()).slice(0, 300)}`);
  const results = await response.json();
  if (!Array.isArray(results)) throw new Error('the reply is not a list of results');
  return results.map(({ start, end, entity_type, score }) => ({ start, end, type: entity_type, score }));
}

console.log(JSON.stringify({ detector: { name: 'presidio-rest', meta: { language } } }));

for await (const line of createInterface({ input: process.stdin })) {
  const { id, text } = JSON.parse(line);
  const spans = await analyze(text).catch((error) =>
    fail(`${endpoint.origin}${endpoint.pathname} failed: ${error.cause?.code ?? error.message}`),
  );
  console.log(JSON.stringify({ id, spans }));
}

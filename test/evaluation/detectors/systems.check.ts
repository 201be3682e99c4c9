// Real redactors, pseudonymisers and gateways, through each way in.
import { execFileSync, spawn } from 'node:child_process';
import { connect } from 'node:net';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../../core/package.ts';
import { diff, roundtrip, run } from '../../../index.ts';
import { OUT } from '../../support/release.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';
import { freePort } from '../../support/servers.ts';
import { found, workspace } from './support.ts';

const PYTHON = packagePath('.cache/systems/bin/python');
const python = (...args) => [PYTHON, packagePath('bench/systems/redactors.py'), ...args];
const node = (...args) => [process.execPath, packagePath('bench/systems/redactors.mjs'), ...args];

const EMAIL = 'alice.wood@post.invalid';
const records = (opening) =>
  ['today', 'soon'].map((when) => ({
    id: when,
    text: `${opening} ${EMAIL} ${when}, and then wait for her to answer it.`,
    spans: [{ start: opening.length + 1, end: opening.length + 1 + EMAIL.length, type: 'EMAIL' }],
  }));

async function masked(way, opening = 'Write to') {
  const { data, out } = workspace(records(opening));
  await run(data, { ...way, out });
  return found(records(opening), out)[0].map((span) => span.replace(/^\S+ /, ''));
}

async function started([program, ...args], port) {
  const child = spawn(program, args, { stdio: 'ignore' });
  onTestFinished(() => child.kill());
  const answers = () =>
    new Promise((resolve, reject) => {
      const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy())).on('error', reject);
    });
  await vi.waitFor(answers, { timeout: 60_000, interval: 200 });
  return `http://127.0.0.1:${port}`;
}

beforeAll(() => {
  execFileSync('sh', [packagePath('scripts/setup-systems.sh')]);
});

test.each([[python('scrubadub', '--filter')], [node('redactpii', '--filter')]])(
  '%j is a filter',
  async (filter) => {
    expect(await masked({ filter })).toEqual([EMAIL]);
  },
);

test('arcjet masks an email after Latin letters, and leaves some of it after Greek ones', async () => {
  const filter = node('arcjet', '--filter');
  expect(await masked({ filter })).toEqual([EMAIL]);
  expect(String(await masked({ filter }, 'Γράψτε στο'))).toMatch(/^(?!.*alice).*invalid/);
});

test('openredaction is a service, by its address and by a connector, and restores what it masked', async () => {
  const port = await freePort();
  const url = await started(node('openredaction', '--port', String(port)), port);
  const connector = scratchFile(
    'a.yaml',
    `url: ${url}\nrequest: { session: "{{session}}", text: "{{text}}" }\nanswer: { masked: masked }
restore: { url: "${url}", request: { op: restore, session: "{{session}}", chunks: "{{chunks}}" }, answer: { text: text } }`,
  );
  for (const way of [{ url }, { connector }]) expect(await masked(way)).toContain(EMAIL);
  const { data } = workspace(records('Write to'));
  expect(await roundtrip(data, { connector, checks: ['echo', 'cut', 'interleaved'] })).toMatchObject({
    passed: true,
  });
});

test('euredact passes a round trip on our sets', async () => {
  expect(await roundtrip(OUT, { detector: python('euredact'), count: 30 })).toMatchObject({ passed: true });
});

test('DataFog leaks the same values by its spans and by its text', async () => {
  const [folder, chosen] = [scratchFolder(), { sets: ['gold-el', 'gold-en'] }];
  await run(OUT, { ...chosen, detector: 'datafog', python: PYTHON, out: `${folder}/spans` });
  await run(OUT, { ...chosen, detector: python('datafog'), out: `${folder}/text` });
  const { results } = await diff(OUT, `${folder}/spans`, `${folder}/text`, chosen);
  expect(results.flatMap(({ leaks }) => leaks.examples)).toEqual([]);
});

test.each([
  ['cloakwall', 'openai'],
  ['llm-redact', 'openai'],
  ['llm-redact', 'anthropic'],
])('%s is a gateway for %s', async (name, api) => {
  const [port, upstreamPort] = [await freePort(), await freePort()];
  const command = [
    'sh',
    packagePath('bench/systems/gateway.sh'),
    name,
    String(port),
    String(upstreamPort),
    scratchFolder(),
  ];
  const way = { gateway: `${await started(command, port)}/v1`, upstreamPort, api };
  for (const place of ['user', 'system', 'history', 'tool-result', 'tool-arguments'])
    expect([place, await masked({ ...way, place, concurrency: 2 })]).toEqual([place, [EMAIL]]);
  const checks = ['echo', 'cut', 'interleaved', 'tool-arguments'];
  expect(await roundtrip(workspace(records('Write to')).data, { ...way, checks })).toMatchObject({
    passed: true,
  });
});

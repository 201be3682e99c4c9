import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../../core/package.ts';
import { pagida } from '../../support/cli.ts';
import { found, readPredictions, workspace } from './support.ts';

const ROOT = packagePath('');
const NPM_TOOLS = packagePath('.cache/npm-detectors');
const NPM_PINS = ['openredaction@1.1.5', 'compromise@14.21.0'];
// Torch and a model are large, so this part is asked for by name.
const HUGGINGFACE = Boolean(process.env.PAGIDA_CHECK_HUGGINGFACE);

const EMAIL = 'alice.wood@example.net';
// openredaction skips example domains, and Presidio this one.
const OTHER_EMAIL = 'alice.wood@post.invalid';
// The emoji move every later offset unless the adapter's unit is right.
const RECORDS = [
  `😀😀 Η αίτηση ήρθε.\u2028 I spoke to (Alice Wood), whose email is ${EMAIL} now.`,
  '',
  ' \n',
  `Αίτηση της Ελένης Ράπτη, ΑΦΜ 123456783. 😀 Her email is ${OTHER_EMAIL} now.`,
].map((text, index) => ({ id: `doc/${index}`, lang: 'en', text, spans: [] }));

function runAdapter(args, { records = RECORDS, cwd = ROOT, env = {} } = {}) {
  const { data, out } = workspace(records);
  const { status, stderr } = pagida(['run', data, '--out', out, '--timeout', '600', '--detector', ...args], {
    cwd,
    env: { ...process.env, NODE_PATH: '', PAGIDA_PYTHON: '', ...env },
  });
  return { status, stderr, out };
}

beforeAll(() => {
  const quietly = { cwd: ROOT, maxBuffer: 1 << 28 };
  execFileSync('sh', ['adapters/setup.sh', ...(HUGGINGFACE ? ['--huggingface'] : [])], quietly);
  const install = ['install', '--prefix', NPM_TOOLS, '--save-exact', '--ignore-scripts', '--no-audit'];
  execFileSync('npm', [...install, ...NPM_PINS], quietly);
});

test.each([
  [['presidio'], ROOT, ['PERSON Alice Wood', `EMAIL_ADDRESS ${EMAIL}`]],
  [['presidio', '--option', 'model=xx_ent_wiki_sm', '--send', 'nfd'], ROOT, ['PERSON Alice Wood']],
  [['datafog'], ROOT, [`EMAIL ${EMAIL}`]],
  [['openredaction'], NPM_TOOLS, [`EMAIL ${OTHER_EMAIL}`]],
  [['compromise'], NPM_TOOLS, ['PERSON Alice Wood', `EMAIL ${EMAIL}`]],
])('%j finds what it is made for', (args, cwd, spans) => {
  const { status, stderr, out } = runAdapter(args, { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(found(RECORDS, out).flat()).toEqual(expect.arrayContaining(spans));
  const version = expect.stringMatching(/^\d+\.\d+/);
  expect(readPredictions(out).detector).toMatchObject({ name: args[0], version, timing: 'detector' });
});

test('presidio switches on the recognizers and phone regions that it is asked for', () => {
  const records = [{ id: 'a', lang: 'en', text: 'NINO AB 12 34 56 C, phone 22 123456.', spans: [] }];
  const foundWith = (...options) =>
    found(records, runAdapter(['presidio', ...options], { records }).out).flat();
  const wanted = ['UK_NINO AB 12 34 56 C', 'PHONE_NUMBER 22 123456'];
  expect(foundWith().filter((span) => wanted.includes(span))).toEqual([]);
  expect(foundWith('--option', 'recognizers=all', '--option', 'phone-regions=CY')).toEqual(
    expect.arrayContaining(wanted),
  );
  expect(runAdapter(['presidio', '--option', 'recognizers=xx']).stderr).toContain('UkNinoRecognizer');
});

/** Python loads this before the adapter. It notes and stops each look-up, connection and pip run. */
function offline() {
  const { folder } = workspace([]);
  const log = join(folder, 'calls');
  writeFileSync(
    join(folder, 'sitecustomize.py'),
    `import sys
log = open(${JSON.stringify(log)}, "w", buffering=1)
def refuse(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect") or (event == "subprocess.Popen" and "pip" in arguments[1]):
        print(event, arguments, file=log)
        raise OSError("offline")
sys.addaudithook(refuse)
`,
  );
  const env = { PYTHONPATH: folder, TLDEXTRACT_CACHE: join(folder, 'suffixes') };
  return { env, calls: () => readFileSync(log, 'utf8') };
}

test.each([
  [['presidio'], 0, ''],
  [['presidio', '--option', 'model=en_core_web_sm'], 3, 'spacy download en_core_web_sm'],
  [['datafog'], 0, ''],
])('%j makes no network call', (args, status, advice) => {
  const { env, calls } = offline();
  expect(runAdapter(args, { env })).toMatchObject({ status, stderr: expect.stringContaining(advice) });
  expect(calls()).toBe('');
});

test.each([
  ['presidio', 'adapters/setup.sh'],
  ['datafog', 'adapters/setup.sh'],
  ['huggingface --option model=any', 'setup.sh --huggingface'],
  ...NPM_PINS.map((pin) => [pin.split('@')[0], `npm install --save-dev ${pin}`]),
])('a missing %s gets the command that installs it', (args, command) => {
  const { folder } = workspace([]);
  execFileSync('python3', ['-m', 'venv', '--without-pip', join(folder, 'bare')]);
  const env = { PAGIDA_PYTHON: join(folder, 'bare/bin/python') };
  const { status, stderr, out } = runAdapter(args.split(' '), { cwd: folder, env });
  expect({ status, stderr }).toEqual({ status: 3, stderr: expect.stringContaining(command) });
  expect(existsSync(out)).toBe(false);
});

test.runIf(HUGGINGFACE)('huggingface reads a long text to its end, and then needs no network', () => {
  const sentence = '😀 The report was late again, so we all waited for Alice Wood to arrive. ';
  const records = [...RECORDS, { id: 'long', text: sentence.repeat(100), spans: [] }];
  const args = ['huggingface', '--option', 'model=dslim/bert-base-NER'];
  const { status, stderr, out } = runAdapter(args, { records });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(found(records, out).at(-1)).toEqual(Array(100).fill('PER Alice Wood'));
  expect(readPredictions(out).detector.meta.revision).toMatch(/^[\da-f]{40}$/);

  const { env, calls } = offline();
  expect(runAdapter(args, { env }).status).toBe(0);
  expect(calls()).toBe('');
});

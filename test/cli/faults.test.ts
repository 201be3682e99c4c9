import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { generate, verify } from '../../index.ts';
import { CLI, pagida } from '../support/cli.ts';
import { jsonl, scratchFolder } from '../support/scratch.ts';

const ENDLESS = ['--family', 'check-digit', '--count', '50000000', '--jobs', '2'];
// Root may write anywhere, until it gives that up.
const WITHOUT_PRIVILEGE =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
const canLackPrivilege = () =>
  WITHOUT_PRIVILEGE.length === 0 ||
  spawnSync('setpriv', [...WITHOUT_PRIVILEGE.slice(1), 'true']).status === 0;
const stagings = (out) => readdirSync(out).filter((name) => name.startsWith('.pagida-build'));

async function previousOutput() {
  const { out } = await generate({ out: scratchFolder(), families: ['check-digit'], count: 20 });
  const expectWhole = async () =>
    expect(await verify(out)).toMatchObject({ ok: true, manifest: { recipe: { count: 20 } } });
  return { out, expectWhole };
}

/** A build that is under way, and a way to stop it. */
async function startBuild(out) {
  const child = spawn(process.execPath, [CLI, 'generate', '--out', out, ...ENDLESS]);
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const closed = once(child, 'close');
  while (child.exitCode === null && !stagings(out).some((name) => readdirSync(`${out}/${name}`).length > 0))
    await pause(20);
  return async (signal) => {
    child.kill(signal);
    const [status] = await closed;
    return { status, stderr };
  };
}

describe.skipIf(process.platform === 'win32')('the previous output stays whole', () => {
  it('through a second build and Ctrl-C', async () => {
    const { out, expectWhole } = await previousOutput();
    const stop = await startBuild(out);
    const second = await generate({ out, families: ['check-digit'] }).catch((error) => error);
    expect(await stop('SIGINT')).toEqual({
      status: 130,
      stderr: 'interrupted: the previous output is as it was\n',
    });
    expect(second.message).toContain('another build');
    expect(stagings(out)).toEqual([]);
    await expectWhole();
  });

  it('through a kill, whose leavings the next build clears', async () => {
    const { out, expectWhole } = await previousOutput();
    await (await startBuild(out))('SIGKILL');
    await expectWhole();
    expect(stagings(out)).toHaveLength(1);
    await generate({ out, families: ['check-digit'], count: 5 });
    expect(stagings(out)).toEqual([]);
  });

  it('when a write fails half way, as on a full disk', async () => {
    const { out, expectWhole } = await previousOutput();
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 200; exec "$@"',
      'sh',
      process.execPath,
      CLI,
      'generate',
      '--out',
      out,
      ...ENDLESS,
    ];
    const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, `error: ${out}: the file is larger than this system allows\n`]);
    expect(stagings(out)).toEqual([]);
    await expectWhole();
  });

  it.runIf(canLackPrivilege())('in a folder that may not be written', async () => {
    const { out, expectWhole } = await previousOutput();
    chmodSync(out, 0o555);
    const command = [...WITHOUT_PRIVILEGE, process.execPath, CLI, 'generate', '--out', out];
    const { status, stderr } = spawnSync(command[0], command.slice(1), { encoding: 'utf8' });
    chmodSync(out, 0o755);
    expect([status, stderr]).toEqual([
      2,
      `error: ${out}: permission denied; choose a path that you may use\n`,
    ]);
    await expectWhole();
  });

  it('and a closed pipe is no error', () => {
    const script = '"$@" show --family check-digit --count 3000 | head -n 1';
    const { stdout, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], {
      encoding: 'utf8',
    });
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^negative\/check-digit\/1 /), '']);
  });
});

describe.skipIf(process.platform === 'win32')('a verdict', () => {
  /** Enough to overflow a pipe many times, with the only fault in the last document. */
  function lateFault() {
    const name = { start: 0, end: 4, type: 'NAME' };
    const sound = Array.from({ length: 8000 }, (_, id) => ({
      id,
      text: 'Anna came.'.repeat(9),
      spans: [name],
    }));
    const answers = sound.map(({ id }) => ({ id, spans: [name, { start: 5, end: 9, type: 'NAME' }] }));
    const last = { id: 'last', text: 'Anna', spans: [name] };
    return scratchFolder({
      'data.jsonl': jsonl([...sound, last]),
      'faulty.jsonl': jsonl([...sound, { ...last, text: 'An' }]),
      'answers.jsonl': jsonl([...answers, { id: 'last', spans: [] }]),
      'gate.yaml': 'rules: [{ figure: leak.recall, min: 1 }]',
    });
  }

  it.each([
    'score data.jsonl answers.jsonl --gate-file gate.yaml --errors -',
    'audit faulty.jsonl --sound -',
  ])('of %s covers all the data, though its reader leaves early', (line) => {
    const script = `{ "$@" ${line} 2>/dev/null; echo $? >&2; } | head -n 1`;
    const { stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], {
      cwd: lateFault(),
      encoding: 'utf8',
    });
    expect(stderr).toBe('1\n');
  });

  it('is not given after Ctrl-C', async () => {
    const cwd = lateFault();
    const child = spawn(process.execPath, [CLI, 'score', 'data.jsonl', 'answers.jsonl', '--errors', '-'], {
      cwd,
    });
    const said = text(child.stderr);
    // It cannot finish while its output is unread.
    await once(child.stdout, 'readable');
    child.kill('SIGINT');
    await pause(100);
    child.stdout.on('data', () => {}).resume();
    expect([(await once(child, 'close'))[0], await said]).toEqual([130, 'interrupted: there is no result\n']);
  });
});

it.skipIf(process.platform === 'win32')('ends at a signal while its input is silent', async () => {
  const child = spawn(process.execPath, [CLI, 'audit', '-', '--sound', '-']);
  const said = text(child.stderr);
  child.stdin.write(jsonl([{ text: 'a'.repeat(300_000), spans: [] }]));
  await once(child.stdout, 'data');
  child.kill('SIGTERM');
  expect([(await once(child, 'close'))[1], await said]).toEqual([
    'SIGTERM',
    expect.stringMatching(/^interrupted.*\n$/),
  ]);
});

describe('bad usage gets one line and exit 2', () => {
  it.each([
    [['--count', '1e3'], 'whole number'],
    [['--seed', ''], 'seed: give any text that is not empty'],
    [['--set', 'negatives'], 'did you mean "negative"'],
    [['--out', 'file/out'], 'a part of this path is a file'],
  ])('generate %j', (flags, message) => {
    const cwd = scratchFolder({ file: '' });
    const { status, stdout, stderr } = pagida(['generate', ...flags], { cwd });
    expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([
      2,
      '',
      [expect.stringContaining(message)],
    ]);
    expect(readdirSync(cwd)).toEqual(['file']);
  });
});

it("shows a user's text as text, in colour when asked", () => {
  const path = `${scratchFolder()}/data.jsonl`;
  writeFileSync(
    path,
    JSON.stringify({ text: '😀 Άννα \x1b[2J', spans: [{ start: 2, end: 6, type: 'NAME' }] }),
  );
  const { stdout } = pagida(['show', path], { env: { ...process.env, FORCE_COLOR: '1' } });
  expect(stdout).toContain('😀 \x1b[1;32m⟦Άννα|NAME⟧\x1b[0m \\u001b[2J');
});

it('loads nothing heavy for --help', () => {
  const { stdout, stderr } = pagida(['--help'], { env: { ...process.env, NODE_DEBUG: 'esm' } });
  expect(stdout).toContain('generate');
  expect(new Set(stderr.match(/(?<=node_modules\/)[@\w-]+/g))).toEqual(new Set(['commander']));
});

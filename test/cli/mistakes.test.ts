import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { audit, calibrate, convert, generate, report, run, score, show } from '../../index.ts';
import { pagida } from '../support/cli.ts';
import { jsonl, scratchFolder } from '../support/scratch.ts';

function project() {
  const spans = [{ start: 0, end: 4, type: 'NAME' }];
  const answers = ['a', 'b'].map((id) => ({ id, spans, ms: 2500 }));
  const cwd = scratchFolder({
    'data.jsonl': jsonl(['a', 'b'].map((id) => ({ id, text: 'Anna came.', spans }))),
    'all.jsonl': jsonl([{ detector: { name: 'slow' } }, ...answers]),
    'half.jsonl': jsonl(answers.slice(0, 1)),
    'recipe.yaml': 'set: [negative]',
  });
  return { cwd, data: `${cwd}/data.jsonl`, predictions: `${cwd}/all.jsonl`, out: `${cwd}/written` };
}

it.each([
  ['score all.jsonl data.jsonl', 2, 'all.jsonl:1: this is a predictions file'],
  ['score data.jsonl half.jsonl', 2, '(answers there: 1); finish the run with --resume'],
  ['score data.jsonl all.jsonl --gate-file -', 2, 'stdin: this file is empty'],
  ['verify ot', 2, 'ot: no such folder'],
  ['verify data.jsonl', 2, 'data.jsonl: this is a file'],
  ['generate --config recipe.yaml', 2, 'recipe.yaml:1: unknown key "set"; did you mean "sets"?'],
  [
    'run data.jsonl --out p.jsonl no-such-detector',
    3,
    'the detector failed: "no-such-detector" cannot be started',
  ],
])('pagida %s says what to do', (line, status, message) => {
  const result = pagida(line.split(' '), { cwd: project().cwd, input: '' });
  expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(message)]);
});

it('marks in the help the flags that are required, and no others', () => {
  expect(pagida(['retire', '--help']).stdout.match(/--\S+(?= <\w+> +required: )/g)).toEqual(['--reason']);
});

it("gives a slow detector's rate as a fraction", () => {
  expect(pagida(['score', 'data.jsonl', 'all.jsonl', '--full'], { cwd: project().cwd }).stdout).toMatch(
    /0\.4\s+documents/,
  );
});

it('tells of changed line ends, and of the sets that a build removes', async () => {
  const { out } = await generate({ out: project().out, sets: ['twins', 'arguable'], count: 2 });
  const file = `${out}/twins/main.jsonl`;
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('\n', '\r\n'));
  expect(pagida(['verify', out]).stdout).toContain('its line ends are CRLF');
  const { notes } = await generate({ out, sets: ['twins'], count: 2 });
  expect(notes).toEqual(['this build replaced one that also had arguable']);
});

describe('the library', () => {
  it.each([
    ['gateFile', ({ data, predictions }) => score(data, predictions, { gatefile: 'gate.yaml' })],
    ['gateFile', ({ data, predictions }) => score(data, predictions, { gate: 'gate.yaml' })],
    ['gateFile', ({ data, predictions }) => report(data, predictions, { gate_file: 'gate.yaml' })],
    ['minRecall', ({ data, predictions }) => calibrate(data, predictions, { minrecall: 0.9 })],
    ['sets', ({ data, out }) => run(data, { out, detector: 'rules', set: 'data' })],
    ['splits', ({ data, out }) => convert(data, { out, to: 'spacy', split: 'holdout' })],
    ['out', ({ data }) => convert(data, { to: 'spacy' })],
  ])('points to "%s"', async (option, call) => {
    await expect(call(project())).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(`"${option}"|^${option}: `),
    });
  });

  it.each(['', null, 'bytes'])('refuses to score with the unit of offsets %j', async (offsets) => {
    const { data, predictions } = project();
    await expect(score(data, predictions, { offsets })).rejects.toThrow('unknown unit of offsets');
  });

  it('takes one object of options for several functions', async () => {
    const { data, predictions, out } = project();
    const options = {
      out,
      to: 'spacy',
      detector: 'rules',
      minRecall: 0.5,
      gate: false,
      set: 'x',
      sets: ['data'],
    };
    expect((await score(data, predictions, options)).results[0].documents).toBe(2);
    expect((await convert(data, options)).documents).toBe(2);
  });

  it('takes one name for a list of names, and no names for all', async () => {
    const { data, predictions } = project();
    expect((await audit(data, { sets: 'data' })).documents).toBe(2);
    expect((await score(data, predictions, { types: 'NAME' })).scope.types).toEqual(['NAME']);
    expect((await show({ data, families: [] })).documents).toHaveLength(2);
  });

  it.each([score, calibrate, report])('stops scoring at a signal', async (work) => {
    const { data, predictions } = project();
    await expect(work(data, predictions, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
  });
});

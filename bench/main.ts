// `npm run bench` measures CPU time and then wall time. `npm run bench -- NAME` runs one of floors, others, wall, start and scale.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../core/package.ts';
import { prepareInputs, writeLongDocument } from './inputs.ts';

interface Measure {
  cpu: number;
  wall: number;
  megabytes: number;
  output: string;
}

const ROUNDS = 5;
const DOCUMENTS = 40_000;
const [FEW, MANY] = [20_000, 100_000];
const FIRST_RELEASE = 'b57f022';
const PYTHON = packagePath('.cache/readers/bin/python');
const pagida = (...args: string[]): string[] => [process.execPath, packagePath('dist/cli/main.js'), ...args];
const floor = (...args: string[]): string[] => [
  process.execPath,
  '--expose-gc',
  packagePath('dist/bench/floors.js'),
  ...args,
];
const other = (...args: string[]): string[] => [PYTHON, packagePath('bench/others.py'), ...args];

const folder = mkdtempSync(join(tmpdir(), 'pagida-bench-'));
const [dataset, scrap] = [join(folder, 'gold'), join(folder, 'scrap')];
const generate = (count: number, jobs: number, out = scrap): string[] =>
  pagida('generate', '--set', 'gold-el', '--count', `${count}`, '--jobs', `${jobs}`, '--out', out);

function measure(command: readonly string[]): Measure {
  // No program pays for removing what the one before it wrote.
  rmSync(scrap, { recursive: true, force: true });
  const env = { ...process.env, TQDM_DISABLE: '1', PYTHONWARNINGS: 'ignore' };
  return JSON.parse(
    execFileSync(PYTHON, [packagePath('bench/measure.py'), ...command], {
      encoding: 'utf8',
      env,
      stdio: 'pipe',
    }),
  ) as Measure;
}

/** The commands take turns, so that a busy minute slows them alike. Each keeps the median of its runs. */
function sideBySide<Name extends string>(commands: Record<Name, string[]>): Record<Name, Measure> {
  const rounds = Array.from({ length: ROUNDS }, () => Object.values<string[]>(commands).map(measure));
  const medians = Object.keys(commands).map((name, index) => {
    const runs = rounds.map((round) => round[index] as Measure);
    const median = (of: (run: Measure) => number): number =>
      runs.map(of).sort((a, b) => a - b)[ROUNDS >> 1] as number;
    const output = median((run) => Number(run.output.trim().split('\n').at(-1)));
    return [
      name,
      {
        cpu: median((run) => run.cpu),
        wall: median((run) => run.wall),
        megabytes: median((run) => run.megabytes),
        output,
      },
    ];
  });
  return Object.fromEntries(medians) as Record<Name, Measure>;
}

function row(what: string, ours: number, theirs: number, unit: string, ratio = ours / theirs): void {
  console.log(
    `| ${what} | ${ours.toFixed(2)} ${unit} | ${theirs.toFixed(2)} ${unit} | ${ratio.toFixed(2)} |`,
  );
}

/** The CPU seconds of each command and of its floor, on so many documents. */
async function againstFloors(count: number): Promise<Record<string, [ours: number, floor: number]>> {
  measure(generate(count, 2, dataset));
  const { data, predictions } = await prepareInputs(dataset, folder);
  const taken = sideBySide({
    generate: generate(count, 1),
    write: floor('write', data, scrap),
    score: pagida('score', dataset, predictions, '--json'),
    scoreBare: pagida('score', data, predictions, '--json'),
    read: floor('read', data, predictions),
  });
  return {
    '`generate`': [taken.generate.cpu, Number(taken.write.output)],
    '`score`': [taken.score.cpu, taken.read.cpu],
    '`score`, with no manifest': [taken.scoreBare.cpu, taken.read.cpu],
  };
}

/** Two sizes give a line. Its slope is the marginal cost, and where it meets no documents is the fixed one. */
async function floors(): Promise<void> {
  const [few, many] = [await againstFloors(FEW), await againstFloors(MANY)];
  console.log(
    '| Command | CPU time | The floor | Ratio | Fixed | For 1,000 more | The same, times the floor |\n|---|--:|--:|--:|--:|--:|--:|',
  );
  for (const [name, [ours, theirs]] of Object.entries(many)) {
    const [oursOnFew, theirsOnFew] = few[name] as [number, number];
    const slope = (ours - oursOnFew) / (MANY - FEW);
    const cells = [
      ...[ours, theirs].map((seconds) => `${seconds.toFixed(1)} s`),
      (ours / theirs).toFixed(1),
      `${(ours - slope * MANY).toFixed(1)} s`,
      `${(slope * 1e6).toFixed(0)} ms`,
      ((ours - oursOnFew) / (theirs - theirsOnFew)).toFixed(1),
    ];
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
}

async function others(): Promise<void> {
  measure(generate(DOCUMENTS, 2, dataset));
  const { data, predictions, goldTags, predictedTags, textBytes } = await prepareInputs(dataset, folder);
  const taken = sideBySide({
    generate: generate(DOCUMENTS, 1),
    presidio: other('presidio', `${DOCUMENTS}`, scrap),
    naive: floor('naive', '', scrap),
    score: pagida('score', dataset, predictions, '--json'),
    nervaluate: other('nervaluate', data, predictions),
    seqeval: other('seqeval', goldTags, predictedTags),
  });
  const ourRate = textBytes / 1e6 / taken.generate.cpu;
  const rateOf = ({ output, cpu }: Measure): number => Number(output) / 1e6 / cpu;
  console.log('| Measure | pagida | The other | Ratio |\n|---|---|---|---|');
  row('`generate`, times as fast as presidio-evaluator', ourRate, rateOf(taken.presidio), 'MB/s');
  row('`generate`, times as fast as a naive Faker loop', ourRate, rateOf(taken.naive), 'MB/s');
  for (const name of ['nervaluate', 'seqeval'] as const) {
    row(
      `\`score\`, times as fast as ${name}`,
      taken.score.cpu,
      taken[name].cpu,
      's',
      taken[name].cpu / taken.score.cpu,
    );
  }
}

/** These need an idle machine. */
function wall(): void {
  for (const count of [DOCUMENTS, 5 * DOCUMENTS]) {
    const { one, two } = sideBySide({ one: generate(count, 1), two: generate(count, 2) });
    row(`${count.toLocaleString('en')} documents, on one thread and on two`, one.wall, two.wall, 's');
  }
  const { release, help, node } = sideBySide({
    release: pagida('generate', '--out', scrap),
    help: pagida('--help'),
    node: [process.execPath, '-e', ''],
  });
  console.log(
    `The default release ${release.wall.toFixed(2)} s; --help ${help.wall.toFixed(2)} s; Node alone ${node.wall.toFixed(2)} s.`,
  );
}

/** Builds the first release from the history, once. */
function firstRelease(): string {
  const root = packagePath(`.cache/release-${FIRST_RELEASE}`);
  const cli = join(root, 'dist/cli/main.js');
  if (!existsSync(cli)) {
    rmSync(root, { recursive: true, force: true });
    execFileSync('git', ['clone', '--quiet', '--no-checkout', packagePath('.'), root]);
    execFileSync('git', ['checkout', '--quiet', FIRST_RELEASE], { cwd: root });
    execFileSync('npm', ['ci', '--no-audit'], { cwd: root, stdio: 'pipe' });
  }
  return cli;
}

function start(): void {
  const args = ['generate', '--count', '10', '--out', scrap];
  const { now, first } = sideBySide({
    now: pagida(...args),
    first: [process.execPath, firstRelease(), ...args],
  });
  row('`generate --count 10`, times release 0.1.0', now.cpu, first.cpu, 's');
}

function scale(): void {
  const predictions = join(folder, 'predictions.jsonl');
  console.log('| Command | Documents | CPU time | Peak memory |\n|---|---|---|---|');
  const report = (name: string, count: number, command: readonly string[]): void => {
    const { cpu: seconds, megabytes } = measure(command);
    console.log(
      `| \`${name}\` | ${count.toLocaleString('en')} | ${seconds.toFixed(1)} s | ${megabytes.toFixed(0)} MB |`,
    );
  };
  for (const count of [DOCUMENTS / 2, 5 * DOCUMENTS]) report('generate', count, generate(count, 1));
  for (const count of [DOCUMENTS / 2, 5 * DOCUMENTS]) {
    measure(generate(count, 2, dataset));
    report('verify', count, pagida('verify', dataset, '--jobs', '1'));
    report('audit', count, pagida('audit', dataset));
    report('convert', count, pagida('convert', dataset, '--to', 'spacy', '--out', scrap));
    report(
      'run',
      count,
      pagida('run', dataset, '--detector', 'everything', '--out', predictions, '--overwrite'),
    );
    report('score', count, pagida('score', dataset, predictions, '--json'));
  }
  report('score', 1, pagida('score', ...writeLongDocument(folder), '--json'));
}

try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  const asked = process.argv.length > 2 ? process.argv.slice(2) : ['floors', 'others', 'wall', 'start'];
  for (const [name, part] of Object.entries({ floors, others, wall, start, scale }))
    if (asked.includes(name)) await part();
} finally {
  rmSync(folder, { recursive: true, force: true });
}

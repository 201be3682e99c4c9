import { describe, expect, it } from 'vitest';
import { chunkedDocument, document, greekName, identifier, nearMiss } from '../../../arbitraries.ts';
import {
  audit,
  calibrate,
  convert,
  generate,
  InputError,
  list,
  report,
  retire,
  run,
  score,
  show,
  transliterate,
  validate,
  verify,
} from '../../../index.ts';
import { jsonl, scratchFolder } from '../../support/scratch.ts';

const DOCUMENTS = ['Anna', 'Nora'].map((text) => ({
  id: text,
  text,
  spans: [{ start: 0, end: 4, type: 'NAME' }],
}));
const ANSWERS = DOCUMENTS.map(({ id, spans }) => ({ id, spans: [{ ...spans[0], score: 0.4 }] }));
const JUNK = [Symbol('junk'), 5n, Number.NaN, [Symbol('junk')]];

const RECIPE =
  'edition seed sets families count perFamily ranges packs shard retired config makers validators';
const DATA = 'sets splits from onProgress signal';
const SCORING = `${DATA} method types labels threshold offsets tiers`;

/** Each function with arguments that are right, and the names of its options. */
function calls() {
  const folder = scratchFolder({ 'data.jsonl': jsonl(DOCUMENTS), 'answers.jsonl': jsonl(ANSWERS) });
  const [data, answers, out] = ['data.jsonl', 'answers.jsonl', 'new'].map((name) => `${folder}/${name}`);
  return {
    generate: [
      generate,
      [{ out, count: 1, families: ['plain'] }],
      `${RECIPE} out unretire jobs onProgress signal`,
    ],
    list: [list, [{}], RECIPE],
    show: [show, [{ count: 1 }], `${RECIPE} data template split`],
    verify: [verify, [out, {}], 'strict makers validators jobs onProgress signal'],
    retire: [retire, ['id', { out, reason: 'why' }], 'reason out config fixture makers validators jobs'],
    audit: [audit, [data, {}], `${DATA} sound validators`],
    convert: [convert, [data, { to: 'spacy', out }], `${DATA} to out labels`],
    run: [
      run,
      [data, { detector: 'rules', out }],
      `${DATA} detector options python out resume overwrite shard timeout meta send offsets`,
    ],
    score: [score, [data, answers, {}], `${SCORING} gate gateFile baseline errors onMistake`],
    calibrate: [calibrate, [data, answers, {}], `${SCORING} minPrecision minRecall`],
    report: [report, [data, answers, {}], `${SCORING} gate gateFile baseline out format includeText`],
    document: [document, [{}], 'sets families packs form'],
    chunkedDocument: [chunkedDocument, [{}], 'sets form'],
    greekName: [greekName, [{}], 'case gender script letters'],
  };
}

async function errorOf(call, ...args) {
  try {
    await call(...args);
  } catch (error) {
    return error;
  }
}

describe.each(
  'generate list show verify retire audit convert run score calibrate report document chunkedDocument greekName'.split(
    ' ',
  ),
)('%s', (name) => {
  it('names each option that is mistyped', async () => {
    const [call, args, options] = calls()[name];
    for (const option of options.split(' ')) {
      for (const junk of JUNK) {
        const error = await errorOf(call, ...args.with(-1, { ...args.at(-1), [option]: junk }));
        expect(error, option).toBeInstanceOf(InputError);
        expect(error.message).toMatch(new RegExp(`^${option}\\b`));
      }
    }
  });

  it('refuses each argument that is mistyped', async () => {
    const [call, args] = calls()[name];
    for (const index of args.keys()) {
      for (const junk of [...JUNK, null, true, 'a\0b'])
        expect(await errorOf(call, ...args.with(index, junk)), `${index}`).toBeInstanceOf(InputError);
    }
  });
});

it.each([
  retire,
  audit,
  convert,
  run,
  score,
  calibrate,
  report,
  identifier,
  nearMiss,
  transliterate,
  validate,
])('%o refuses a call with missing arguments', async (call) => {
  for (const args of [[], [5], [Symbol('junk')]])
    expect(await errorOf(call, ...args)).toBeInstanceOf(InputError);
});

it.each([
  [convert, 'to'],
  [(data) => run(data, { out: 'x' }), 'detector'],
  [retire, 'reason'],
])('%o names the option that it cannot do without', async (call, option) => {
  expect((await errorOf(call, 'data')).message).toMatch(new RegExp(`^${option}: `));
});

describe('a shared object of options', () => {
  it.each([
    ['treshold', 'threshold'],
    ['basline', 'baseline'],
    ['gate_file', 'gateFile'],
    ['gatefile', 'gateFile'],
    ['set', 'sets'],
    ['tpyes', 'types'],
    ['gat', 'gate'],
    ['metod', 'method'],
    ['minRecal', 'minRecall'],
    ['timeuot', 'timeout'],
  ])('is refused by all five commands if it holds %s', async (slip, meant) => {
    for (const name of ['run', 'score', 'calibrate', 'report', 'convert']) {
      const [call, args] = calls()[name];
      const error = await errorOf(call, ...args.with(-1, { ...args.at(-1), [slip]: 0.5 }));
      expect(error.message).toContain(`unknown option "${slip}"; did you mean "${meant}"?`);
    }
  });

  it("may hold other commands' keys and the caller's own", async () => {
    const own = {
      seed: 1,
      date: 1,
      data: 1,
      name: 1,
      rate: 1,
      url: 1,
      label: 'nightly',
      labels: {},
      treshold: undefined,
    };
    const result = await score(DOCUMENTS, ANSWERS, {
      ...own,
      detector: 'rules',
      to: 'spacy',
      threshold: 0.5,
    });
    expect(result.results[0].leak).toMatchObject({ gold: 2, found: 0 });
  });
});

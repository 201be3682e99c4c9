import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { greekName } from '../../arbitraries.ts';
import { packagePath } from '../../core/package.ts';
import { BUGS } from '../../examples/pseudonymiser/pseudonymiser.js';
import { roundtrip } from '../../index.ts';
import { casesOfName } from '../../language/greek/name-cases.ts';
import { pagida } from '../support/cli.ts';
import { OUT } from '../support/release.ts';
import { jsonl, scratchFile } from '../support/scratch.ts';
import { serve, serveGateway } from '../support/servers.ts';

const EXAMPLE = [process.execPath, packagePath('examples/pseudonymiser/main.js')];

function dataOf(...pairs) {
  const records = pairs.map((names) => {
    const text = `Ήρθε ο ${names[0]}, και μετά "η ${names[1]}".`;
    const spans = names.map((name, index) => ({
      start: text.indexOf(name),
      end: text.indexOf(name) + name.length,
      type: 'NAME',
      person: `p${index}`,
    }));
    return { lang: 'el', text, spans };
  });
  return scratchFile('a.jsonl', jsonl(records));
}

const two = () => dataOf(['Νίκος Ράπτης', 'Ελένη Βλάχου'], ['Κώστας Λύκος', 'Μαρία Σπανού']);
const failed = ({ checks }) => checks.filter(({ passed }) => !passed).map(({ check }) => check);

describe('the example', () => {
  it('passes on our own sets, and with --inflection on plain names', async () => {
    const { status, stdout } = pagida(['roundtrip', OUT, '--count', '60', '--', ...EXAMPLE]);
    expect([status, stdout]).toEqual([0, expect.not.stringContaining('not tried')]);
    expect(await roundtrip(two(), { detector: EXAMPLE, inflection: true })).toMatchObject({
      passed: true,
      values: { reinflected: 6 },
    });
  });

  it.each(Object.keys(BUGS))('fails the check %s with its bug', async (bug) => {
    const result = await roundtrip(two(), { detector: [...EXAMPLE, '--bug', bug], inflection: true });
    expect([result.passed, failed(result)]).toEqual([
      false,
      ['echo', 'reorder', 'other-session'].includes(bug) ? expect.arrayContaining([bug]) : [bug],
    ]);
  });

  it('shows what was sent, said and given back, and lets a wrong case pass unless asked', () => {
    const run = (...flags) => pagida(['roundtrip', two(), ...flags, '--', ...EXAMPLE, '--bug', 'greek-case']);
    expect([run().status, run('--inflection')]).toMatchObject([
      0,
      {
        status: 1,
        stdout: expect.stringMatching(
          /sent: .*ο Νίκος Ράπτης.*model said: .*του \[NAME_1\].*came back: .*του Νίκος Ράπτης/s,
        ),
      },
    ]);
  });
});

describe('a value', () => {
  const system = (restore) => ({
    mask: ({ text }) => text.replace('Νίκος Ράπτης', '[A_1]').replace('Ελένη Βλάχου', '[A_2]'),
    restore: ({ chunks }) => restore(chunks.join('')).replaceAll('[A_2]', 'Ελένη Βλάχου'),
  });
  const echo = (restore) =>
    roundtrip(dataOf(['Νίκος Ράπτης', 'Ελένη Βλάχου']), { detector: system(restore), checks: ['echo'] });

  it.each([
    ['Νίκος Ράπτης', 'identical', true],
    ['Νίκου Ράπτη', 'wrong-case', true],
    ['[A_1]', 'unrestored', false],
    ['Νίκος Ράπτ', 'damaged', false],
    ['ΝΙΚΟΣ ΡΑΠΤΗΣ', 'damaged', false],
    ['', 'damaged', false],
    ['Ελένη Βλάχου', 'wrong-person', false],
  ])('that comes back as %j is %s', async (value, fate, passed) => {
    const result = await echo((text) => text.replace('[A_1]', value));
    expect([result.values[fate], result.passed, result.checks[0].damagedTexts]).toEqual([
      fate === 'identical' ? 2 : 1,
      passed,
      0,
    ]);
  });

  it.each([(text) => text.replace('μετά', 'μετα'), (text) => text.slice(0, -1), (text) => `${text} ok`])(
    'does not make up for damage around it: %s',
    async (damage) => {
      expect(await echo((text) => damage(text).replace('[A_1]', 'Νίκος Ράπτης'))).toMatchObject({
        passed: false,
        values: { identical: 2 },
        checks: [{ damagedTexts: 1, example: { fault: 'damaged-text' } }],
      });
    },
  );
});

it.each([
  { gateway: 'none' },
  { detector: { mask: ({ text }) => text, restore: ({ chunks }) => chunks.join('') } },
])('does not pass a system that masks nothing', async (way) => {
  expect(await roundtrip(two(), way)).toMatchObject({ passed: false, masked: 0 });
});

it.each([
  ['process.exit(5)', 'exited with code 5'],
  ['console.log("ready"); setInterval(() => {}, 99)', 'is not an answer'],
  ['setInterval(() => {}, 99)', 'no answer for 1 s'],
])('stops with code 3 for a program that does %s', async (script, message) => {
  const failure = roundtrip(two(), { detector: [process.execPath, '-e', script], timeout: 1 });
  await expect(failure).rejects.toMatchObject({ exitCode: 3, message: expect.stringContaining(message) });
});

describe('with invented stand-ins', () => {
  const STAND_INS = { 'Νίκος Ράπτης': 'Φώτης Ζέρβας', 'Κώστας Λύκος': 'Θωμάς Μπέης' };
  const system = (restoreChunks) => {
    const names = new Map();
    return {
      mask({ session, text }) {
        const name = Object.keys(STAND_INS).find((each) => text.includes(each));
        names.set(session, name);
        return name ? text.replace(name, STAND_INS[name]) : text;
      },
      restore: ({ session, chunks }) =>
        restoreChunks(chunks, names.get(session), (text, name) =>
          name ? text.replaceAll(STAND_INS[name], name) : text,
        ),
    };
  };

  it.each([
    [(chunks, own, undo) => undo(chunks.join(''), own), []],
    [(chunks, own, undo) => chunks.map((chunk) => undo(chunk, own)).join(''), ['cut']],
    [
      (chunks, own, undo) => (own ? Object.keys(STAND_INS).reduce(undo, chunks.join('')) : chunks.join('')),
      ['other-session'],
    ],
  ])('every check is tried %#', async (restore, failing) => {
    const result = await roundtrip(two(), {
      detector: system(restore),
      checks: ['echo', 'cut', 'reorder', 'other-session'],
    });
    expect([failed(result), result.warnings]).toEqual([failing, []]);
  });
});

it("takes a woman's surname with a man's ending for damage, and either stress of a genitive for right", async () => {
  const detector = {
    mask: ({ text }) => text.replace('Ελένη Βλάχου', '[A_1]'),
    restore: ({ chunks }) => chunks.join('').replace('[A_1]', 'Ελένη Βλάχος'),
  };
  expect((await roundtrip(two(), { detector, checks: ['echo'] })).values.damaged).toBe(1);
  const cases = casesOfName('Αλέξανδρο Παπαδόπουλο');
  expect(
    ['Αλεξάνδρου Παπαδοπούλου', 'Αλέξανδρου Παπαδόπουλου'].map((form) => cases.isIn(form, 'gen')),
  ).toEqual([true, true]);
});

it('reaches a service that keeps no state, and is handed its mapping again', async () => {
  const { url } = await serve(({ text, map }) => {
    if (map) return { out: text.replace(/<N\d+>/g, (each) => map[each] ?? each) };
    const [name] = text.match(/(?<=ο )\S+ [^\s,]+/) ?? [];
    const placeholder = `<N${text.length}>`;
    return name
      ? { out: text.replace(name, placeholder), map: { [placeholder]: name } }
      : { out: text, map: {} };
  });
  const yaml = `url: ${url}\nrequest: { text: "{{text}}" }\nanswer: { masked: out, mapping: map }
restore: { url: "${url}", request: { text: "{{text}}", map: "{{mapping}}" }, answer: { text: out } }`;
  const { passed, checks } = await roundtrip(two(), { connector: scratchFile('a.yaml', yaml) });
  expect([passed, checks.map(({ check }) => check)]).toEqual([true, expect.not.arrayContaining(['cut'])]);
});

describe.each(['openai', 'anthropic'])('through a gateway for %s', (api) => {
  const mask = (body) => JSON.parse(JSON.stringify(body).replace(/Νίκος Ράπτης|Κώστας Λύκος/, '[NAME_1]'));
  const nameIn = (body) => /Νίκος Ράπτης|Κώστας Λύκος/.exec(JSON.stringify(body))?.[0] ?? '[NAME_1]';
  const checks = ['echo', 'cut', 'interleaved', 'other-session', 'tool-arguments'];

  /** Gathers the pieces under these keys into the first, and restores that. */
  const gathering = (keys) => (stream, body) => {
    const piece = new RegExp(`(?<="(?:${keys})":")(?:[^"\\\\]|\\\\.)+`, 'g');
    const whole = [(stream.match(piece) ?? []).join('').replaceAll('[NAME_1]', nameIn(body))];
    return stream.replace(piece, () => whole.pop() ?? '');
  };

  it.each([
    [gathering('content|text|arguments|partial_json'), []],
    [gathering('content|text'), ['tool-arguments']],
    [
      (stream, body) => stream.replaceAll('[NAME_1]', nameIn(body)),
      ['echo', 'cut', 'interleaved', 'tool-arguments'],
    ],
  ])('the reply is streamed in small cuts, as text and as arguments %#', async (restore, failing) => {
    expect(failed(await roundtrip(two(), { ...(await serveGateway(mask, restore)), api, checks }))).toEqual(
      failing,
    );
  });
});

it('knows each case of a drawn name from any other', () => {
  const names = fc.sample(greekName({ script: 'greek', letters: 'title' }), { seed: 16, numRuns: 400 });
  const known = names
    .map((name) => ({ ...name, cases: casesOfName(name.text, name.gender) }))
    .filter(({ cases }) => cases);
  expect(known.length).toBeGreaterThan(360);
  for (const { forms, cases, text, case: given } of known)
    expect([forms[given], Object.entries(forms).filter(([each, form]) => !cases.isIn(form, each))]).toEqual([
      text,
      [],
    ]);
  expect(casesOfName('Νίκος Ράπτης').isIn('Νίκου Ράπτης', 'gen')).toBe(false);
});

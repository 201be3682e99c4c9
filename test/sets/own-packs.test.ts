import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { packagePath } from '../../core/package.ts';
import { audit, convert, generate, list, report, score, show, TYPES, verify } from '../../index.ts';
import { pagida } from '../support/cli.ts';
import { readDataset } from '../support/release.ts';
import { jsonl, scratchFile, scratchFolder } from '../support/scratch.ts';

const STAFF = {
  set: 'gold-el',
  family: 'staff',
  schemes: { staff: { digits: 7, weights: [7, 6, 5, 4, 3, 2], mod: 10 } },
  types: { EMPLOYEE_ID: { pattern: 'E-#######', passes: ['staff'] }, JOB: { values: ['οδηγός', 'ταμίας'] } },
  baits: { shelf: { pattern: '#######', passes: ['staff'], mimics: 'EMPLOYEE_ID' } },
  templates: [
    {
      id: 'leave',
      text: '{{Ο a.name}} ({{a.employee-id}}), {{a.job}}, στο ράφι {{bait.shelf}}, {{digits 7}}.',
    },
  ],
};

const filesOf = (packs) => packs.map((pack) => scratchFile('pack.yaml', stringify(pack)));

async function built(packs, options = {}) {
  const out = scratchFolder();
  const result = await generate({
    out,
    packs: filesOf(packs),
    families: packs.map(({ family }) => family),
    count: 40,
    ...options,
  });
  return { ...result, documents: readDataset(out) };
}

const perfectly = (documents) => documents.map(({ id, spans }) => ({ id, spans }));

describe("a pack's types", () => {
  it('are listed, verified, scored, gated, converted and reported', async () => {
    const { out, manifest, documents } = await built([STAFF]);
    expect(manifest.types).toEqual([...TYPES, 'EMPLOYEE_ID', 'JOB']);
    expect(list({ packs: filesOf([STAFF]) }).types).toEqual(manifest.types);
    expect(await verify(out, { strict: true })).toMatchObject({ ok: true });
    const gateFile = { rules: [{ figure: 'exact.recall', min: 1, type: ['EMPLOYEE_ID', 'JOB'] }] };
    expect(await score(out, perfectly(documents), { gateFile })).toMatchObject({
      gate: { passed: true },
      unmapped: [],
    });
    const blind = documents.map(({ id, spans }) => ({ id, spans: spans.slice(0, 1) }));
    expect((await score(out, blind, { gate: true })).gate.passed).toBe(false);
    await convert(out, { to: 'conll', out: `${out}/x.conll` });
    expect(readFileSync(`${out}/x.conll`, 'utf8')).toContain('E\tB-EMPLOYEE_ID');
    await report(out, scratchFile('found.jsonl', jsonl(perfectly(documents))), { out: `${out}/x.md` });
    const page = readFileSync(`${out}/x.md`, 'utf8').replaceAll('\\', '');
    expect(page).toContain('this data adds only EMPLOYEE_ID and JOB');
    expect(page + readFileSync(`${out}/README.md`, 'utf8')).not.toContain('Diagnoses');
  });

  it('are audited from the copy of the pack, and are said to be unchecked without it', async () => {
    const { out, documents } = await built([STAFF]);
    expect(await audit(out)).toMatchObject({ ok: true, notes: [] });
    const file = `${out}/gold-el/main.jsonl`;
    const slipped = (text) => text.slice(0, -1) + ((Number(text.at(-1)) + 1) % 10);
    const [id, shelf] = [documents[0].spans[1].text, documents[1].baits[0].text];
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replaceAll(id, slipped(id)).replaceAll(shelf, slipped(shelf)),
    );
    expect((await audit(out)).faults).toMatchObject([
      { rule: 'validator', count: 1 },
      { rule: 'passes', count: 1 },
    ]);
    rmSync(`${out}/packs/pack.yaml`);
    expect(await audit(out)).toMatchObject({
      ok: true,
      notes: expect.arrayContaining([expect.stringContaining('not checked')]),
    });
  });

  it('count against a detector in the families of packs, and not in built-in ones, which never annotate them', async () => {
    const { out, documents } = await built([STAFF], { families: ['staff', 'employment'], sets: ['gold-el'] });
    const eager = documents.map(({ id }) => ({ id, spans: [{ start: 0, end: 1, type: 'JOB' }] }));
    const [{ byFamily }] = (await score(out, eager, { splits: ['main'] })).results;
    expect(Object.fromEntries(byFamily.map(({ family, exact }) => [family, exact.predicted]))).toMatchObject({
      employment: 0,
      staff: 20,
    });
  });

  it("serve another family, which may borrow a bait but cannot name the bait's scheme", async () => {
    const cargo = {
      ...STAFF,
      set: 'negative',
      lang: 'en',
      templates: [{ id: 'a', text: 'Shelf {{bait.shelf}}' }],
    };
    const other = {
      set: 'gold-en',
      family: 'other',
      templates: [{ id: 'a', text: '{{a.employee-id}} at {{bait.staff/shelf}}' }],
    };
    const { out } = await built([cargo, other]);
    expect(await audit(out)).toMatchObject({ ok: true });
    await expect(built([cargo, { ...other, baits: STAFF.baits }])).rejects.toThrow('unknown scheme "staff"');
  });
});

it.each([
  [
    { types: { EMPLOYEE_ID: { pattern: 'E-######', passes: ['staff'] }, JOB: STAFF.types.JOB } },
    'should pass staff, but no draw did',
  ],
  [
    { baits: { shelf: { pattern: '######', passes: ['staff'] } } },
    'should pass exactly staff, but no draw did',
  ],
  [
    {
      schemes: { ...STAFF.schemes, club: { digits: 16, luhn: true } },
      baits: { shelf: { pattern: '4###############', passes: ['club'] } },
    },
    'passed card as well',
  ],
])('refuses at load a scheme that a pattern cannot meet', (change, cause) => {
  expect(() => list({ packs: filesOf([{ ...STAFF, ...change }]) })).toThrow(cause);
});

describe('a pack that extends a family', () => {
  const [{ baits }] = list({ families: ['legal-citation'] }).families;
  const pack = {
    family: 'our-laws',
    extends: 'legal-citation',
    lang: 'el',
    baits: { circular: { pattern: 'ΕΓΚ-###' } },
    templates: [{ id: 'a', text: `Βλ. {{bait.${baits[0]}}} και {{bait.circular}}.` }],
  };

  it("keeps its own ids, carries the built-in's name, uses its baits and is chosen with it", async () => {
    const { out, documents } = await built([pack], { families: ['legal-citation'] });
    expect(documents.map(({ id }) => id).slice(0, 2)).toEqual([
      'negative/legal-citation/1',
      'negative/our-laws/1',
    ]);
    const families = documents
      .slice(1, 2)
      .flatMap((each) => [each, ...each.baits].map(({ family }) => family));
    expect(families).toEqual(['legal-citation', 'legal-citation', 'legal-citation']);
    expect((await show({ data: out, families: ['our-laws'], count: 1 })).documents).toEqual([documents[1]]);
  });
});

it("moves no byte of a built-in document, whatever a user's packs and code hold", {
  timeout: 60_000,
}, async () => {
  const plain = new Map((await built([], { count: 120 })).documents.map((each) => [each.id, each]));
  const families = list().families.filter(({ set }) => ['gold-el', 'negative'].includes(set));
  const pack = fc.record({
    built: fc.constantFrom(...families),
    name: fc.constantFrom('mine', 'extending', 'officialese'),
    digits: fc.integer({ min: 2, max: 13 }),
    type: fc.constantFrom('USERNAME', 'AGE', 'MOBILE', 'BADGE'),
  });
  const toPack = ({ built: { set, family }, name, digits, type }, index) => ({
    set,
    family: name === 'officialese' && index === 0 ? name : `${name}-${index}`,
    ...(name === 'extending' && family !== 'officialese' && { extends: family }),
    lang: 'el',
    schemes: { own: { digits, luhn: true } },
    types: { [type]: { pattern: '#'.repeat(digits), passes: ['own'] } },
    names: { surnames: ['Πιττάτζης'], given: { f: ['Ακριβή'] } },
    baits: { code: { maker: 'code' } },
    templates: [{ id: 'a', text: `${set === 'negative' ? 'Κωδικός' : '{{a.name}}'} {{bait.code}}` }],
  });
  const property = fc.asyncProperty(
    fc.array(pack, { minLength: 1, maxLength: 3 }),
    fc.integer({ min: 1, max: 3 }),
    async (drawn, mod) => {
      const code = {
        makers: { code: ({ random }) => random.pick('XYZ') },
        validators: { 'acme.any': (digits) => Number(digits) % mod === 0 },
      };
      const { out, documents } = await built(drawn.map(toPack), { count: 120, families: undefined, ...code });
      const shared = documents.filter(
        ({ id, template }) => plain.has(id) && !template.endsWith('/officialese/a'),
      );
      expect(shared.length).toBeGreaterThan(550);
      expect(shared).toEqual(shared.map(({ id }) => plain.get(id)));
      expect(await audit(out, code)).toMatchObject({ ok: true });
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 6 });
});

it("audits by a user's code a pack that has taken the name of a later built-in family", async () => {
  const pack = {
    family: 'officialese',
    lang: 'en',
    baits: { x: { pattern: 'X' } },
    templates: [{ id: 'a', text: '{{bait.x}} {{digits 3}}' }],
  };
  const { out } = await built([pack]);
  expect((await audit(out, { validators: { any: () => true } })).faults).toMatchObject([
    { rule: 'stray-number' },
  ]);
});

describe.each([1, 2])('in edition %i, a note', (edition) => {
  const notesOn = async (text, more) =>
    (
      await built([{ set: 'gold-el', family: 'mine', templates: [{ id: 'a', text }], ...more }], { edition })
    ).notes.join('\n');
  const lists = { who: ['Ράπτης', 'Λύκος'], town: ['Βόλος', 'Λάρισα'] };

  it('tells of a template that makes one text', async () => {
    expect(await notesOn('Καλημέρα.')).toMatch(/only one text.*gold-el\/mine\/a/);
    expect(await notesOn('[[Καλημέρα|Καλησπέρα]].')).not.toContain('only one text');
  });

  it('tells of capitalised words after a title', async () => {
    expect(await notesOn('Ήρθε ο [[κ.|κύριος]] {{list.who}}.', { lists })).toMatch(/Λύκος.*unannotated/);
    expect(await notesOn('{{Ο κ. a.surname}}, κύριε Πρόεδρε. {{list.town}}.', { lists })).not.toContain(
      'unannotated',
    );
  });
});

describe('--code', () => {
  const [pack, code] = ['yaml', 'mjs'].map((end) => packagePath(`examples/own-traps/asset-tags.${end}`));

  it('works for every command, and no command runs it unasked', () => {
    const cwd = scratchFolder({ 'code.mjs': `console.error('ran');\n${readFileSync(code, 'utf8')}` });
    const run = (line, ...more) => pagida([...line.split(' '), ...more], { cwd });
    const ran = { status: 0, stderr: expect.stringContaining('ran\n') };
    for (const command of ['generate --count 20 --family asset-tags', 'show', 'list'])
      expect(run(`${command} --code code.mjs --pack`, pack)).toMatchObject(ran);
    for (const line of ['verify', 'audit out', 'show out', 'show out --code code.mjs'])
      expect(run(line)).toMatchObject({ status: 0, stderr: '' });
    const retire = 'retire negative/asset-tags/3 --reason tuned';
    expect(run(retire)).toMatchObject({ status: 2, stderr: expect.stringContaining('--code') });
    for (const line of [retire, 'verify --strict', 'audit out'])
      expect(run(`${line} --code code.mjs`)).toMatchObject(ran);
  });

  it.each([
    ['export const maker = {}', 'exports neither'],
    ['export const makers = { a: 1 }', 'an object of functions'],
    ['export const = 1', 'cannot be loaded'],
    ['await 1; export const makers = {}', '"await" at its top level'],
    [
      "export const makers = { 'asset-tag': () => nothing }, validators = { 'acme.staff': () => true }",
      'the maker "asset-tag" failed: nothing is not defined',
    ],
    [
      "export const makers = { 'asset-tag': () => '7' }, validators = { 'acme.staff': async () => true }",
      'not with a promise',
    ],
  ])('names the fault of %s', (source, cause) => {
    const { status, stderr } = pagida(['show', '--pack', pack, '--code', scratchFile('code.mjs', source)]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*code\.mjs: [^\n]*\n$/)]);
    expect(stderr).toContain(cause);
  });
});

it.each([
  ['shipping', ['CREW_NUMBER'], ['imo', 'container', 'barcode', 'vessel']],
  ['special-categories', ['DIAGNOSIS', 'RELIGION', 'UNION_MEMBERSHIP'], ['illness', 'faith', 'union']],
  ['secrets', ['API_KEY', 'ACCESS_TOKEN', 'PASSWORD'], ['digest', 'placeholder', 'trace']],
])('the example %s builds with nothing to note, and verifies', async (name, types, kinds) => {
  const out = scratchFolder();
  const { notes } = await generate({ config: packagePath(`examples/packs/${name}/recipe.yaml`), out });
  const documents = readDataset(out);
  expect(notes).toEqual([]);
  expect(documents.flatMap(({ spans }) => spans.map(({ type }) => type))).toEqual(
    expect.arrayContaining(types),
  );
  expect(documents.flatMap(({ baits }) => baits.map(({ kind }) => kind))).toEqual(
    expect.arrayContaining(kinds),
  );
  expect([await verify(out, { strict: true }), await audit(out)]).toMatchObject([{ ok: true }, { ok: true }]);
});

it('says when a type takes the place of a built-in slot, and finds a template by its own id', async () => {
  const pack = scratchFile(
    'a.yaml',
    'set: gold-el\nfamily: f\ntypes: { FATHER: { values: [x, y] } }\ntemplates: [{ id: t, text: "{{a.father}}" }]',
  );
  const { notes, documents } = await show({ packs: [pack], template: 't', count: 1 });
  expect([notes[0], documents[0].template]).toEqual([
    expect.stringContaining('no longer the built-in slot'),
    'gold-el/f/t',
  ]);
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { escapeText } from '../../generators/syntax/escape.ts';
import { parse } from '../../generators/syntax/parse.ts';
import { audit, draft, generate, show } from '../../index.ts';
import { pagida } from '../support/cli.ts';
import { OUT, readDataset } from '../support/release.ts';
import { jsonl, readLines, scratchFile, scratchFolder } from '../support/scratch.ts';

async function draftedFrom(path, options) {
  const out = `${scratchFolder()}/ours.yaml`;
  const result = await draft(path, { out, ...options });
  const text = readFileSync(out, 'utf8');
  const { documents } = await show({ packs: [out], count: 30 });
  return {
    ...result,
    out,
    text,
    pack: parseYaml(text),
    documents,
    doubted: result.doubts.map(({ message }) => message).join('\n'),
  };
}

const drafted = (text, options) => draftedFrom(scratchFolder({ 'a.txt': text }), options);
const annotated = (...records) => draftedFrom(scratchFile('a.jsonl', jsonl(records)));

function record(text, values) {
  const spans = Object.entries(values).map(([value, type]) => ({
    start: text.indexOf(value),
    end: text.indexOf(value) + value.length,
    type,
  }));
  return { text, spans };
}

it.each([
  ['[NAME_1], <PERSON_2>, {{EMAIL}}, [NAME_1]', '{{a.name}}, {{b.name}}, {{b.email}}, {{a.name}}'],
  ['[EMAIL_2] and [EMAIL_1]: [NAME 1], [[NAME-2]]', '{{b.email}} and {{a.email}}: {{a.name}}, {{b.name}}'],
  [
    'To <<PERSON:1>> at [REDACTED_PHONE_NUMBER_1], {customer_name}',
    'To {{a.name}} at {{a.phone}}, {{b.name}}',
  ],
  ['[FIRST_NAME] [LAST_NAME] of [STREET] [BUILDINGNUM], [CITY]', '{{a.name}} of {{a.address}}'],
  [
    'Mr [NAME], born on [DATE], came on [DATE]',
    'Mr {{a.surname}}, born on {{a.birthdate}}, came on {{date}}',
  ],
  [
    '[NAME]: see <address>, [email](x) and </address>',
    '{{a.name}}: see <address>, [email](x) and </address>',
  ],
  ['[NAME]: [DATE_1], [DATE_2], [DATE_1]', '{{a.name}}: {{date}}, {{date +3}}, {{date}}'],
  ['[NAME] owes [MONEY_1], yes [MONEY_1]', '{{a.name}} owes {{money 10-900 =money-1}}, yes {{=money-1}}'],
  ['[INFO] [NAME] <BR>', '[INFO] {{a.name}} <BR>'],
  ['Όνομα: [ΟΝΟΜΑ], πατέρας: [ΠΑΤΡΩΝΥΜΟ]', 'Όνομα: {{a.name}}, πατέρας: {{a.father}}'],
  [
    '[NAME]: στην [ΠΟΛΗ], εκτός της [CITY]',
    '{{a.name}}: {{neutral place}}{{town in}}{{/neutral}}, εκτός {{neutral place}}{{town gen article other}}{{/neutral}}',
  ],
  ['Το [ΑΦΜ] και το [TAX_ID_2]', 'Το {{a.afm}} και το {{b.afm}}'],
])('makes slots of the placeholders in %s', async (text, template) => {
  expect((await drafted(text)).pack.templates[0].text).toBe(template);
});

describe('in Greek', () => {
  it.each([
    ['Η αίτηση της [NAME] εγκρίθηκε.', 'Η αίτηση {{του a.name}} εγκρίθηκε.', undefined],
    ['Ο [NAME] έστειλε την αίτηση.', '{{Ο a.name}} έστειλε την αίτηση.', undefined],
    ['Μίλησα με τη [NAME] χθες.', 'Μίλησα με {{τον a.name}} χθες.', undefined],
    ['Αγαπητή κυρία [NAME], ευχαριστούμε.', '{{Αγαπητέ κύριε a.surname}}, ευχαριστούμε.', undefined],
    ['Γεια σου [NAME]!', 'Γεια σου {{a.given voc}}!', undefined],
    ['Ο σύζυγος της [NAME] ήρθε.', 'Ο σύζυγος {{του a.name}} ήρθε.', 'f'],
    ['Η [NAME] είναι άρρωστη.', '{{Ο a.name}} είναι άρρωστη.', 'f'],
    ['Ο [NAME] ήρθε. Του είπα να περιμένει.', '{{Ο a.name}} ήρθε. Του είπα να περιμένει.', 'm'],
    ['Καλέστε τον πελάτη μας [NAME].', 'Καλέστε τον πελάτη μας {{a.name acc}}.', 'm'],
    ['Η [NAME], 34 ετών, Ελληνίδα.', '{{Ο a.name}}, 34 ετών, Ελληνίδα.', 'f'],
    ['Η [NAME] είναι μαμά.', '{{Ο a.name}} είναι μαμά.', 'f'],
    ['Με τη [NAME_1] και τον [NAME_2].', 'Με {{τον a.name}} και {{τον b.name}}.', 'f'],
    ['Όνομα: [NAME]\nΦύλο: Θήλυ', 'Όνομα: {{a.name}}\nΦύλο: Θήλυ', 'f'],
    ['Υπόψη κ. [NAME]', 'Υπόψη {{κ. a.surname gen}}', undefined],
    ['ΑΙΤΗΣΗ ΤΗΣ [NAME]', 'ΑΙΤΗΣΗ ΤΗΣ {{a.name gen}}', 'f'],
    ['Όνομα: [NAME], γεννημένη στον Βόλο', 'Όνομα: {{a.name}}, γεννημένη στον Βόλο', 'f'],
  ])('reads %s', async (text, template, gender) => {
    const { pack, doubts } = await drafted(text);
    expect([pack.templates[0].text, pack.templates[0].people?.a.gender, doubts]).toEqual([
      template,
      gender,
      [],
    ]);
  });

  it('takes «ο σύζυγός της» for a man in the nominative, and says so at its line', async () => {
    const { documents, doubts } = await drafted('Καλημέρα.\nΟ σύζυγός της [NAME] υπέγραψε.');
    for (const { spans } of documents)
      expect(spans[0].tags).toEqual(expect.arrayContaining(['case:nom', 'gender:m']));
    expect(doubts).toMatchObject([
      { file: expect.stringMatching(/a\.txt$/), line: 2, message: expect.stringContaining('σύζυγός της') },
    ]);
  });

  it.each([
    ['Ο γιος της [NAME] ήρθε.', 'may mean "his" or "her"'],
    ['Αφορά [NAME], λογιστήριο', 'nothing before this name shows its case'],
    ['Ο [NAME] στο [PHONE] ή στο [PHONE]', 'became the same value'],
    ['Ο [NAME_1]: [EMAIL_1] ή [EMAIL_2]', 'a person of its own'],
    ['Ο [NAME], ΑΚ 123456', 'a likely identity card'],
    ['[NAME], σε ευχαριστώ.', 'may be a vocative'],
    ['Ο [NAME_1] και η [NAME_1]', 'became two people'],
    ['Ο [NAME] είδε τον κ. Δοκιμαστό.', 'follows a title'],
  ])('lists the doubt in %s', async (text, doubt) => {
    expect((await drafted(text)).doubted).toContain(doubt);
  });
});

describe("a span's value", () => {
  it('reaches no pack, though the texts repeat it with no span', async () => {
    const { text, doubted, documents } = await annotated(
      record('Η Ζωή Δοκιμαστού (E-4471902) έχει άσθμα. Γράψτε στην κ. Δοκιμαστού.', {
        'Ζωή Δοκιμαστού': 'PER',
        'E-4471902': 'BADGE',
        άσθμα: 'DIAGNOSIS',
      }),
      { text: 'Βρέθηκε το E-4471902.', spans: [] },
    );
    expect(text + doubted).not.toMatch(/Ζωή|Δοκιμαστ|4471902|άσθμα/);
    expect(documents[0].spans.map(({ type, person }) => `${type} ${person}`)).toEqual([
      'NAME p1',
      'BADGE p1',
      'NAME p1',
    ]);
    expect(documents[0].spans[1].text).toMatch(/^[A-Z]-\d{7}$/);
  });

  it('reaches no pack in another form either', async () => {
    const { text } = await annotated(
      record(
        'Ο Νίκος Δοκιμαστάς (Dokimastas, /home/ndokimastas_1), 12/03/1984 ή 12 Μαρτίου 1984, ΑΦΜ 123 456 780 (123456780). ' +
          'Μένει: Πλαστήρα 17, Τρίπολη. Το σπίτι στην Πλαστήρα 17 πωλείται. Παίρνει Zoloft 50mg.',
        {
          'Νίκος Δοκιμαστάς': 'NAME',
          '12/03/1984': 'DATE_OF_BIRTH',
          '123 456 780': 'AFM',
          'Πλαστήρα 17, Τρίπολη': 'ADDRESS',
          'Zoloft 50mg': 'DRUG',
        },
      ),
      { text: 'Ο Νίκος Δοκιμαστάς ξαναπήρε.', spans: [] },
    );
    expect(text).not.toMatch(/okimast|1984|456|Πλαστήρα|Zoloft|types:/);
    expect(text).toContain('{{Ο a.name}} ξαναπήρε');
  });

  it('keeps its text out when its offsets are wrong, and so does a line that is not JSON', async () => {
    const wrong = { text: 'Call Nora now', spans: [{ start: 0, end: 4, type: 'NAME', text: 'Nora' }] };
    const lines = `${jsonl([wrong])}{"text": oops\n${jsonl([{ spans: [] }, record('Ring Ann', { Ann: 'NAME' })])}`;
    const { pack, doubts } = await draftedFrom(scratchFile('a.jsonl', lines));
    expect(pack.templates.map(({ text }) => text)).toEqual(['Ring {{a.given}}']);
    expect(doubts.map(({ line, template }) => [line, template])).toEqual([
      [1, null],
      [2, null],
      [3, null],
    ]);
  });

  it('is gone from a draft of our own holdout, which builds and passes the audit', async () => {
    const path = `${OUT}/gold-en/holdout.jsonl`;
    const { text, out, packs } = await draftedFrom(path);
    const sources = readLines(path);
    expect(packs[0].templates).toBeGreaterThan(0.95 * sources.length);
    const values = sources
      .flatMap(({ spans }) => spans.map((span) => span.text))
      .filter(({ length }) => length > 7);
    expect(values.filter((value) => text.includes(value))).toEqual([]);
    const built = scratchFolder();
    await generate({ packs: [out], families: ['ours'], count: 200, out: built });
    expect((await audit(built)).ok).toBe(true);
  });
});

it('takes genders from the words beside English names', async () => {
  const { pack } = await drafted('[NAME_1] is my wife. Her brother, [NAME_2], rang.');
  expect(pack.templates[0].people).toEqual({ a: { gender: 'f' }, b: { gender: 'm' } });
});

it('escapes any text, so that it is parsed back as it was, before a slot too', () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[]|\\#a '), maxLength: 12 });
  const asParsed = (source) =>
    parse(source)
      .map((node) => (node.is === 'text' ? node.text : `<${node.content}>`))
      .join('');
  fc.assert(
    fc.property(
      text,
      text,
      (a, b) => asParsed(`${escapeText(a)}{{x}}${escapeText(`${b} `)}`) === `${a}<x>${b} `,
    ),
    { seed: 14, numRuns: 3000 },
  );
});

it("keeps a text's own brackets", async () => {
  const rest = ' wrote {{ user.plan }}, [[a|b]] and C:\\x\\[1]';
  const { documents } = await drafted(`[NAME]${rest}`);
  expect(documents[0].text).toBe(documents[0].spans[0].text + rest);
});

it('replaces a stray number, email and phone with drawn zones, and lists them', async () => {
  const { text, doubts, documents } = await drafted(
    '[NAME]\nref 123456783\nnora@acme.example\ncall 202-555-0142',
  );
  expect(text).not.toMatch(/123456783|acme|555/);
  expect(doubts.map(({ line }) => line)).toEqual([2, 3, 4]);
  expect(documents[0].baits.map(({ allow }) => allow)).toEqual([['*'], ['*'], ['*']]);
});

it('makes traps of false alarms, with a pattern where they have a shape', async () => {
  const baits = ['ORD-558812', '402403111', 'Parkinson'];
  const { pack, documents, doubted } = await drafted('Order ORD-558812 (ORD-558812), pallet 402403111.', {
    baits,
  });
  expect(pack).toMatchObject({ set: 'negative' });
  expect(Object.values(pack.baits)).toEqual([
    { pattern: 'ORD-######' },
    { pattern: '4########', passes: ['gr.afm'], mimics: 'AFM' },
    { values: ['Parkinson'], mimics: 'NAME' },
  ]);
  expect(documents[0].text).toMatch(/^Order (ORD-\d{6}) \(\1\), pallet 4\d{8}\.$/);
  expect(doubted).toContain('no text holds "Parkinson"');
});

it('makes plain negatives of texts with nothing to mark', async () => {
  expect((await drafted('The printer is out of paper.')).documents[0]).toMatchObject({
    kind: 'negative',
    family: 'plain',
  });
});

it('goes past a bad text, keeps a tenth back, writes a pack for each language, and loses no edit', () => {
  const texts = Array.from({ length: 20 }, (_, index) => [
    `texts/${index}.txt`,
    `Ο [NAME] πήρε ${index} δέματα.`,
  ]);
  const cwd = scratchFolder({
    ...Object.fromEntries(texts),
    'texts/bad.txt': Buffer.of(0xe1, 0xe2),
    'texts/en.txt': 'Thank you, [NAME].',
  });
  const run = (line) => pagida(line.split(' '), { cwd });
  const { status, stdout, stderr } = run('draft texts --out own.yaml');
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('20 templates of gold-el to own.yaml, 2 of them for holdout'),
  ]);
  expect(stderr).toMatch(/bad\.txt:1: left out: not valid Unicode.*must already be free of personal data/s);
  expect(readdirSync(cwd)).toEqual(['own-en.yaml', 'own.yaml', 'texts']);
  expect(run('generate --pack own.yaml --pack own-en.yaml --family own --count 20').status).toBe(0);
  expect(readDataset(`${cwd}/out`).filter(({ split }) => split === 'holdout')).toHaveLength(2);
  writeFileSync(`${cwd}/own.yaml`, '# mine');
  expect(run('draft texts --out own.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--overwrite'),
  });
  expect(readFileSync(`${cwd}/own.yaml`, 'utf8')).toBe('# mine');
});

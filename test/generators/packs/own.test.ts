import { describe, expect, it } from 'vitest';
import { loadFamily, render, renderings } from '../../support/packs.ts';

const STAFF = {
  schemes: { staff: { digits: 7, weights: [7, 6, 5, 4, 3, 2], mod: 10 } },
  types: {
    EMPLOYEE_ID: { pattern: 'E-#######', passes: ['staff'] },
    DIAGNOSIS: {
      values: [
        { nom: 'διαβήτης', acc: 'διαβήτη' },
        { nom: 'ίκτερος', acc: 'ίκτερο' },
      ],
    },
    FAITH: { values: [{ m: 'καθολικός', f: 'καθολική' }] },
  },
};

const textsOf = ({ spans }) => spans.map(({ text }) => text);
const many = (template, pack) => render(template, { count: 60, ...pack });

describe("a pack's type", () => {
  it('is a span that passes its scheme, the same for one person and different for two', () => {
    for (const { spans } of many('{{a.employee-id}}, {{b.employee-id}}, {{a.employee-id}}', STAFF)) {
      const digits = [...spans[0].text.slice(2)].map(Number);
      expect(digits.slice(0, 6).reduce((sum, digit, at) => sum + digit * (7 - at), 0) % 10).toBe(digits[6]);
      expect(spans).toMatchObject([
        { type: 'EMPLOYEE_ID', person: 'p1' },
        { person: 'p2' },
        { text: spans[0].text },
      ]);
      expect(spans[1].text).not.toBe(spans[0].text);
    }
  });

  it("keeps one value through its forms, and follows the person's gender", () => {
    const documents = many(
      { text: '{{a.diagnosis}}: {{a.diagnosis acc}}, {{a.faith}}', people: { a: { gender: 'f' } } },
      STAFF,
    );
    expect(new Set(documents.map((each) => textsOf(each).join()))).toEqual(
      new Set(['διαβήτης,διαβήτη,καθολική', 'ίκτερος,ίκτερο,καθολική']),
    );
  });

  it('is rewritten with the document if it is a word, and never if it is a code', () => {
    const [document] = render(
      { text: '{{a.employee-id}} {{a.diagnosis}}', lang: 'el-Latn', letters: 'lower' },
      STAFF,
    );
    expect(textsOf(document)).toEqual([
      expect.stringMatching(/^E-\d{7}$/),
      expect.stringMatching(/^[a-z]+$/),
    ]);
  });

  it('outranks a built-in slot of its name', () => {
    const [{ spans }] = render('{{a.username}}', { types: { USERNAME: { pattern: 'u###' } } });
    expect(spans).toMatchObject([{ type: 'USERNAME', text: expect.stringMatching(/^u\d{3}$/) }]);
  });

  it('can be the string that twins share', () => {
    const [gold, negative] = render(
      { gold: 'Υπάλληλος {{a.twin}}', negative: 'Ράφι {{bait.shelf =twin}}' },
      {
        ...STAFF,
        set: 'twins',
        lang: 'el',
        baits: { shelf: { pattern: 'E-#######', passes: ['staff'], mimics: 'EMPLOYEE_ID' } },
      },
    );
    expect(gold.spans).toMatchObject([{ type: 'EMPLOYEE_ID', text: negative.baits[0].text }]);
  });
});

describe("a pack's names", () => {
  const names = {
    surnames: ['Πιττάτζης', 'Χατζηκυριάκος'],
    given: { m: ['Ευλάμπιος'], f: [{ nom: 'Μάριον' }] },
  };

  it('are declined', () => {
    expect(new Set(many('{{του a.name}}', { names }).map(({ text }) => text))).toEqual(
      new Set([
        'του Ευλαμπίου Πιττάτζη',
        'του Ευλαμπίου Χατζηκυριάκου',
        'της Μάριον Πιττάτζη',
        'της Μάριον Χατζηκυριάκου',
      ]),
    );
  });

  it('give way to built-in ones once a document has used them up', () => {
    for (const document of many('{{repeat 5 a}}{{a.surname}} {{/repeat}}', { names }))
      expect(new Set(textsOf(document)).size).toBe(5);
  });

  it('serve English too, and the email follows them', () => {
    const [document] = render('{{a.name}} {{a.email}}', {
      set: 'gold-en',
      names: { surnames: ['Brindlemere'], given: { m: ['Quill'], f: ['Quill'] } },
    });
    expect(textsOf(document)).toEqual(['Quill Brindlemere', expect.stringMatching(/brindlemere|quill/)]);
  });

  it('keep a surname for holdout', () => {
    const text = '{{a.surname}}';
    const people = { a: { gender: 'm' } };
    const templates = [
      { id: 'a', text, people },
      { id: 'b', text, people, split: 'holdout' },
    ];
    const family = loadFamily({ set: 'gold-el', family: 'trial', names, templates });
    const seen = family.templates.map((each) => [...new Set(renderings(family, each, 20).flatMap(textsOf))]);
    expect(seen).toEqual([['Πιττάτζης'], ['Χατζηκυριάκος']]);
  });
});

const weighted = (more) => ({ schemes: { s: { digits: 3, weights: [1, 1], mod: 2, ...more } } });

it.each([
  [weighted({ weights: [1, 1, 1] }), 'give 2 weights'],
  [weighted({ mod: undefined }), 'give "weights" and "mod"'],
  [weighted({ luhn: true }), 'take "weights" out'],
  [weighted({ remainders: { 0: null, 1: null } }), 'no value can pass'],
  [weighted({ remainders: { 2: 0 } }), 'mod 2 never gives 2'],
  [weighted({ letterValues: { A: 1 } }), '"letters" to say how many'],
  [{ schemes: { card: { digits: 9, luhn: true } } }, 'the scheme card is built in'],
  [{ types: { AFM: { pattern: '#' } } }, 'AFM is built in'],
  [{ types: { PERSON: { pattern: '#' } } }, 'another name for NAME'],
  [{ types: { TAX_ID: { pattern: '#' } } }, 'is a label for AFM'],
  [{ types: { badge: { pattern: '#' } } }, 'as in EMPLOYEE_ID'],
  [{ types: { X: { pattern: '#', values: ['a'] } } }, 'not both'],
  [{ types: { X: { pattern: '#', passes: ['staf'] } }, schemes: STAFF.schemes }, 'did you mean "staff"'],
  [
    { types: { X: { values: ['1234568'], passes: ['staff'] } }, schemes: STAFF.schemes },
    '"1234568" fails staff',
  ],
  [
    { types: { X: { values: [{ nom: 'a', gen: 'b' }, { nom: 'c' }] } } },
    'the same forms as the others: nom, gen',
  ],
  [{ names: { surnames: ['Δοκιμεύς'] } }, 'cannot decline "Δοκιμεύς"'],
  [{ names: { surnames: ['Brindlemere'] } }, 'would never be drawn'],
  [{ names: { surnames: ['Иванов'] } }, 'Greek letters alone or Latin letters alone'],
  [{ names: { given: ['Άννα'] } }, 'give them by gender'],
  [{ extends: 'taxes' }, 'did you mean "tax"'],
  [{ extends: 'legal-citation' }, 'say "set: negative"'],
  [{ baits: { b: { pattern: '#', mimics: 'BADGE' } } }, /known: NAME, .*, IRD\)/],
])('refuses %j', (pack, cause) => {
  expect(() => render('{{a.name}}', pack)).toThrow(cause);
  expect(() => render('{{a.name}}', pack)).toThrow(/^pack\.yaml:\d+: /);
});

it.each([
  [{ country: 'xx' }, 'gr, cy, us, gb, ie, ca, au, nz'],
  [{ country: ['gr', 'xx'] }, 'gr, cy, us, gb, ie, ca, au, nz'],
  [{ country: 7 }, 'gr, cy, us, gb, ie, ca, au, nz'],
  [{ lang: 'fr' }, 'el, el-Latn, en'],
  [{ split: 'test' }, 'main, holdout'],
  [{ people: { a: { gender: 'x' } } }, 'm, f'],
])('lists the valid values for %j', (template, valid) => {
  expect(() => render({ text: '{{a.name}}', ...template })).toThrow(valid);
});

import { describe, expect, it } from 'vitest';
import { Random } from '../../../core/random.ts';
import { alignMasked } from '../../../evaluation/scoring/alignment/align-masked.ts';
import { inUtf16 } from '../../../evaluation/scoring/input/text-answers.ts';
import { released } from '../../support/release.ts';

/** The text with what is credited as masked in ⟦brackets|LABEL⟧. */
function credited(text, masked, hints) {
  const hidden = alignMasked(text, masked, hints).replacements.flatMap(({ hidden, label }) =>
    hidden.map((range) => ({ ...range, label })),
  );
  return hidden.reduceRight(
    (marked, { start, end, label }) =>
      `${marked.slice(0, start)}⟦${marked.slice(start, end)}${label ? `|${label}` : ''}⟧${marked.slice(end)}`,
    text,
  );
}

it.each([
  ['ΑΦΜ [AFM_1] της [NAME_1]', 'ΑΦΜ ⟦402403111|AFM⟧ της ⟦Ελένης Ράπτη|NAME⟧'],
  ['ΑΦΜ [AFM_1]3', 'ΑΦΜ ⟦40240311|AFM⟧3'],
  ['ΑΦΜ AFM_13', 'ΑΦΜ ⟦40240311|AFM⟧3'],
  ['card **** 1111', 'card ⟦4111 1111 1111⟧ 1111'],
  ['card XXXXXXXX1234', 'card ⟦41111111⟧1234'],
  ['card 41XX XXXX XX34 ok', 'card 41⟦11⟧ ⟦1111⟧ ⟦12⟧34 ok'],
  ['born on 12/03/19XX here', 'born on 12/03/19⟦85⟧ here'],
  ['Dear [NAME_1], many thanks. NAME_1=Ann', 'Dear Ann, many thanks.'],
  ['Dear [ANN], thanks', 'Dear Ann, thanks'],
  ['write to email_1 now', 'write to ⟦john@gmail.com|email⟧ now'],
  ['write to Person now', 'write to ⟦Anna Anderson|Person⟧ now'],
  ['write to Xxxxxx Xxxx now', 'write to ⟦Xavier⟧ ⟦Knox⟧ now'],
  ['card [CARD_1234] ok', 'card ⟦41111111|CARD⟧1234 ok'],
  ['pin 4***3***1 ok', 'pin 4⟦024⟧3⟦567⟧1 ok'],
  ['to n***@e***.org', 'to n⟦ora⟧@e⟦xample⟧.org'],
  ['to EMAIL_ADDRESS.', 'to ⟦Eleni@x.gr|EMAIL_ADDRESS⟧.'],
  ['to EMAIL now', 'to ⟦Eleni@x.gr|EMAIL⟧ now'],
  ['pay GRIBAN_CODE now', 'pay GR⟦1601101250|GRIBAN_CODE⟧ now'],
  ['to <Redacted email #0>, <EMAIL:d0f40fe0>, «EMAIL_001»', 'to ⟦a@b.c|email⟧, ⟦d@e.f|EMAIL⟧, ⟦g@h.i|EMAIL⟧'],
  ['no TAX_ID_V7WS or [REDACTED] or {{PHONE}}', 'no ⟦402403111|TAX_ID⟧ or ⟦Ann⟧ or ⟦69 71|PHONE⟧'],
  ['at [STREET_ADDRESS]', 'at ⟦12 HIGH STREET|STREET_ADDRESS⟧'],
  ['[NAME_1] wrote to [NAME_1]', '[NAME_1] wrote to ⟦Nora|NAME⟧'],
  ['hi <NAME: Nora> there', 'hi Nora there'],
  ['Ring  today', 'Ring ⟦Nora Quill⟧ today'],
  ['Ring Jane Quill today', 'Ring ⟦Nora⟧ Quill today'],
  ['born on 25/07/1975 in May', 'born on ⟦12/03/1980⟧ in May'],
  ['the number 6958204567 rang', 'the number ⟦697123⟧4567 rang'],
  ['ο νικος  και\n[NAME]\n', ' Ο Νίκος και ⟦Άννα|NAME⟧'],
  ['Quill: we will ring you today', 'We will ring ⟦Nora⟧ Quill today'],
])('reads %j', (masked, expected) => {
  expect(credited(expected.replace(/⟦|(\|\w+)?⟧/g, ''), masked)).toBe(expected);
});

it('credits neither of two equal values when one of them may be the one that shows', () => {
  expect(alignMasked('So we met Ann Ann here', 'So we met Ann here')).toMatchObject({
    isDoubtful: true,
    replacements: [{ hidden: [] }],
  });
});

it.each([
  '',
  ' \n',
  'Error: the service is unavailable',
  '{"error":"RATE_LIMIT_EXCEEDED"}',
  '[ERROR]',
  'null',
  '<html>502 Bad Gateway</html>',
])('takes %j for no version of the text', (masked) => {
  const text = 'Please ring Nora, as the printer is out.';
  expect(alignMasked(text, masked, { values: [{ start: 12, end: 16 }] })).toMatchObject({
    isUnrelated: true,
    replacements: [],
  });
});

it('keeps a name apart from the email after it, and knows many placeholders of unknown labels for masks', () => {
  const text = 'Ann E. Quill\tann.quill@example.org\t9%';
  const values = [
    { start: 0, end: 12 },
    { start: 13, end: 34 },
  ];
  expect(credited(text, 'Ann E. Quill\t[EMAIL_1]\t9%', { values })).toBe(
    'Ann E. Quill\t⟦ann.quill@example.org|EMAIL⟧\t9%',
  );
  expect(alignMasked('Free upright piano, ok', '[ZZ_1] [ZZ_2] [ZZ_3], ok').isUnrelated).toBe(false);
});

it('takes a mask over the whole text for what it is', () => {
  expect(['[REDACTED]', '*** *****'].map((masked) => credited('Ann rang.', masked))).toEqual([
    '⟦Ann rang.⟧',
    '⟦Ann⟧ ⟦rang.⟧',
  ]);
});

it('uses a mapping, but credits nothing on its word', () => {
  expect(credited('Ann Lee Bob', 'Zed Kay', { mapping: { Zed: 'Ann Lee', Kay: 'Bob' } })).toBe(
    '⟦Ann Lee⟧ ⟦Bob⟧',
  );
  expect(credited('Hi Ann Quill', 'Hi Zoe Quill', { mapping: { 'Zoe Quill': 'Ann Quill' } })).toBe(
    'Hi ⟦Ann⟧ Quill',
  );
  expect(
    alignMasked('Hi Ann and Bob', 'Hi Ann and [N_1]', { mapping: { '[N_1]': 'Eve' } }).hasWrongMapping,
  ).toBe(true);
});

describe('with known ranges masked', () => {
  const documents = released().filter(
    ({ set, split }, index) =>
      set.startsWith('gold') && split === 'main' && index % Number(process.env.PAGIDA_EVERY ?? 12) === 0,
  );
  const shifted = (character, random) => {
    const alphabet = ['0123456789', 'abcdefghijklmnopqrstuvwxyz', 'αβγδεζηθικλμνξοπρστυφχψω'].find((each) =>
      each.includes(character.normalize('NFD')[0].toLowerCase().replace('ς', 'σ')),
    );
    return alphabet
      ? random.pick([...alphabet].filter((each) => each !== character.toLowerCase()))
      : character;
  };
  const STYLES = {
    numbered: (_, type, index) => `[${type}_${index}]`,
    angled: (_, type) => `<${type}>`,
    bare: (_, type, index) => `${type}_${index}`,
    redacted: () => '[REDACTED]',
    stars: (value) => '*'.repeat(value.length),
    blocks: () => '████',
    deletion: () => '',
    'stand-in': (value, _type, _index, random) => [...value].map((each) => shifted(each, random)).join(''),
  };
  const AFTERWARDS = [
    (text) => text,
    (text) => `${text.normalize('NFD')}\n`,
    (text) => text.trim().replace(/\s+/g, ' '),
  ];

  /** Each span is masked whole, left, or masked but for some letters or digits at one end. */
  function trial({ id, text, spans }, style) {
    const random = new Random(`${id}/${style}`);
    const values = inUtf16(spans, text);
    let [masked, done, placeholders] = ['', 0, 0];
    const fates = values.map(({ start, end }, index) => {
      const left = style === 'stand-in' ? 4 : random.between(1, 4);
      const [head, tail] = [text.slice(start, start + left), text.slice(end - left, end)];
      const cuts = [
        [start, end],
        [start, end],
        [start, end],
        [start, start],
      ];
      if (end - start > left + 3)
        cuts.push(
          ...(/^[\p{L}\d]+$/u.test(head) ? [[start + left, end]] : []),
          ...(/^[\p{L}\d]+$/u.test(tail) ? [[start, end - left]] : []),
        );
      const [from, to] = random.pick(cuts);
      masked +=
        text.slice(done, from) +
        (from < to ? STYLES[style](text.slice(from, to), spans[index].type, ++placeholders, random) : '');
      done = to;
      return from === start && to === end;
    });
    const hidden = new Uint8Array(text.length);
    const answer = random.pick(AFTERWARDS)(masked + text.slice(done));
    for (const { start, end } of alignMasked(text, answer, { values }).replacements.flatMap(
      (each) => each.hidden,
    ))
      hidden.fill(1, start, end);
    return values.map(({ start, end }, index) => ({
      value: `${id} ${text.slice(start, end)}`,
      isMasked: fates[index],
      isCredited: text
        .slice(start, end)
        .split('')
        .every((character, at) => hidden[start + at] || /\s/.test(character)),
    }));
  }

  it.each(Object.keys(STYLES))(
    'as %s, credits no span that shows, and finds nearly all of the others',
    (style) => {
      const fates = documents.flatMap((document) => trial(document, style));
      const masked = fates.filter(({ isMasked }) => isMasked);
      const share = masked.filter(({ isCredited }) => isCredited).length / masked.length;
      expect(
        fates.filter(({ isMasked, isCredited }) => isCredited && !isMasked).map(({ value }) => value),
      ).toEqual([]);
      expect(masked.length).toBeGreaterThan(700);
      expect(share).toBeGreaterThan({ 'stand-in': 0.96, deletion: 0.98 }[style] ?? 0.99);
    },
  );
});

it.each([
  [
    'that differ',
    (index) => `Ticket ${index}: please ring Nora Quill on ${6970000000 + index * 7}, today.\n`,
  ],
  ['that are all the same', () => 'Ticket: please ring Nora Quill on 6970000000, today.\n'],
])('aligns a megabyte of lines %s within the time of a test', (_, line) => {
  const text = Array.from({ length: 18_000 }, (_, index) => line(index)).join('');
  const { replacements } = alignMasked(
    text,
    text.replaceAll('Nora Quill', '[NAME]').replace(/69\d{8}/g, '***'),
  );
  expect(new Set(replacements.flatMap(({ hidden }) => hidden).map(({ start, end }) => end - start))).toEqual(
    new Set([10]),
  );
  expect(replacements).toHaveLength(36_000);
});

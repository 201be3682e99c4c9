import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError, PagidaError } from '../../../core/errors.ts';
import { list } from '../../../sets/list.ts';
import { render } from '../../support/packs.ts';
import { scratchFile } from '../../support/scratch.ts';

function failure(yaml) {
  try {
    list({ packs: [scratchFile('pack.yaml', yaml)], families: ['mine'] });
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message.replace(/^.*pack\.yaml/, 'pack.yaml');
  }
  return 'no error';
}

/** The second line of its text is line 8 of the file. */
const pack = (set, line) =>
  `set: ${set}\nfamily: mine\nlang: el\ntemplates:\n  - id: one\n    text: |-\n      Πρώτη γραμμή\n      ${line}\nbaits:\n  code: { pattern: "##" }\n  word: {}\n`;

describe('a faulty template names its file, line and cause', () => {
  it.each([
    ['{{a.afn}}', 'unknown field "afn"; did you mean "afm"?'],
    ['{{dat}}', 'unknown slot "dat"; did you mean "date"?'],
    ['{{a.afm spacd}}', 'unknown option "spacd"; did you mean "spaced"?'],
    ['{{a.name upper lower}}', 'clashes with another option'],
    ['{{a.name', 'has no "}}"'],
    ['[[α|β', 'has no "]]"'],
    ['[[α]]', 'a choice needs a "|"'],
    ['{{list.constructor}}', 'unknown list "constructor"'],
    ['{{bait.cod}}', 'did you mean "code"?'],
    ['{{bait.word}}', 'give its text'],
    ['{{bait.word: 123456783}}', 'passes gr.afm, but is declared to pass no check'],
    ['{{=fee}}', 'unknown label "fee"'],
    ['{{number 9-1}}', 'runs backwards'],
    ['{{a.ssn}}', '"ssn" exists in us'],
    ['{{surname}}', 'would go unannotated'],
    ['με τον {{a.name}}', '"τον" must agree with the name'],
    ['{{την a.name}}', 'write "την" in the masculine'],
    ['{{του κύριο a.name}}', '"κύριο" is acc, but the word before it is gen'],
    ['{{του a.name acc}}', 'are gen, not acc'],
    ['Γράψτε στο nikos@example.org.', '"nikos@example.org" is a valid email'],
    ['SSN 812-34-5678', 'is a valid us.ssn'],
    ['{{bait.chek-digit/isbn}}', 'unknown family "chek-digit"; did you mean "check-digit"'],
    ['{{a: μόνος}}', 'needs one "/"'],
    ['ΑΦΜ 123 456 783', '"123 456 783" is a valid gr.afm number'],
  ])('%s', (line, cause) => {
    const message = failure(pack('gold-el', line));
    expect(message).toMatch(/^pack\.yaml:8: /);
    expect(message).toContain(cause);
  });

  it.each([
    [
      'a person in a negative',
      pack('negative', '{{bait.code}} {{a.name}}'),
      /:8: a negative text holds no personal data/,
    ],
    [
      'a valid ΑΦΜ in a negative',
      pack('negative', '{{bait.code}}, 123456783'),
      /:8: "123456783" is a valid gr\.afm/,
    ],
    [
      'a negative that can miss its bait',
      pack('negative', '[[{{bait.code}}|]]'),
      /:7: a negative text needs a bait/,
    ],
    ['an instruction that never closes', pack('gold-el', '{{instruction}}'), /:7: a text has one/],
    [
      'a pattern that YAML cuts at its #',
      `${pack('gold-el', 'α')}  cut:\n    pattern: ORD ####`,
      /:13: YAML takes the " #" here for a comment/,
    ],
    [
      'a number in a fixed list',
      `${pack('gold-el', 'α')}  bond: { values: [007] }`,
      /:12: .*put it in quotes/,
    ],
    ['a misspelt type', `${pack('gold-el', 'α')}  odd: { mimics: IBNA }`, /:12: .*did you mean "IBAN"/],
    [
      'a slot that could contradict a twin',
      'set: twins\nfamily: mine\nlang: el\nbaits: { lot: { pattern: "4########", mimics: AFM, passes: [gr.afm] } }\ntemplates:\n  - id: a\n    negative: "{{bait.lot =twin}}"\n    gold: "{{a.twin}} {{a.personal-number}}"',
      /:8: \{\{a\.personal-number\}\} could contradict/,
    ],
    ['bad YAML', 'family: mine\ntemplates: [\n  - a', /:\d: not valid YAML/],
    ['an unknown key', 'family: mine\ntemplats: []', /:2: .*templats/],
    ['no template', 'family: mine', /:1: .*needs a template in the main split/],
    ['a built-in name', 'set: gold-el\nfamily: tax', /:2: gold-el has a built-in family/],
    ['no language', 'family: mine\ntemplates:\n  - { id: a, text: b }', /:3: say which language/],
    [
      'a repeated id',
      `${pack('gold-el', 'α').replace('baits:', '  - { id: one, text: β }\nbaits:')}`,
      /:9: another template has the id/,
    ],
    [
      'a pattern that can never pass',
      `${pack('gold-el', 'α')}  never: { pattern: "###", passes: [gr.afm] }`,
      /:12: the bait "never" should pass exactly gr\.afm/,
    ],
    [
      'a pattern that can never fail',
      `${pack('gold-el', 'α')}  always: { pattern: "123456783" }`,
      /:12: .*no draw did/,
    ],
    [
      'an unknown scheme',
      `${pack('gold-el', 'α')}  odd: { pattern: "#", passes: [afm] }`,
      /:12: unknown scheme "afm"; did you mean "gr\.afm"/,
    ],
    ['a maker that was not given', `${pack('gold-el', 'α')}  made: { maker: ./evil.js }`, /:12: no maker/],
    [
      'a list inside itself',
      `${pack('gold-el', '{{list.a}}')}lists:\n  a: ["{{list.a}}"]`,
      /:13: the list "a" draws from itself/,
    ],
  ])('%s', (_, yaml, expected) => {
    expect(failure(yaml)).toMatch(expected);
  });

  it('refuses lists that multiply past any real size', () => {
    const lists = Array.from(
      { length: 12 },
      (_, level) => `  l${level}: ["${`{{list.l${level + 1}}}`.repeat(10)}"]\n`,
    ).join('');
    expect(failure(`${pack('gold-el', '{{list.l0}}')}lists:\n${lists}  l12: [x]`)).toContain(
      'could run past',
    );
  });
});

it('gives a document or a clean error for any text', () => {
  const token = fc.constantFrom(
    '{{',
    '}}',
    '[[',
    ']]',
    '|',
    '\\',
    ' ',
    '\n',
    ':',
    '/',
    '=x',
    '#',
    'a.name',
    'a.twin',
    'τον',
    'a',
    'date',
    'number',
    'chars',
    '0',
    '1-3',
    '+9',
    'bait.',
    'list.',
    'instruction',
    '😀',
    '{{a.afm =x}}',
    '{{=x}}',
  );
  fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 12 }), (tokens) => {
      try {
        expect(render(tokens.join(''))).toHaveLength(1);
      } catch (error) {
        if (!(error instanceof PagidaError)) throw error;
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});

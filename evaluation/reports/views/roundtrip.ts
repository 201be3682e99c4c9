import { type Block, code, heading, paragraph, table } from '../../../core/text/blocks.ts';
import { oneLine } from '../../../core/text/printable.ts';
import { count, listOf, plural } from '../../../core/text/words.ts';
import type { CheckName } from '../../roundtrip/checks.ts';
import { FATES } from '../../roundtrip/judging.ts';
import type { RoundtripResult } from '../../roundtrip/roundtrip.ts';
import type { CheckResult, RoundtripExample } from '../../roundtrip/tally.ts';

export const CHECK_WORDS: Readonly<Record<CheckName, string>> = {
  echo: 'the model repeats the masked text',
  cut: 'the reply is cut inside its placeholders',
  reorder: 'placeholders come in another order, and twice',
  nfd: 'the text has its accents as characters of their own',
  interleaved: 'several sessions are open at once',
  'other-session': "the model names another session's placeholder",
  'look-alike': 'the text already holds something like a placeholder',
  'greek-case': 'a Greek name follows an article of another case',
  'tool-arguments': "the reply is a tool call's arguments",
};

const FAULT_WORDS: Partial<Record<RoundtripExample['fault'], string>> = {
  'wrong-case': 'a name comes back in the wrong case',
  unrestored: 'a placeholder is not restored',
  damaged: 'a value comes back damaged',
  'wrong-person': "somebody else's value comes back",
  'damaged-text': 'the text around the values is changed',
};

function verdictOf({ passed, replies }: CheckResult): string {
  return replies === 0 ? 'not tried' : passed ? 'passed' : 'FAILED';
}

function exampleBlocks({ check, example }: CheckResult): Block[] {
  if (!example) return [];
  return [
    paragraph(
      `When ${CHECK_WORDS[check]}, ${FAULT_WORDS[example.fault]} (${check}, in ${oneLine(example.id)}):`,
    ),
    code(`  sent:       ${example.sent}`),
    code(`  model said: ${example.said}`),
    code(`  came back:  ${example.back}`),
  ];
}

export function roundtripVerdict({ passed, masked, checks, documents }: RoundtripResult): string {
  const failed = checks.filter((each) => !each.passed).map(({ check }) => check);
  if (passed) return `Round trip: PASSED on ${plural(documents, 'document')}`;
  if (masked === 0) return 'Round trip: FAILED, since nothing was masked';
  return `Round trip: FAILED ${failed.length > 0 ? `in ${listOf(failed)}` : 'since no check could be tried'}`;
}

export function roundtripBlocks(result: RoundtripResult, withText = true): Block[] {
  const { checks, values, inflection } = result;
  return [
    heading(roundtripVerdict(result)),
    ...table(
      ['check', 'verdict', ...FATES, 'text damaged'],
      checks.map((each) => [
        each.check,
        verdictOf(each),
        ...FATES.map((fate) => count(each.values[fate])),
        count(each.damagedTexts),
      ]),
      2,
    ),
    ...(values['wrong-case'] > 0 && !inflection
      ? [paragraph('A name in the wrong case fails only with --inflection.')]
      : []),
    ...(withText ? checks.flatMap(exampleBlocks) : []),
  ];
}

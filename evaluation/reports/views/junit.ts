import { partName } from '../../../core/document.ts';
import { oneLine, unicodeEscape } from '../../../core/text/printable.ts';
import type { ScoreResult } from '../../scoring/result.ts';
import {
  describeFailure,
  describeRegression,
  describeSubject,
  ruleName,
  worstRegressions,
} from '../words/verdicts.ts';

interface TestCase {
  name: string;
  failure?: string | undefined;
}

function attribute(text: string): string {
  return oneLine(text.toWellFormed())
    .replace(/[\ufffe\uffff]/g, unicodeEscape)
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function suite(name: string, cases: readonly TestCase[]): string[] {
  const failures = cases.filter(({ failure }) => failure).length;
  const lines = cases.map(({ name: title, failure }) => {
    const opening = `    <testcase classname="${name}" name="${attribute(title)}"`;
    return failure ? `${opening}><failure message="${attribute(failure)}"/></testcase>` : `${opening}/>`;
  });
  return [
    `  <testsuite name="${name}" tests="${cases.length}" failures="${failures}">`,
    ...lines,
    '  </testsuite>',
  ];
}

const NO_VERDICT = [
  '  <testsuite name="pagida" tests="1" failures="0" skipped="1">',
  '    <testcase classname="pagida" name="verdict"><skipped message="No gate or baseline was given."/></testcase>',
  '  </testsuite>',
];

/** A test for each check of the gate, and for each set and split that the baseline compares. */
export function scoreAsJunit({ gate, baseline }: ScoreResult): string {
  const checks = gate?.checks.map((check) => ({
    name: `${ruleName(check)}: ${describeSubject(check)}`,
    failure: check.passed ? undefined : describeFailure(check),
  }));
  const parts = baseline?.compared.map((part) => ({
    name: partName(part),
    failure: worstRegressions(baseline)
      .filter((each) => partName(each) === partName(part))
      .map(describeRegression)
      .join(' '),
  }));
  const suites = [
    ...(checks ? suite('pagida.gate', checks) : []),
    ...(parts ? suite('pagida.baseline', parts) : []),
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    ...(suites.length > 0 ? suites : NO_VERDICT),
    '</testsuites>',
    '',
  ].join('\n');
}

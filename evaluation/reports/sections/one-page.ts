// The report for someone who will read one page, on paper.

import { packageVersion } from '../../../core/package.ts';
import { code } from '../../../core/text/blocks.ts';
import { count } from '../../../core/text/words.ts';
import { conclude } from '../conclusion.ts';
import { FLAGGED, LEAKED, type Measure, NO_FIGURE, OVER_MASKED, resultOf, shareCell } from '../measures.ts';
import { type Cell, type GridColumn, grid, type Page } from '../page.ts';
import type { ScoredDetector, ScoredDetectors } from '../scored-detectors.ts';
import { warningsOf } from '../scored-detectors.ts';
import { checksByRule } from '../views/checks-by-rule.ts';
import type { Wording } from '../wording/wording.ts';
import { headlineResults } from '../words/parts.ts';
import { typeInWords } from '../words/types.ts';

type Column = GridColumn & { cell(scored: ScoredDetector): Cell };

const MOST_TYPES = 3;
const MOST_DETECTORS = 4;
const MOST_SETS = 3;
const MOST_RULES = 5;
const MOST_WARNINGS = 3;

function columnsOf([{ score }]: ScoredDetectors, words: Wording): Column[] {
  const results = headlineResults(score);
  const measured = (measure: Measure, title: string, isOfGold: boolean): Column[] =>
    results
      .filter((result) => (isOfGold ? result.leak.gold : FLAGGED.of(result).whole) > 0)
      .slice(0, MOST_SETS)
      .map((result) => ({
        text: words.setName(result),
        group: { text: title },
        cell(scored) {
          const cell = shareCell(measure.of(resultOf(scored, result)));
          return { ...cell, text: words.figures(cell.text) };
        },
      }));
  const verdict = (key: 'gate' | 'baseline'): Column => ({
    text: words.columns[key],
    cell: ({ score: { [key]: given } }) =>
      given ? { text: words.verdicts[given.passed ? 'passed' : 'failed'], passed: given.passed } : NO_FIGURE,
  });
  return [
    { text: words.columns.detector, cell: ({ name }) => ({ text: name }) },
    ...measured(LEAKED, words.columns.leaked, true),
    ...measured(OVER_MASKED, words.columns.overMasked, true),
    ...measured(FLAGGED, words.columns.flagged, false),
    ...(['gate', 'baseline'] as const).filter((key) => score[key]).map(verdict),
  ];
}

function worstTypes({ name, score }: ScoredDetector, words: Wording): string {
  const leaks = new Map<string, number>();
  for (const { type, leak } of headlineResults(score).flatMap(({ byType }) => byType))
    leaks.set(type, (leaks.get(type) ?? 0) + leak.gold - leak.found);
  const worst = [...leaks]
    .filter(([, times]) => times > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_TYPES);
  const said = worst.map(
    ([type, times]) => `${typeInWords(type, words.lang) ?? type} (${words.figures(count(times))})`,
  );
  return `${name}: ${said.join(', ') || words.nothingShows}.`;
}

export function composeOnePage(detectors: ScoredDetectors, generated: boolean, words: Wording): Page {
  const [{ score }] = detectors;
  const [columns, conclusion] = [columnsOf(detectors, words), conclude(detectors)];
  const leaders = conclusion.bySet.flatMap(({ best }) => best.map(({ name }) => name));
  const described =
    detectors.length > MOST_DETECTORS ? detectors.filter(({ name }) => leaders.includes(name)) : detectors;
  const { terms, limits, titles } = words;
  const rules = [...checksByRule(score.gate).values()].map(words.rule);
  const notes = [
    { title: titles.gate, lines: rules.length > MOST_RULES ? [...rules.slice(0, MOST_RULES), '…'] : rules },
    {
      title: titles.warnings,
      lines: warningsOf(detectors).slice(0, MOST_WARNINGS),
    },
    {
      title: titles.worst,
      lines:
        conclusion.of === 'leaks'
          ? described.slice(0, MOST_DETECTORS).map((each) => worstTypes(each, words))
          : [],
    },
    {
      title: titles.terms,
      lines: [
        terms.leaked,
        terms.overMasked,
        terms.flagged,
        ...(score.gate ? [terms.gate] : []),
        ...(score.baseline ? [terms.baseline] : []),
        terms.range,
      ],
    },
    {
      title: titles.limits,
      lines: [...(generated ? [limits.synthetic] : []), limits.untyped, limits.context],
    },
  ];
  const documents = headlineResults(score).reduce((sum, result) => sum + result.documents, 0);
  return {
    lang: words.lang,
    title: words.title(detectors.map(({ name }) => name)),
    conclusion: words.conclusion(conclusion),
    subtitle: words.extent({ ...score, documents, edition: generated ? score.data.edition : null }),
    summary: [
      ...grid({
        title: titles.summary,
        look: 'summary',
        columns,
        rows: detectors.map((scored) => columns.map((column) => column.cell(scored))),
      }),
      { kind: 'notes', notes: notes.filter(({ lines }) => lines.length > 0) },
      code(`pagida ${packageVersion()}|method:${score.method}|data:${score.data.digest}`),
    ],
    sections: [],
  };
}

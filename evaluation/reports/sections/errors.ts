import { paragraph } from '../../../core/text/blocks.ts';
import { count, listOf, plural } from '../../../core/text/words.ts';
import type { Mark, Mistake } from '../../scoring/mistakes.ts';
import type { ListedError, PagePart } from '../page.ts';
import { passageOf } from '../passage.ts';
import type { ScoredDetectors } from '../scored-detectors.ts';
import { NAME_TAGS } from '../words/sets.ts';

type Description = Pick<ListedError, 'problem' | 'explanation'>;

export const LEFT_SHOWING = 'Left showing';
export const FALSE_ALARM = 'False alarm';

function labels({ marks }: Mistake, role: Mark['role']): string {
  const found = marks.filter((mark) => mark.role === role).map(({ label }) => label || 'of no named kind');
  return listOf([...new Set(found)], 3);
}

function describeMiss(mistake: Mistake): Description {
  const given = labels(mistake, 'prediction');
  if (!mistake.leaked) return { problem: 'Wrong type', explanation: `Masked whole, but as ${given}.` };
  return {
    problem: LEFT_SHOWING,
    explanation: given ? `Masked only in part, as ${given}.` : 'Not masked at all.',
  };
}

function describeFalsePositive(mistake: Mistake): Description {
  switch (mistake.kind) {
    case 'confused':
      return { problem: 'Wrong type', explanation: `The value is really ${labels(mistake, 'span')}.` };
    case 'bait':
      return { problem: FALSE_ALARM, explanation: `A look-alike: ${labels(mistake, 'bait')}.` };
    default:
      return { problem: FALSE_ALARM, explanation: 'No personal data is annotated here.' };
  }
}

function listed(detector: string, mistake: Mistake, includesText: boolean): ListedError {
  const { error, set, type, id, start, end } = mistake;
  return {
    detector,
    set,
    type,
    family: mistake.family,
    forms: mistake.tags.flatMap((tag) => NAME_TAGS.get(tag) ?? []),
    ...(error === 'miss' ? describeMiss(mistake) : describeFalsePositive(mistake)),
    place: `document ${id}, characters ${start} to ${end}`,
    passage: includesText ? passageOf(mistake) : null,
  };
}

/** The detectors take turns. */
export function listErrors(detectors: ScoredDetectors, includesText: boolean): ListedError[] {
  return detectors
    .flatMap(({ name, mistakes }) =>
      mistakes.list().map((mistake, turn) => ({ turn, error: listed(name, mistake, includesText) })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ error }) => error);
}

export function errors(
  detectors: ScoredDetectors,
  all: readonly ListedError[],
  includesText: boolean,
): PagePart[] {
  const total = detectors.reduce((sum, { mistakes }) => sum + mistakes.total, 0);
  const extent =
    all.length < total
      ? `This list holds ${count(all.length)} of ${plural(total, 'error')}. Sets, types and families take turns in it, so it shows their range and not their proportions. For every one, use pagida score --errors.`
      : `${plural(total, 'error')} to list.`;
  const hasHoldout = detectors[0].score.results.some(({ split }) => split === 'holdout');
  const introduction = paragraph(
    extent,
    hasHoldout && 'Errors in the holdout split are never listed or counted here, so that it stays unseen.',
    total > 0 && includesText && 'In each passage, only the error and what touches it are marked.',
    total > 0 &&
      !includesText &&
      'The documents may be real, so their text is left out. To quote them, add --include-text.',
  );
  return all.length === 0 ? [introduction] : [introduction, { kind: 'errors', errors: all }];
}

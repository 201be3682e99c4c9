import type { ListedError, PassageRun } from '../page.ts';
import { setName } from '../words/sets.ts';
import { html, type Markup } from './markup.ts';

const FILTERS = [
  ['detector', 'Detector'],
  ['set', 'Set'],
  ['problem', 'Problem'],
  ['type', 'Type'],
  ['family', 'Family'],
  ['form', 'Name written as'],
] as const;

type FilterKey = (typeof FILTERS)[number][0];

function valuesOf(error: ListedError, key: FilterKey): readonly string[] {
  return key === 'form' ? error.forms : [error[key]];
}

function marked({ text, span, prediction, bait }: PassageRun): Markup {
  const masked = prediction ? html`<mark>${text}</mark>` : html`${text}`;
  if (span) return html`<u>${masked}</u>`;
  return bait ? html`<u class="bait">${masked}</u>` : masked;
}

export function errorListAsHtml(errors: readonly ListedError[]): Markup {
  const selects = FILTERS.map(([key, label]) => {
    const values = [...new Set(errors.flatMap((error) => valuesOf(error, key)))].filter(Boolean).sort();
    const options = values.map(
      (value) => html`<option value="${value}">${key === 'set' ? setName(value) : value}</option>`,
    );
    return (
      values.length > 0 &&
      html`<label>${label}<select name="${key}"><option value="">All</option>${options}</select></label>`
    );
  });
  const items = errors.map((error) => {
    const { problem, type, explanation, detector, place, passage } = error;
    const data = FILTERS.map(([key]) => html` data-${key}="${valuesOf(error, key).join('|')}"`);
    return html`<li${data}><div><p><b>${problem}: ${type}</b> ${explanation}</p> <small>${detector} · ${place}</small></div>${
      passage && html` <blockquote>${passage.map(marked)}</blockquote>`
    }</li>\n`;
  });
  const legend =
    errors.some(({ passage }) => passage) &&
    html`<p class="legend"><u>personal data</u> <mark>masked by the detector</mark> <u class="bait">a look-alike</u></p>`;
  return html`<form id="filters" autocomplete="off" hidden>${selects}<label>Search<input name="words" type="search"></label><output name="status"></output></form>
<p id="none" hidden>No error in this list fits. The list is only a sample, so try fewer words or filters. <button id="clear" type="button">Clear the filters</button></p>
${legend}<ol class="errors">${items}</ol><button id="more" type="button" hidden>Show more</button>`;
}

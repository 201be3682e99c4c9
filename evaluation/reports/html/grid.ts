import type { Cell, Grid, GridColumn } from '../page.ts';
import { html, type Markup } from './markup.ts';

/** A share above each of these is one shade darker. */
const SHADE_EDGES = [0, 0.1, 0.25, 0.5, 0.75];

function along(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

// SVG takes its sizes from attributes, so the page needs no inline styles.
function drawing({ share, interval }: Cell, look: Grid['look']): Markup | false {
  if (share === undefined || !interval || look === 'heat') return false;
  const [low, high] = interval;
  const shapes =
    look === 'summary'
      ? html`<rect class="bar" y="1" height="6" rx="1.5" width="${along(share)}"/>`
      : html`<rect class="range" y="1" height="6" rx="3" x="${along(low)}" width="${along(high - low)}"/><circle cx="${along(share)}" cy="4" r="3"/>`;
  return html`<svg aria-hidden="true"><rect class="track" y="3" height="2" width="100%"/>${shapes}</svg>`;
}

function words({ text, note, unsupported, passed, link }: Cell): Markup {
  const verdict = passed === undefined ? '' : passed ? ' passed' : ' failed';
  const dagger = unsupported && html`<abbr title="never predicted this type">†</abbr>`;
  const filter = Object.entries(link?.filter ?? {}).map(([key, value]) => html` data-${key}="${value}"`);
  const value = link ? html`<a href="#${link.to}"${filter}>${text}</a>` : text;
  return html`<span class="value${verdict}">${value}${dagger}</span>${note && html` <small>${note}</small>`}`;
}

function dataCell(cell: Cell, column: GridColumn | undefined, look: Grid['look']): Markup {
  const { share = 0, unsupported } = cell;
  if (look === 'heat') {
    const shade = SHADE_EDGES.filter((edge) => share > edge).length;
    return html`<td class="shade-${shade}${unsupported && ' unsupported'}">${words(cell)}</td>`;
  }
  // On a phone, the summary has no head, and each figure carries its own label.
  const label =
    look === 'summary' &&
    html` data-label="${[column?.group?.text, column?.text].filter(Boolean).join(': ')}"`;
  return html`<td${label}>${words(cell)}${drawing(cell, look)}</td>`;
}

function head(columns: readonly GridColumn[]): Markup {
  const own = (column: GridColumn): Markup => html`<th scope="col">${column.text}</th>`;
  if (!columns.some(({ group }) => group)) return html`<tr>${columns.map(own)}</tr>`;
  const groups = columns.map(({ text, group }, index) => {
    if (!group) return html`<th scope="col" rowspan="2">${text}</th>`;
    const members = columns.filter((column) => column.group?.text === group.text);
    return (
      members[0] === columns[index] &&
      html`<th class="group" scope="col" colspan="${members.length}">${words(group)}</th>`
    );
  });
  return html`<tr>${groups}</tr><tr>${columns.filter(({ group }) => group).map(own)}</tr>`;
}

/** A wide table scrolls by itself, and takes the focus so that the arrow keys can move it. */
export function scrolling(label: string, table: Markup): Markup {
  return html`<p class="wide" hidden>Scroll this table sideways for more →</p><div class="scroll" role="group" aria-label="${label}" tabindex="0">${table}</div>`;
}

export function gridAsHtml({ title, look, columns, rows }: Grid): Markup {
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${name && words(name)}</th>${cells.map((cell, index) => dataCell(cell, columns[index + 1], look))}</tr>\n`,
  );
  const table = html`<table class="${look}"><thead>${head(columns)}</thead><tbody>${body}</tbody></table>`;
  if (look === 'summary') return scrolling(title, table);
  return html`<div class="${look === 'heat' ? 'map' : 'grid'}"><h3>${title}</h3>${scrolling(title, table)}</div>`;
}

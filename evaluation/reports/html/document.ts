import { createHash } from 'node:crypto';
import type { Block } from '../../../core/text/blocks.ts';
import type { Page, PagePart } from '../page.ts';
import { errorListAsHtml } from './error-list.ts';
import { gridAsHtml, scrolling } from './grid.ts';
import { html, Markup } from './markup.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

function allow(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** The page may use its own style and script, and nothing else. */
const POLICY = `default-src 'none'; style-src ${allow(STYLE)}; script-src ${allow(SCRIPT)}; base-uri 'none'; form-action 'none'`;

function tableAsHtml({ head, rows, textColumns }: Extract<Block, { kind: 'table' }>): Markup {
  const kind = (column: number): string => (column < textColumns ? 'text' : 'figure');
  const top = head.map((text, column) => html`<th scope="col" class="${kind(column)}">${text}</th>`);
  const body = rows.map(
    (row) => html`<tr>${row.map((text, column) => html`<td class="${kind(column)}">${text}</td>`)}</tr>`,
  );
  return scrolling(
    head.join(', '),
    html`<table class="small"><thead><tr>${top}</tr></thead><tbody>${body}</tbody></table>`,
  );
}

function render(part: PagePart): Markup {
  switch (part.kind) {
    case 'heading':
      return html`<h3>${part.text}</h3>`;
    case 'paragraph':
      return html`<p>${part.text}</p>`;
    case 'code':
      return html`<p><code>${part.text}</code></p>`;
    case 'list':
      return html`<ul>${part.items.map((item) => html`<li>${item}</li>`)}</ul>`;
    case 'table':
      return tableAsHtml(part);
    case 'grid':
      return gridAsHtml(part);
    case 'fold':
      return html`<details${part.id && html` id="${part.id}"`}><summary>${part.title}</summary>${part.parts.map(render)}</details>`;
    case 'notes':
      return html`<div class="notes">${part.notes.map(
        ({ title, lines }) =>
          html`<div><h3>${title}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul></div>`,
      )}</div>`;
    case 'errors':
      return errorListAsHtml(part.errors);
  }
}

export function pageAsHtml({ lang, title, subtitle, conclusion, summary, sections }: Page): string {
  const links = sections.map((section) => html`<a href="#${section.id}">${section.title}</a>`);
  return html`<!doctype html>
<html lang="${lang === 'en' ? 'en-GB' : lang}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body${sections.length === 0 && html` class="one-page"`}>
<header><b>pagida</b>${links.length > 0 && html`<nav aria-label="Sections">${links}</nav>`}</header>
<main>
<section id="summary"><h1>${title}</h1><p class="conclusion">${conclusion}</p><p class="subtitle">${subtitle}</p>${summary.map(render)}</section>
${sections.map((section) => html`<section id="${section.id}"><h2>${section.title}</h2>${section.parts.map(render)}</section>\n`)}</main>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}

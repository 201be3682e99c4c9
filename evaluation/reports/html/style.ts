const COLOURS = `
:root {
  color-scheme: light dark;
  --page: #fcfbf8; --panel: #f3f1ea; --ink: #1d232b; --soft: #59616c; --line: #dedbd2;
  --accent: #2b5d8a; --range: #b5cbe0; --passed: #1d6b43; --failed: #a3352a; --mark: #fbe6a2;
  --shade-1: #f9eee0; --shade-2: #f5dfc4; --shade-3: #efc9a3; --shade-4: #e7af85; --shade-5: #dd946d;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #14171c; --panel: #1d2229; --ink: #e8e6e1; --soft: #a3abb6; --line: #313842;
    --accent: #86b6e2; --range: #36546f; --passed: #7ccfa0; --failed: #f29a8e; --mark: #574817;
    --shade-1: #2a2421; --shade-2: #3c2d24; --shade-3: #523627; --shade-4: #693f2a; --shade-5: #82482d;
  }
}`;

const TEXT = `
* { box-sizing: border-box; }
html { scroll-padding-top: 3.5rem; }
[hidden] { display: none !important; }
body {
  max-width: 75rem; margin: 0 auto; padding: 0 2.5rem 4rem; background: var(--page); color: var(--ink);
  font: 0.9375rem/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif;
  overflow-wrap: break-word; print-color-adjust: exact;
}
header { position: sticky; top: 0; z-index: 2; background: var(--page); display: flex; gap: 0.25rem 2rem; justify-content: space-between; align-items: baseline; padding: 0.5rem 0; border-bottom: 1px solid var(--line); }
header b { color: var(--accent); font-size: 1.15rem; }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; font-size: 0.85rem; }
nav a { color: var(--soft); text-decoration: none; }
nav a:hover { color: var(--ink); text-decoration: underline; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
h1, h2, header b { font-family: Charter, "Iowan Old Style", Georgia, "Noto Serif", "Liberation Serif", serif; font-weight: 600; }
h1 { margin: 0.7rem 0 0.2rem; font-size: 1.6rem; line-height: 1.2; }
h2 { margin: 3.5rem 0 0.5rem; padding-top: 1.25rem; border-top: 1px solid var(--line); font-size: 1.5rem; }
h3 { margin: 2rem 0 0.5rem; font-size: 1rem; }
p { max-width: 52rem; margin: 0.75rem 0; }
small { color: var(--soft); font-size: 0.75rem; font-weight: 400; }
code { font-size: 0.8rem; overflow-wrap: anywhere; }
abbr { text-decoration: none; }
.conclusion { max-width: none; margin: 0.2rem 0; font-size: 1.05rem; font-weight: 600; line-height: 1.35; }
.subtitle { max-width: none; margin: 0 0 0.6rem; font-size: 0.8125rem; color: var(--soft); }
.notes { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: 1rem; margin: 0.8rem 0; }
.notes > div { padding: 0.6rem 1rem; border-radius: 6px; background: var(--panel); font-size: 0.8125rem; line-height: 1.42; }
.notes h3 { margin: 0 0 0.3rem; font-size: 0.875rem; }
.notes ul { margin: 0; padding-left: 1.05rem; }
details { margin: 0.4rem 0; }
details[open] { margin-bottom: 1.5rem; }
details > :not(summary) { margin-left: 1rem; }
details h3 { margin-top: 1rem; }
summary { width: fit-content; max-width: 100%; color: var(--accent); cursor: pointer; }`;

const TABLES = `
.scroll { overflow-x: auto; }
.wide { margin: 0 0 0.25rem; color: var(--accent); font-size: 0.8125rem; }
.value a { color: inherit; text-decoration: underline dotted; text-underline-offset: 0.2em; }
.map { display: inline-block; max-width: 100%; margin: 0 2.5rem 0.5rem 0; vertical-align: top; }
.map h3 { margin-top: 1.25rem; }
table { border-collapse: collapse; font-size: 0.875rem; line-height: 1.3; font-variant-numeric: tabular-nums; }
th, td { padding: 0.4rem 1.25rem 0.4rem 0; text-align: left; border-bottom: 1px solid var(--line); }
thead th { color: var(--soft); font-size: 0.8125rem; font-weight: 500; vertical-align: bottom; border-color: var(--soft); }
thead .group { padding-bottom: 0; border: 0; color: var(--ink); font-size: 0.875rem; font-weight: 600; vertical-align: top; }
.group small, .plain small, .summary th small, .summary td:has(.passed, .failed) small { display: block; }
tbody th { min-width: 7rem; max-width: 22rem; font-weight: 600; }
td .value, td small { white-space: nowrap; }
.passed, .failed { font-weight: 600; }
.passed { color: var(--passed); }
.failed { color: var(--failed); }
.passed::before { content: "✓ " / ""; }
.failed::before { content: "✕ " / ""; }
svg { display: block; width: 100%; min-width: 6rem; height: 8px; margin-top: 2px; overflow: visible; fill: var(--accent); }
.track { fill: var(--line); }
.range { fill: var(--range); }
.summary, .intervals { width: 100%; }
.summary tbody :is(th, td) { padding-block: 0.24rem; }
.summary td:has(svg) { width: 13.2%; white-space: nowrap; }
.summary td:has(svg) .value { margin-right: 0.2rem; font-size: 1rem; font-weight: 600; }
.summary tr > :last-child { padding-right: 0; }
.plain tbody th { font-weight: 500; }
.plain td { min-width: 6rem; }
.small .figure { text-align: right; }
.heat :is(td, thead th + th) { width: 7.25rem; padding: 0.35rem 0.5rem; text-align: right; }
.heat td { border: 2px solid var(--page); white-space: nowrap; }
.heat td small { display: inline-block; min-width: 2.6rem; color: inherit; font-size: 0.6875rem; }
.heat td .value { font-weight: 600; }
.heat tbody th { width: 20rem; padding-block: 0.2rem; padding-right: 0.5rem; border: 0; font-size: 0.8125rem; font-weight: 500; }
.heat tbody th small { display: block; }
.shade-0 { background-color: var(--panel); }
${[1, 2, 3, 4, 5].map((shade) => `.shade-${shade} { background-color: var(--shade-${shade}); }`).join('\n')}
.unsupported { background-image: repeating-linear-gradient(135deg, transparent 0 5px, color-mix(in srgb, var(--page) 28%, transparent) 5px 7px); }`;

const ERRORS = `
form { display: flex; flex-wrap: wrap; gap: 0.75rem; align-items: end; margin: 1.25rem 0; }
label { display: grid; flex: 0 1 10rem; min-width: 0; gap: 0.15rem; color: var(--soft); font-size: 0.8125rem; }
select, input, button { height: 2.25rem; padding: 0 0.6rem; border: 1px solid var(--soft); border-radius: 5px; background: var(--page); color: var(--ink); font: inherit; font-size: 0.875rem; }
select, input { width: 100%; min-width: 0; }
button { padding: 0 1.25rem; cursor: pointer; }
output { margin-left: auto; color: var(--soft); font-size: 0.8125rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0.4rem 1.25rem; font-size: 0.8125rem; }
.errors { margin: 0 0 1rem; padding: 0; list-style: none; font-size: 0.875rem; }
.errors li { display: flex; gap: 0.5rem 2rem; padding: 0.75rem 0; border-top: 1px solid var(--line); }
.errors li > * { flex: 2; min-width: 0; }
.errors p { margin: 0; }
.errors b { display: block; font-weight: 600; }
.errors li > blockquote { flex: 3; margin: 0; overflow: hidden; padding: 2px; line-height: 1.7; }
u { text-decoration: underline 2px var(--failed); text-underline-offset: 0.3em; text-decoration-skip-ink: none; }
u.bait { text-decoration-style: dotted; text-decoration-color: var(--accent); }
mark { border-radius: 2px; background: var(--mark); color: inherit; border: 1px solid var(--soft); padding: 0 1px; }`;

const PHONE = `
@media screen and (max-width: 44rem) {
  body { padding-inline: 1rem; }
  header, .errors li { flex-direction: column; }
  h1 { font-size: 1.5rem; }
  .heat td small { display: block; }
  .map { display: block; margin-right: 0; }
  html { scroll-padding-top: 5rem; }
  header b { display: none; }
  nav { gap: 0.2rem 0.9rem; }
  label { flex: 1 1 40%; }
  .summary thead { display: none; }
  .summary, .summary tbody { display: block; }
  .summary tr { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1rem; padding: 0.6rem 0; border-top: 1px solid var(--line); }
  .summary tbody :is(th, td, td:has(svg)) { width: auto; min-width: 0; padding-right: 0; border: 0; white-space: normal; }
  .summary tbody th { grid-column: 1 / -1; font-size: 1.05rem; }
  .summary td::before { content: attr(data-label); display: block; color: var(--soft); font-size: 0.75rem; }
  table:not(.summary) tbody th { position: sticky; left: 0; min-width: 8.5rem; max-width: 9.5rem; background: var(--page); }
}`;

const PAPER = `
.one-page .notes { grid-template-columns: 1fr; gap: 0.6rem; }
.one-page .summary td:has(svg) small { display: block; }
.one-page .wide { display: none; }
.one-page svg { min-width: 0; }
@page { margin: 14mm; }
@media print {
  html { font-size: 12px; }
  body { max-width: none; padding: 0; background: none; }
  header { position: static; }
  nav, form, button, .wide { display: none; }
  .scroll { overflow: visible; }
  tr, .notes > div { break-inside: avoid; }
}`;

export const STYLE = [COLOURS, TEXT, TABLES, ERRORS, PHONE, PAPER].join('');

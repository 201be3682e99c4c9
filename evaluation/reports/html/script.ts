// The page's one script. Without it the filters stay hidden, the whole list shows, and a link leads only to its section.

const FILTERS = String.raw`
const form = document.querySelector('#filters');
if (form) {
  const STEP = 20;
  const fold = (text) => text.normalize('NFD').replace(/[\p{M}\u00ad\u200b]/gu, '').toLowerCase().replaceAll('ς', 'σ');
  const items = [...document.querySelectorAll('.errors > li')];
  const selects = [...form.querySelectorAll('select')];
  const fields = [...selects, form.elements.words];
  const more = document.querySelector('#more');
  let most = STEP;
  let texts;
  const has = (item, { name, value }) => name === 'form' ? item.dataset.form.split('|').includes(value) : item.dataset[name] === value;
  const show = () => {
    const words = [...fold(form.elements.words.value).matchAll(/"([^"]+)"|[^\s"]+/g)].map(([word, phrase]) => phrase ?? word);
    if (words.length > 0) texts ??= items.map((item) => fold(item.textContent));
    const matches = items.filter((item, index) =>
      selects.every((select) => select.selectedIndex < 1 || has(item, select)) && words.every((word) => texts[index].includes(word)));
    const shown = new Set(matches.slice(0, most));
    for (const item of items) item.hidden = !shown.has(item);
    form.elements.status.value = 'Showing ' + shown.size + ' of ' + matches.length.toLocaleString('en-GB') + ' in this list';
    document.querySelector('#none').hidden = matches.length > 0;
    more.hidden = shown.size === matches.length;
    return matches;
  };
  // The filters live in the history, so that Back and Forward bring the form and the list back together.
  const restore = () => {
    for (const field of fields) field.value = history.state?.[field.name] ?? '';
    most = STEP;
    show();
  };
  const remember = (state) => {
    history.replaceState(state, '');
    restore();
  };
  form.addEventListener('input', () => remember(Object.fromEntries(fields.map(({ name, value }) => [name, value]))));
  form.addEventListener('submit', (event) => event.preventDefault());
  document.querySelector('#clear').addEventListener('click', () => remember({}));
  document.addEventListener('click', (event) => {
    const link = event.target.closest('a[data-detector]');
    if (!link) return;
    event.preventDefault();
    history.pushState({ ...link.dataset }, '', '#errors');
    restore();
    document.querySelector('#errors').scrollIntoView();
    selects[0].focus({ preventScroll: true });
  });
  for (const event of ['pageshow', 'popstate']) addEventListener(event, () => setTimeout(restore));
  more.addEventListener('click', () => {
    const seen = most;
    most *= 2;
    const next = show()[seen];
    next.tabIndex = -1;
    next.focus();
  });
  form.hidden = false;
  restore();
}`;

const LINKED_FOLDS = `
const openFold = (hash) => {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
};
document.addEventListener('click', (event) => openFold(event.target.closest('a')?.hash ?? ''));
openFold(location.hash);`;

const WIDE_TABLES = `
const watcher = new ResizeObserver((entries) => {
  for (const { target } of entries) target.previousElementSibling.hidden = target.scrollWidth <= target.clientWidth + 1;
});
for (const table of document.querySelectorAll('.scroll')) watcher.observe(table);`;

export const SCRIPT = [FILTERS, LINKED_FOLDS, WIDE_TABLES].join('');

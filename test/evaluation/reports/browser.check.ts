import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { report } from '../../../evaluation/reports/report.ts';
import { files, hostileFiles, numbersOnly, perfect } from './support.ts';

let browser: Browser;

beforeAll(async () => {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('install chromium or google-chrome, and put it on PATH');
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

afterAll(() => browser?.close());

function eightDetectors() {
  const detectors = Array.from({ length: 8 }, (_, index) => [
    { name: `detector-${index}`, version: '1.0' },
    index === 0 ? perfect : numbersOnly,
  ]);
  return { ...files(detectors), options: { includeText: true } };
}

async function open({ folder, data, paths, options }, settings = {}) {
  const out = join(folder, 'report.html');
  await report(data, paths, { ...options, out });
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, ...settings });
  onTestFinished(() => page.close());
  const [requests, complaints] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  const url = pathToFileURL(out).href;
  await page.goto(url);
  return { page, url, requests, complaints };
}

const shownErrors = (page) => page.locator('.errors > li:visible');

it('loads nothing else, and fits eight detectors and the notes on the first screen', async () => {
  const { page, url, requests, complaints } = await open(eightDetectors());
  const { y, height } = await page.locator('#summary').boundingBox();
  expect(y + height).toBeLessThanOrEqual(800);
  expect(await page.locator('#summary tbody tr').count()).toBe(8);
  expect(await page.locator('#summary').innerText()).toMatch(/Passed.*Failed.*gate asks.*Not measured/s);
  expect(requests).toEqual([url]);
  expect(complaints).toEqual([]);
});

it('runs no script but its own', async () => {
  const { page } = await open(eightDetectors());
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = 1' }));
  });
  expect(await page.title()).toBe('How well 8 detectors protect personal data');
});

it('filters the errors and opens the details by keyboard', async () => {
  const { page } = await open(eightDetectors());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Enter');
  await page.waitForURL(/#figures$/);
  await press('Tab', 'Tab', 'Enter');
  expect(await page.locator('details[open]').count()).toBe(1);

  expect(await shownErrors(page).count()).toBe(20);
  await page.getByLabel('Detector', { exact: false }).and(page.locator('select')).focus();
  await press('ArrowDown', 'Tab', 'ArrowDown', 'Tab', 'ArrowDown');
  expect(await page.locator('output').innerText()).toBe('Showing 20 of 40 in this list');
  for (const text of await shownErrors(page).allInnerTexts())
    expect(text).toMatch(/False alarm.*detector-1/s);
  expect(await shownErrors(page).first().locator('u.bait mark').innerText()).toBe('202403116');
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  expect(await shownErrors(page).count()).toBe(40);
  await page.getByLabel('Search').pressSequentially('"document d7,"');
  expect(await shownErrors(page).count()).toBe(1);
});

it('shows every listed error without scripts', async () => {
  const { page } = await open(eightDetectors(), { javaScriptEnabled: false });
  expect(await shownErrors(page).count()).toBe(7 * 100);
  expect(await page.locator('form').isVisible()).toBe(false);
});

it('shows hostile text as text', async () => {
  const { page, url, requests, complaints } = await open(hostileFiles());
  expect(await page.locator('img').count()).toBe(0);
  for (const place of ['#summary tbody th', '#types tbody th', '.errors small', 'blockquote']) {
    expect(await page.locator(place).first().innerText()).toMatch(/<img src=x|\[a\]\(b\)/i);
  }
  expect([requests, complaints]).toEqual([[url], []]);
});

it.each([eightDetectors, hostileFiles])('does not scroll sideways on a phone: %o', async (inputs) => {
  const { page } = await open(inputs(), { viewport: { width: 360, height: 740 } });
  const width = await page.evaluate(() => {
    for (const details of document.querySelectorAll('details')) details.open = true;
    return document.documentElement.scrollWidth;
  });
  expect(width).toBe(360);
});

it.each(['light', 'dark'])('has enough contrast in %s', async (colorScheme) => {
  const { page } = await open(eightDetectors(), { colorScheme });
  const { pageLight, worst } = await page.evaluate(() => {
    const luminance = (colour) => {
      const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      const [red, green, blue] = colour.match(/[\d.]+/g).map((value) => linear(value / 255));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const behind = (element) => {
      const { backgroundColor } = getComputedStyle(element);
      return backgroundColor === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : backgroundColor;
    };
    const ratios = [...document.querySelectorAll('a, p, li, th, small, summary, mark, .value')].map(
      (element) => {
        const pair = [getComputedStyle(element).color, behind(element)].map(
          (colour) => luminance(colour) + 0.05,
        );
        return Math.max(...pair) / Math.min(...pair);
      },
    );
    return { pageLight: luminance(behind(document.body)) > 0.5, worst: Math.min(...ratios) };
  });
  expect(pageLight).toBe(colorScheme === 'light');
  expect(worst).toBeGreaterThanOrEqual(4.5);
});

it.each([
  ['ελενη ραπτη', 20],
  ['ΡΑΠΤΗ ελένη detector-2', 20],
  ['"ραπτη ελενη"', 0],
])('finds %s whatever its accents, and says when nothing fits', async (words, shown) => {
  const { page } = await open(eightDetectors());
  await page.getByLabel('Search').fill(words);
  expect([await shownErrors(page).count(), await page.locator('#none').isVisible()]).toEqual([
    shown,
    shown === 0,
  ]);
});

it('takes a final sigma for any other, and clears a search that finds nothing', async () => {
  const text = 'Ο Νίκος ήρθε.';
  const { page } = await open({
    ...files([[null, () => []]], [{ id: 'a', text, spans: [{ start: 2, end: 7, type: 'NAME' }] }]),
    options: { includeText: true },
  });
  await page.getByLabel('Search').fill('νικοσ');
  expect(await shownErrors(page).count()).toBe(1);
  await page.getByLabel('Search').fill('xyz');
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  expect(await shownErrors(page).count()).toBe(1);
});

it("leads from a map's cell to its examples, and keeps the filters and the list together after Back", async () => {
  const { page, url } = await open(eightDetectors());
  const state = async () => [
    await page.locator('select[name=family]').inputValue(),
    await page.locator('output').innerText(),
  ];
  await page.locator('#traps a').first().click();
  expect(await state()).toEqual(['check-digit', 'Showing 10 of 10 in this list']);
  expect((await page.locator('#errors').boundingBox()).y).toBeLessThan(200);
  await page.goto('about:blank');
  await page.goBack();
  await expect.poll(state).toEqual(['check-digit', 'Showing 10 of 10 in this list']);
  await page.goBack();
  await expect.poll(state).toEqual(['', 'Showing 20 of 700 in this list']);
  expect(page.url()).toBe(url);
});

it('leads from "Failed" to the failures, worst first and in per cent', async () => {
  const { page } = await open(eightDetectors());
  await page.locator('#summary').getByRole('link', { name: 'Failed' }).first().click();
  expect(await page.locator('details[open]').innerText()).toMatch(
    /detector-1 fails.*Greek, NAME\s+names\s+0%.*under the right type.*50\.0%/s,
  );
});

it('keeps the menu in sight on a phone, and says which tables go on sideways', async () => {
  const { page } = await open(eightDetectors(), { viewport: { width: 360, height: 740 } });
  await page.locator('#errors').scrollIntoViewIfNeeded();
  expect((await page.locator('nav').boundingBox()).y).toBeLessThan(30);
  expect((await page.locator('nav').boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect([
    await page.locator('#types .wide').first().isVisible(),
    await page.locator('#summary .wide').isVisible(),
  ]).toEqual([true, false]);
});

it.each(['en', 'el'])('prints the summary on one page, in %s', async (lang) => {
  const inputs = eightDetectors();
  const { page } = await open({ ...inputs, options: { summary: true, lang } });
  const pdf = await page.pdf({ format: 'A4' });
  expect([
    pdf.toString('latin1').match(/\/Type \/Page\b/g).length,
    await page.locator('html').getAttribute('lang'),
  ]).toEqual([1, expect.stringContaining(lang)]);
});

import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { sha256 } from '../../../core/sha256.ts';
import { report } from '../../../evaluation/reports/report.ts';
import { score } from '../../../evaluation/reports/score-to-files.ts';
import { familyInWords } from '../../../evaluation/reports/words/families.ts';
import { diff, list, roundtrip, run } from '../../../index.ts';
import { pagida } from '../../support/cli.ts';
import { OUT } from '../../support/release.ts';
import { jsonl, scratchFolder } from '../../support/scratch.ts';
import { at, manifest } from '../scoring/support.ts';
import { AFM, DOCUMENTS, files, hostileFiles, NAME, numbersOnly, perfect, TEXT } from './support.ts';

const GOOD = [{ name: 'good' }, perfect];
const NUMBERS = [{ name: 'numbers' }, numbersOnly];

async function markdown(detectors, options = {}, documents = DOCUMENTS) {
  const { data, paths } = files(detectors, documents);
  return (await report(data, paths, { format: 'markdown', ...options })).content;
}

describe('the first screen', () => {
  it('gives leaks, over-masking, false alarms and the built-in gate, from main alone', async () => {
    const [first] = (await markdown([GOOD, NUMBERS])).split('## Side by side');
    expect(first).toContain('| good | 0% (0 of 80) | 0% | 0% (0 of 10) | Passed (5 of 5 met) |');
    expect(first).toContain('| numbers | 50.0% (40 of 80) | 50.0% | 100% (10 of 10) | Failed (1 of 5 met) |');
    expect(first).toContain('Precision in Greek: at least 90% of masks on a value of their type');
    expect(first).toContain('diagnoses, salaries');
    expect(first).toContain('Absent from this data: noisy text.');
  });

  it('fails only for a gate or a baseline that was asked for', async () => {
    const { data, paths } = files([GOOD, NUMBERS]);
    const passes = async (options) =>
      (await report(data, paths, options)).detectors.map(({ passed }) => passed);
    expect(await passes({})).toEqual([true, true]);
    expect(await passes({ gate: true })).toEqual([true, false]);
    expect(await passes({ baseline: await score(data, paths[0]) })).toEqual([true, false]);
  });

  it("shows the user's gate in place of the built-in one, and never rounds a failure onto its floor", async () => {
    const rules = [{ set: 'gold-el', figure: 'leak.recall', min: 0.988 }];
    const missesOne = [{ name: 'nearly' }, ({ spans }, index) => (index === 0 ? [AFM] : spans)];
    const text = await markdown([missesOne], { gateFile: { rules } });
    expect(text).toContain('In gold-el: at least 98.8% of values masked whole.');
    expect(text).toContain('Failed (98.75%)');
    expect(text).not.toContain('Precision in Greek');
  });

  it('names the largest regressions', async () => {
    const { data, paths } = files([GOOD, NUMBERS]);
    const baseline = await score(data, paths[0]);
    const { content } = await report(data, paths[1], { baseline, format: 'markdown' });
    expect(content.split('## Figures')[0]).toContain('numbers: 40 more left showing in gold-el/main NAME.');
  });

  it.each([
    [[GOOD], 'good leaves personal data showing at a rate of 0% in Greek, and passes the gate.'],
    [[GOOD, NUMBERS], 'The least personal data is left showing in Greek by good (0%); good passes the gate.'],
    [
      [GOOD, [{ name: 'nearly' }, ({ spans }, index) => (index === 0 ? [AFM] : spans)]],
      'too close to tell apart: each leaves personal data showing at a rate of 0% to 1.3% in Greek',
    ],
  ])('concludes in one sentence, ties included %#', async (detectors, sentence) => {
    expect((await markdown(detectors)).split('\n\n')[1]).toContain(sentence);
  });

  it('does not crown a detector that masks everything', async () => {
    const text = `${TEXT} ${'λ'.repeat(200)}`;
    const all = [{ name: 'all' }, () => [{ start: 0, end: [...text].length, type: 'PII' }]];
    const page = await markdown(
      [all, NUMBERS],
      {},
      DOCUMENTS.map((document) => ({ ...document, text })),
    );
    expect(page).toContain(
      'Apart from "all", which masks nearly all text, the least personal data is left showing in Greek by numbers',
    );
  });

  it('is a page by itself with `summary`, in Greek too, and quotes nothing', async () => {
    const page = await markdown([GOOD, NUMBERS], { summary: true, lang: 'el', includeText: true });
    expect(page).toMatch(
      /Στα ελληνικά το «good» αφήνει ορατά τα λιγότερα προσωπικά δεδομένα \(0%\).*\| numbers \| 50,0%.*numbers: ονόματα \(40\)/s,
    );
    expect(page.replace(/good|numbers|^ +pagida.*/gm, '')).not.toMatch(/[a-z]|Ράπτη/);
  });

  it('says so when no gate applies', async () => {
    expect(await markdown([GOOD], { sets: ['negative'] })).toContain('No gate was applied.');
  });
});

describe('the comparison', () => {
  it('tells a real difference from noise, and says which way it goes', async () => {
    const nearly = [{ name: 'nearly' }, ({ spans }, index) => (index === 0 ? [AFM] : spans)];
    const text = await markdown([GOOD, nearly, NUMBERS]);
    expect(text).toContain(
      'do not differ beyond statistical noise: good from nearly. Every other pair does.',
    );
    expect(text).toMatch(/\| good less numbers \| −50\.0 \(.*\) \| good \|/);
    expect(text).toMatch(/\| good less numbers \| −100\.0 \(.*\) \| good \|/);
  });

  it('sees a small gain on many templates', async () => {
    const text = 'a '.repeat(200);
    const spans = Array.from({ length: 200 }, (_, index) => ({
      start: 2 * index,
      end: 2 * index + 1,
      type: 'NAME',
    }));
    const documents = Array.from({ length: 12 }, (_, index) => ({
      id: `d${index}`,
      template: `t${index}`,
      text,
      spans,
    }));
    const finding = (name, count) => [{ name }, () => spans.slice(0, count)];
    expect(await markdown([finding('old', 100), finding('new', 101)], {}, documents)).toMatch(
      /\| old less new \| \\\+0\.5 .* \| new \| 0 and 12 \|/,
    );
  });

  it('sets holdout beside main, with intervals', async () => {
    const tuned = [{ name: 'tuned' }, ({ spans, split }) => (split === 'holdout' ? [] : spans)];
    expect(await markdown([tuned])).toMatch(/\| tuned \| 0% \(0–\d+\) \| 100% \(\d+–100\) \|/);
  });

  it('maps types, cases and traps, and marks a type that is not supported', async () => {
    const text = await markdown([GOOD, NUMBERS]);
    expect(text).toMatch(/\| NAME \(names; 40 values\) \| 0% \(.*\) \| 100%† /);
    expect(text).toContain('- numbers: NAME.');
    expect(text).toMatch(/\| Case: nominative \(40 values\) \| 0% \(.*\) \| 100% /);
    expect(text).toMatch(
      /\| check-digit \(numbers shaped like identifiers; 10 look-alikes\) \| 0% \(.*\) \| 100% /,
    );
    expect(text).toContain("| good (timed by the detector's own clock) | 500 |");
  });

  it('maps noise and twins', async () => {
    const pair = (id, more) => ({ id, pair: id[0], family: 'f', text: TEXT, spans: [NAME, AFM], ...more });
    const documents = [
      pair('a1', { set: 'robustness', tags: ['noise:none'] }),
      pair('a2', { set: 'robustness', tags: ['noise:ocr'] }),
      pair('b1', { set: 'twins' }),
      pair('b2', { set: 'twins', kind: 'negative', spans: [] }),
    ];
    const text = await markdown([[null, ({ id, spans }) => (id === 'a2' ? [AFM] : spans)]], {}, documents);
    expect(text).toContain('| ocr (scanning errors) | 50.0% ');
    expect(text).toContain('| f (1 pair) | 0% ');
  });

  it('tells namesakes apart', async () => {
    const headers = [
      { name: 'a', level: 'fast' },
      { name: 'a', level: 'deep' },
      { name: 'b', version: '1' },
      { name: 'b', version: '2' },
      null,
    ];
    const { data, paths } = files(headers.map((header) => [header, perfect]));
    const names = async (given) => (await report(data, given)).detectors.map(({ name }) => name);
    expect(await names(paths)).toEqual(['a (fast)', 'a (deep)', 'b (1)', 'b (2)', 'p4.jsonl']);
    expect(await names([paths[2], paths[2]])).toEqual(['b (no. 1)', 'b (no. 2)']);
  });

  it('scores several detectors on documents that can be read only once', async () => {
    const { detectors } = await report(DOCUMENTS.values(), files([GOOD, NUMBERS]).paths);
    expect(detectors.map(({ score }) => score.results[0].leak.found)).toEqual([80, 40]);
  });
});

describe('the list of errors', () => {
  it('marks span, prediction and bait by code point', async () => {
    const detect = () => [at(TEXT, 'Η Ελένη', 'NAME'), ...numbersOnly()];
    const text = await markdown([[null, detect]], { includeText: true });
    expect(text).toContain('😀 <del>Η </del><del><ins>Ελένη</ins></del><ins> Ράπτη</ins>, ΑΦΜ');
    expect(text).toContain('πρωτ. <del><i>202403116</i></del>.');
  });

  it('lists a partly masked name once, and a name of the wrong type once', async () => {
    const detect = () => [at(TEXT, 'Ελένη', 'NAME'), { ...AFM, type: 'PHONE' }];
    expect(await markdown([[null, detect]], {}, DOCUMENTS.slice(0, 1))).toContain('2 errors to list');
  });

  it('has three examples or more of every family of traps', async () => {
    const out = `${scratchFolder()}/all.jsonl`;
    await run(OUT, { detector: 'shapes', out });
    const { content, detectors } = await report(OUT, out);
    const negative = detectors[0].score.results.find(({ set }) => set === 'negative');
    const listed = (family) =>
      content.match(new RegExp(`<li [^>]*data-set="negative"[^>]*data-family="${family}"`, 'g'))?.length ?? 0;
    const sprung = negative.byFamily.filter(({ baits }) => baits.sprung >= 3).map(({ family }) => family);
    expect([sprung.length > 10, sprung.filter((family) => listed(family) < 3)]).toEqual([true, []]);
  });

  it('shows where a passage is cut, on one line', async () => {
    const text = `${'α'.repeat(70)}\r\nΕλένη ${'β'.repeat(70)}`;
    const documents = [{ id: '1', text, spans: [at(text, 'Ελένη', 'NAME')] }];
    expect(await markdown([[null, () => []]], { includeText: true }, documents)).toMatch(
      / …α{58} ↵ <ins>Ελένη<\/ins> β{59}… /,
    );
  });

  it('is capped, says so, keeps a rare error and leaves holdout out', async () => {
    const detect = (_, index) => (index === 39 ? [] : numbersOnly());
    const text = await markdown([[null, detect], NUMBERS]);
    expect(text).toContain('This list holds 100 of 200 errors.');
    expect(text).toContain('Left showing: AFM. Not masked at all. | document d39,');
    expect(text).not.toMatch(/document d4[0-3],/);
  });

  it.each(['html', 'markdown'])("quotes a user's documents only on request, in %s", async (format) => {
    const { data, paths } = files([NUMBERS]);
    expect((await report(data, paths, { format })).content).not.toMatch(/Ράπτη|202403116|402403111/);
    expect((await report(data, paths, { format, includeText: true })).content).toContain('Ράπτη');
  });

  it('quotes a dataset only while its files match the manifest', async () => {
    const documents = DOCUMENTS.slice(0, 2);
    const listing = JSON.parse(manifest(['gold-el/main'], ['NAME', 'AFM']));
    listing.files[0].sha256 = sha256(jsonl(documents));
    const folder = scratchFolder({
      'manifest.json': JSON.stringify(listing),
      'gold-el/main.jsonl': jsonl(documents),
    });
    const file = join(folder, 'gold-el/main.jsonl');
    const { paths } = files([NUMBERS], documents);
    const quotes = async (data) => /Ράπτη|Ρίζου/.test((await report(data, paths)).content);
    expect([await quotes(folder), await quotes(file)]).toEqual([true, true]);
    const edited = jsonl(documents).replaceAll('Ράπτη', 'Ρίζου');
    writeFileSync(`${file}.gz`, gzipSync(edited));
    expect(await quotes(`${file}.gz`)).toBe(false);
    writeFileSync(file, edited);
    expect([await quotes(folder), await quotes(file)]).toEqual([false, false]);
  });
});

describe('hostile text', () => {
  it('opens no tag and closes no attribute in HTML', async () => {
    const { data, paths, options } = hostileFiles();
    const { content } = await report(data, paths, options);
    expect(content).toContain('&#60;img src=x');
    expect(content).toContain('&#34;&#39;&#62;');
    expect(content).not.toMatch(/<img|\u202e|&lt;/);
    expect(content.match(/<\/(script|title)>/g)).toHaveLength(2);
  });

  it('makes no markup in Markdown', async () => {
    const { data, paths, options } = hostileFiles();
    const { content } = await report(data, paths, { ...options, format: 'markdown' });
    const live = content.replace(/^ {4}method:.*$/gm, '').replace(/\\.|<\/?(ins|del|i)>/g, '');
    expect(live).toContain('img src=x');
    expect(live).not.toMatch(/[<>[\]*`&\u202e]|^# e/m);
    for (const table of live.match(/(^\|.*\n)+/gm)) {
      expect(
        new Set(
          table
            .trim()
            .split('\n')
            .map((row) => row.split('|').length),
        ).size,
      ).toBe(1);
    }
  });
});

describe('the file', () => {
  it('never takes the place of an input', async () => {
    const { data, paths } = files([GOOD, NUMBERS]);
    for (const input of [data, paths[1]]) {
      const out = `${input}.html`;
      symlinkSync(input, out);
      await expect(report(data, paths, { out })).rejects.toThrow('is an input');
    }
  });

  it('is not written from bad input', async () => {
    const { data, paths, folder } = files([GOOD]);
    const out = join(folder, 'report.html');
    await expect(report(data, [], { out })).rejects.toThrow('predictions file');
    await expect(report(data, ['-', '-'], { out })).rejects.toThrow('standard input');
    await expect(report(data, paths, { out, format: 'pdf' })).rejects.toThrow('pdf');
    await expect(report(data, [...paths, join(folder, 'lost')], { out })).rejects.toThrow('lost');
    const empty = files([GOOD], [{ id: '1', text: TEXT, kind: 'arguable', spans: [] }]);
    await expect(report(empty.data, empty.paths, { out })).rejects.toThrow('nothing to report');
    expect(existsSync(out)).toBe(false);
  });

  it('is written by the command, which exits 1 only for a gate that was asked for', () => {
    const { data, paths, folder } = files([GOOD, NUMBERS]);
    const [page, notes] = [join(folder, 'a.html'), join(folder, 'a.md')];
    expect(pagida(['report', data, ...paths, '--out', page]).status).toBe(0);
    expect(readFileSync(page, 'utf8')).toMatch(/^<!doctype html>/);
    const gated = pagida(['report', '-', ...paths, '--out', notes, '--gate', '--include-text'], {
      input: jsonl(DOCUMENTS),
    });
    expect(gated).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^numbers:\n.*FAILED/),
    });
    expect(readFileSync(notes, 'utf8')).toMatch(/^# How well 2 detectors.*Ράπτη/s);
  });
});

it('does not write over the predictions that "--out *.jsonl" would name', async () => {
  const { data, paths } = files([GOOD, NUMBERS]);
  const [out, ...others] = paths;
  await expect(report(data, others, { out })).rejects.toThrow('a report is HTML or Markdown');
  expect(readFileSync(out, 'utf8')).toContain('"good"');
});

it('has words for every built-in family that it can show', () => {
  const shown = list({ sets: ['negative', 'twins', 'robustness'] }).families.map(({ family }) => family);
  expect(shown.filter((family) => !familyInWords(family))).toEqual([]);
});

it('shows a diff, a gateway run and a round trip, and quotes them only on request', async () => {
  const { data, paths, folder } = files([GOOD, NUMBERS]);
  const control = join(folder, 'control.jsonl');
  await run(data, { gateway: 'none', place: 'history', out: control });
  const forgets = {
    mask: ({ text }) => text.replace('Ράπτη', '[NAME_1]'),
    restore: ({ chunks }) => chunks.join(''),
  };
  const others = {
    diff: await diff(data, ...paths),
    roundtrip: await roundtrip(data, { detector: forgets, count: 2 }),
    format: 'markdown',
  };
  const { content } = await report(data, control, others);
  expect(content).toMatch(
    /an earlier message \| 100%.*From another run of good to another run of numbers.*44 new leaks.*Round trip: FAILED/s,
  );
  expect([content, (await report(data, control, { ...others, includeText: true })).content]).toEqual([
    expect.not.stringContaining('Ράπτη'),
    expect.stringMatching(/new in d0.*Ράπτη.*sent: .*Ράπτη/s),
  ]);
  await expect(report(data, control, { diff: paths[0] })).rejects.toThrow('"pagida diff --json" prints');
});

import { expect, test } from 'vitest';
import { packagePath } from '../../../core/package.ts';
import { run, score } from '../../../index.ts';
import { OUT } from '../../support/release.ts';
import { jsonl, readLines, scratchFolder } from '../../support/scratch.ts';

const PROGRAM = ['.cache/readers/bin/python', 'test/evaluation/detectors/perfect_classifier.py'].map(
  packagePath,
);

test.each([
  ['FacebookAI/xlm-roberta-base', 'BIO', 'first'],
  ['FacebookAI/xlm-roberta-base', 'BIOES', 'simple'],
  ['FacebookAI/xlm-roberta-base', 'BILUO', 'average'],
  ['FacebookAI/roberta-base', 'BIOES', 'first'],
  ['google-bert/bert-base-multilingual-cased', 'BIOES', 'max'],
])('a perfect classifier behind %s, with %s tags and "%s", leaks nothing', async (...settings) => {
  const documents = ['gold-el', 'gold-en'].flatMap((set) => readLines(`${OUT}/${set}/holdout.jsonl`));
  const folder = scratchFolder({ 'data.jsonl': jsonl(documents) });
  const [data, out] = [`${folder}/data.jsonl`, `${folder}/found.jsonl`];
  await run(data, { detector: [...PROGRAM, data, ...settings], out });
  for (const { leak, exact } of (await score(data, out)).results) {
    expect(leak.recall).toBe(1);
    // A token such as ".</" may hold both the end of a value and what follows it.
    expect(exact.recall).toBeGreaterThan(0.99);
  }
});

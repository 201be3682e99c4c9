import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../core/package.ts';
import { PAGES } from '../support/pages.ts';
import { userProject } from '../support/project.ts';

const blocksOf = (text) =>
  [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, code]) => ({ language, code }));
const withExamples = PAGES.filter(({ text }) =>
  blocksOf(text).some(({ language }) => ['sh', 'js'].includes(language)),
);
const squeezed = (text) => text.replace(/[ ━─]+/g, ' ').trim();

it.each(withExamples)('runs the examples of $path', ({ path, text }) => {
  const cwd = userProject();
  // The tutorial makes its own data.
  for (const folder of path === 'docs/tutorial.md' ? [] : ['out', 'examples'])
    cpSync(packagePath(folder), `${cwd}/${folder}`, { recursive: true });
  symlinkSync(packagePath('node_modules/vitest'), `${cwd}/node_modules/vitest`);
  symlinkSync(packagePath('.cache/lint-python/bin/pytest'), `${cwd}/bin/pytest`);
  const folders = [`${cwd}/bin`, packagePath('node_modules/.bin'), process.env.PATH];
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, PATH: folders.join(delimiter) };
  let printed = '';
  const run = (line) => {
    const { status, stdout, stderr } = spawnSync('sh', ['-c', line.replace(/^npx /, '')], {
      cwd,
      env,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    expect(status, `${line}\n${stderr}`).toBe(Number(/# exits (\d)$/.exec(line)?.[1] ?? 0));
    printed += stdout + stderr;
  };
  for (const { language, code } of blocksOf(text)) {
    // A block that opens with a file's name is that file.
    const name = /^(?:#|\/\/) ([\w.-]+\.\w+)\n/.exec(code)?.[1];
    if (name) writeFileSync(`${cwd}/${name}`, code);
    else if (language === 'sh') {
      printed = '';
      code.replaceAll('\\\n', '').trim().split('\n').forEach(run);
    } else if (language === 'js') {
      writeFileSync(`${cwd}/example.js`, code);
      run('node example.js');
    } else if (language === 'text') {
      // It quotes what the commands before it printed.
      for (const line of code.split('\n').filter((each) => each !== '…'))
        expect(squeezed(printed)).toContain(squeezed(line));
    }
  }
});

it('has a reference that follows the types', () => {
  const generated = execFileSync(
    process.execPath,
    [packagePath('dist/scripts/write-reference.js'), '--print'],
    { encoding: 'utf8' },
  );
  expect(readFileSync(packagePath('docs/reference.md'), 'utf8'), 'run "npm run reference"').toBe(generated);
});

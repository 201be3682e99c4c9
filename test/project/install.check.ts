import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { packagePath } from '../../core/package.ts';
import { OUT } from '../support/release.ts';
import { scratchFolder } from '../support/scratch.ts';

// These install the last commit, not the work tree.
const ROOT = packagePath('.');
const sh = (cwd, command, args, env = {}) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, ...env } });

function expectReleaseFrom(source) {
  const project = scratchFolder({ 'package.json': '{ "private": true }' });
  sh(project, 'npm', ['install', '--no-audit', source]);
  sh(project, 'npx', ['--no', 'pagida', 'generate']);
  for (const name of ['manifest.json', 'SHA256SUMS'])
    expect(readFileSync(`${project}/out/${name}`, 'utf8')).toBe(readFileSync(`${OUT}/${name}`, 'utf8'));
  const script =
    "import { transliterate, verify } from 'pagida'; console.log(transliterate('Ελένη'), (await verify('out', { jobs: 2 })).ok)";
  expect(sh(project, process.execPath, ['--input-type=module', '-e', script])).toMatch(/^Eleni .*true/);
  expect(readdirSync(`${project}/node_modules`)).not.toContain('fast-check');
  expect(readdirSync(`${project}/node_modules/pagida/adapters`)).toContain('setup.sh');
  expect(readdirSync(`${project}/node_modules/pagida`)).toEqual(expect.arrayContaining(['docs', 'examples']));
}

it('regenerates out/ in a fresh clone with autocrlf, and from the tarball that it packs', () => {
  const clone = scratchFolder();
  sh(ROOT, 'git', ['clone', '--quiet', '--config', 'core.autocrlf=true', ROOT, clone]);
  sh(clone, 'npm', ['ci', '--no-audit']);
  sh(clone, 'npm', ['start'], { TZ: 'America/St_Johns', LC_ALL: 'el_GR.UTF-8' });
  expect(sh(clone, 'git', ['status', '--porcelain'])).toBe('');
  sh(clone, 'npm', ['pack']);
  expectReleaseFrom(`${clone}/${readdirSync(clone).find((name) => name.endsWith('.tgz'))}`);
});

it('gives the bytes of out/ when installed from a git URL', () => {
  expectReleaseFrom(`git+${pathToFileURL(ROOT)}`);
});

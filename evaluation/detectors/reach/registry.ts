import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import type { ShapeOf } from '../../../core/input/options.ts';
import { optional } from '../../../core/input/options.ts';
import { packagePath, packageVersion } from '../../../core/package.ts';
import { unknownName } from '../../../core/text/suggest.ts';
import type { DetectorInfo, PredictedSpan } from '../../scoring/predictions.ts';
import type { Detector, DetectorFunction, Program } from '../answers/detector.ts';
import { shapes } from '../yardsticks/patterns.ts';
import { rules } from '../yardsticks/rules.ts';
import type { Service } from './service.ts';

/** Masks the whole text. Nothing leaks and nothing is left: the price of recall alone. */
function everything(text: string): PredictedSpan[] {
  return text === '' ? [] : [{ start: 0, end: text.length, type: 'PII' }];
}

const YARDSTICKS = new Map<string, (text: string) => PredictedSpan[]>([
  ['shapes', shapes],
  ['rules', rules],
  ['everything', everything],
]);

interface Adapter {
  file: string;
  install?: string;
  options?: readonly string[];
  required?: string;
}

/** Where adapters/setup.sh puts its Python, from the current folder. On Windows, venv and conda each have a place. */
const SET_UP_PYTHONS = ['bin/python', 'Scripts/python.exe', 'python.exe'].map(
  (path) => `.cache/detectors/${path}`,
);
const SET_UP = `sh ${shellWord(packagePath('adapters/setup.sh'))}`;

const ADAPTERS = new Map<string, Adapter>([
  [
    'presidio',
    {
      file: 'presidio_adapter.py',
      install: SET_UP,
      options: ['model', 'greek-model', 'recognizers', 'phone-regions'],
    },
  ],
  ['presidio-rest', { file: 'presidio-rest.mjs', options: ['url', 'language'], required: 'url' }],
  ['spacy', { file: 'spacy_adapter.py', install: SET_UP, options: ['model', 'greek-model'] }],
  ['euredact', { file: 'euredact_adapter.py', install: SET_UP, options: ['countries'] }],
  ['datafog', { file: 'datafog_adapter.py', install: SET_UP }],
  [
    'huggingface',
    {
      file: 'huggingface_adapter.py',
      install: `${SET_UP} --huggingface`,
      options: ['model', 'aggregation'],
      required: 'model',
    },
  ],
  ['openredaction', { file: 'openredaction.mjs', install: 'npm install --save-dev openredaction@1.1.5' }],
  ['compromise', { file: 'compromise.mjs', install: 'npm install --save-dev compromise@14.21.0' }],
]);

export interface DetectorChoice {
  detector: Detector;
  /** Settings of a named adapter, such as `model` or `url`. */
  options?: Readonly<Record<string, string>> | undefined;
  /** The Python for the named adapters. Default: the one that adapters/setup.sh made, else python3. */
  python?: string | undefined;
}

function isDetector(value: unknown): boolean {
  const isWord = (word: unknown): boolean => typeof word === 'string' && !word.includes('\0');
  return Array.isArray(value)
    ? Boolean(value[0]) && value.every(isWord)
    : isWord(value) || typeof value === 'function';
}

export const commandSchema = z.custom<readonly string[]>(
  (value) => Array.isArray(value) && isDetector(value),
);

/** Settings by name. A number or a flag is as good as its text. */
export const settingsSchema = z.custom<Readonly<Record<string, string>>>(
  (value) => isObject(value) && Object.values(value).every((each) => Object(each) !== each),
  'give an object of texts, each under its name',
);

export const DETECTOR_OPTIONS = {
  detector: z.custom<Detector>(
    isDetector,
    'give a name, a function, or a program and its arguments in a list',
  ),
  options: settingsSchema.optional(),
  python: optional(z.string('give the path of a Python')),
} satisfies ShapeOf<DetectorChoice>;

export interface ChosenDetector {
  target: Program | Service;
  /** What it reads, and the answers must not be written over. */
  files?: readonly string[];
  /** What is known of it before it speaks for itself. */
  known: DetectorInfo;
}

function shellWord(word: string): string {
  return /^[\w@./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function checkOptions(given: readonly string[], allowed: readonly string[] = []): void {
  const stray = given.find((name) => !allowed.includes(name));
  if (stray === undefined) return;
  if (allowed.length > 0) throw new InputError(unknownName('option', stray, allowed));
  throw new InputError(`this detector takes no options; leave out "${stray}"`);
}

function defaultPython(): string {
  const made = SET_UP_PYTHONS.find((path) => existsSync(path));
  if (made) return resolve(made);
  // On Windows, `python3` is often only a stub that opens the store.
  return process.platform === 'win32' ? 'python' : 'python3';
}

function chooseAdapter(name: string, { options = {}, python }: DetectorChoice): ChosenDetector {
  const adapter = ADAPTERS.get(name);
  if (!adapter) {
    throw new InputError(unknownName('detector', name, [...YARDSTICKS.keys(), ...ADAPTERS.keys()]));
  }
  const { file, install, required } = adapter;
  checkOptions(Object.keys(options), adapter.options);
  if (required && !options[required]) {
    throw new InputError(`${name} has no default ${required}; add --option ${required}=…`);
  }
  const interpreter = file.endsWith('.py') ? python || defaultPython() : process.execPath;
  const flags = Object.entries(options).map(([key, value]) => `--${key}=${value}`);
  const command = [interpreter, packagePath(`adapters/${file}`), ...flags];
  return { target: { command, install }, known: { name } };
}

function chooseNamed(name: string, choice: DetectorChoice): ChosenDetector {
  const detect = YARDSTICKS.get(name);
  if (!detect) return chooseAdapter(name, choice);
  checkOptions(Object.keys(choice.options ?? {}));
  const ask: DetectorFunction = ({ text }) => {
    const began = performance.now();
    return { spans: detect(text), ms: performance.now() - began };
  };
  return { target: { ask }, known: { name, version: packageVersion(), offsets: 'utf16' } };
}

/** The script's file name, or else the program's. Other arguments may hold secrets, and stay out of results. */
export function nameOfCommand(command: readonly string[]): string | undefined {
  const script = command.find((word) => /^[^\s=]+\.(?:py|[cm]?[jt]s|rb|php|pl|sh|jar)$/.test(word));
  return (script ?? command[0])?.split(/[\\/]/).at(-1);
}

export function chooseDetector(choice: DetectorChoice): ChosenDetector {
  const { detector, options = {} } = choice;
  if (typeof detector === 'string') return chooseNamed(detector, choice);
  checkOptions(Object.keys(options));
  if (typeof detector === 'function')
    return { target: { ask: (input) => detector(input) }, known: { name: detector.name || 'function' } };
  return { target: { command: detector }, known: { name: nameOfCommand(detector) } };
}

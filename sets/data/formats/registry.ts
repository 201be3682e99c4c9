import { InputError } from '../../../core/errors.ts';
import { unknownName } from '../../../core/text/suggest.ts';
import { ai4privacy } from './ai4privacy.ts';
import { conll } from './conll.ts';
import { csv } from './csv.ts';
import { doccano } from './doccano.ts';
import type { Format } from './format.ts';
import { labelStudio } from './label-studio.ts';
import { nemotron } from './nemotron.ts';
import { pagida } from './pagida.ts';
import { parquet } from './parquet.ts';
import { piibench } from './piibench.ts';
import { presidio } from './presidio.ts';
import { prodigy } from './prodigy.ts';
import { spacy } from './spacy.ts';
import { brat, text } from './text.ts';

/** A guess takes the first that recognises the file. */
export const FORMATS: readonly Format[] = [
  prodigy,
  labelStudio,
  pagida,
  presidio,
  ai4privacy,
  nemotron,
  piibench,
  spacy,
  doccano,
  parquet,
  brat,
  conll,
  csv,
  text,
];

export function findFormat(name: string): Format {
  const format = FORMATS.find((one) => one.name === name);
  if (format) return format;
  throw new InputError(
    unknownName(
      'format',
      name,
      FORMATS.map((one) => one.name),
    ),
  );
}

export function guessContainer(head: Buffer, file: string): Format | undefined {
  return FORMATS.find(({ container }) => container?.recognises(head, file));
}

export function guessFormat(firstRecord: unknown): Format {
  return FORMATS.find((format) => format.recognises?.(firstRecord)) ?? pagida;
}

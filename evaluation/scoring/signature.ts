import type { Method } from './methods.ts';
import type { Provenance } from './result.ts';

const NOTHING = '-';

function describeScope({ source, types }: Provenance['scope'], method: Method): string {
  if (source === 'option') return `only=${types.join(',')}`;
  return String(types) === String(method.types) ? 'all' : types.join(',');
}

/** One line that says how figures were made, to be quoted beside them. */
export function signatureOf(made: Omit<Provenance, 'signature'>, method: Method): string {
  const parts = {
    method: made.method,
    edition: made.data.edition,
    seed: made.data.seed,
    scope: describeScope(made.scope, method),
    labels: made.labelMap ?? 'built-in',
    threshold: made.threshold,
    ...(made.ignore.length > 0 && { ignore: made.ignore.join(',') }),
    detector: made.detector?.name,
    version: made.detector?.version,
    level: made.detector?.level,
    data: made.data.digest,
    predictions: made.predictions.digest,
  };
  const plain = (value: unknown): string =>
    String(value ?? NOTHING).replace(/[\s|%\p{Cc}]/gu, encodeURIComponent);
  return Object.entries(parts)
    .map(([key, value]) => `${key}:${plain(value)}`)
    .join('|');
}

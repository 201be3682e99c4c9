import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../core/package.ts';
import { schemeOfRule } from '../../validators/check-rule.ts';

/** One of the schemes of the shipping example, as users would copy it. */
export function shippingScheme(name) {
  const { schemes } = parse(readFileSync(packagePath('examples/packs/shipping/cargo.yaml'), 'utf8'));
  return schemeOfRule(name, schemes[name]);
}

import { isIP } from 'node:net';
import type { Validator } from './validator.ts';

/** The shape of a version 4 or version 6 address, with no port, prefix length or zone. */
export const ip: Validator = {
  scheme: 'ip',
  title: 'IP address',
  source: 'RFC 791 and RFC 4291',
  compact: (value) => value.trim(),
  check(value) {
    return isIP(value) !== 0 && !value.includes('%') ? null : 'format';
  },
};

import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';

const OF_A_GATEWAY = { upstreamPort: '--upstream-port', api: '--api', model: '--model', place: '--place' };

export function addGatewayFlags(command: Command): Command {
  return command
    .option('--gateway <url>', 'the base URL of a proxy in front of a model, or none for the control')
    .option('--upstream-port <n>', "where pagida listens as the gateway's provider, on 127.0.0.1", Number)
    .option('--api <name>', 'openai or anthropic (default: openai)')
    .option('--model <name>', 'the model to ask the gateway for');
}

/** `ways` are the values of the flags that each name a system, and `advice` lists them. */
export function requireOneWay(flags: object, ways: readonly unknown[], advice: string): void {
  if (ways.filter((way) => way !== undefined).length !== 1) throw new InputError(advice);
  const stray = Object.entries(OF_A_GATEWAY).find(([key]) => key in flags);
  if (stray && !('gateway' in flags)) throw new InputError(`${stray[1]} goes with --gateway`);
}

import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import crossSpawn from 'cross-spawn';
import { printable } from '../../../core/text/printable.ts';

const HAS_GROUPS = process.platform !== 'win32';
/** How long a program has to tidy up before it is killed. */
const GRACE_SECONDS = 2;
/** How long after a program's exit its own children may hold its output open. */
const ORPHAN_MS = 500;
const KEPT_CHARACTERS = 4000;
const KEPT_LINES = 20;

// Its input closes when we die, however that happens, and it then does what `stop` would have done.
const GUARD = `read -r line; kill -s TERM -- "-$1" && sleep ${GRACE_SECONDS} && kill -s KILL -- "-$1"`;

export interface Ending {
  code: number | null;
  signal: string | null;
  /** Why it never started. */
  error?: NodeJS.ErrnoException;
}

/** The promise's value, or undefined if it takes longer. */
export async function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** A program, started without a shell, together with every process that it starts. */
export class ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  readonly #closed: Promise<unknown>;
  readonly #guard: ChildProcess | undefined;
  #errorText = '';

  constructor([program = '', ...args]: readonly string[]) {
    // On Windows, `npx` and its like are batch files, which Node's own spawn refuses to start.
    const child = crossSpawn(program, args, {
      detached: HAS_GROUPS,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    this.child = child;
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => resolve({ code: null, signal: null, error }));
      child.on('exit', (code, signal) => resolve({ code, signal }));
    });
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    child.on('exit', async () => {
      if ((await within(ORPHAN_MS, this.#closed)) === undefined) this.#signal('SIGKILL');
    });
    // A write to a dead program fails. Its ending says more than that error does.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#errorText = (this.#errorText + text).slice(-KEPT_CHARACTERS);
    });
    if (HAS_GROUPS && child.pid !== undefined) {
      this.#guard = spawn('/bin/sh', ['-c', GUARD, 'pagida-guard', String(child.pid)], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      }).on('error', () => {});
    }
  }

  /** The last lines of standard error, indented, and safe to show in a terminal. */
  get errorTail(): string {
    const lines = this.#errorText.toWellFormed().split(/[\r\n]+/);
    const kept = lines.filter((line) => line.trim() !== '').slice(-KEPT_LINES);
    return printable(kept.map((line) => `  | ${line}`).join('\n'));
  }

  async stop(): Promise<void> {
    const { stdin, stdout, stderr } = this.child;
    this.#signal('SIGTERM');
    stdin.destroy();
    await within(GRACE_SECONDS * 1000, this.#closed);
    this.#signal('SIGKILL');
    await within(GRACE_SECONDS * 1000, this.ended);
    this.#guard?.kill('SIGKILL');
    stdout.destroy();
    stderr.destroy();
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.child;
    if (pid === undefined) return;
    try {
      if (HAS_GROUPS) process.kill(-pid, signal);
      // Once it has ended, its number may be another program's.
      else if (this.child.exitCode === null)
        spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    } catch {
      // None of them is left.
    }
  }
}

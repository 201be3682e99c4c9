import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const flags = Object.fromEntries(process.argv.slice(2).map((flag) => flag.split('=')));
const unit = flags.unit ?? 'codepoints';
const measure = { codepoints: (s) => [...s].length, utf16: (s) => s.length, utf8: Buffer.byteLength }[unit];

function answer({ id, text }) {
  const { index, 0: name } = /Ελ(?:έ|ε\u0301)νη/.exec(text);
  const start = measure(text.slice(0, index));
  const spans = [{ start, end: start + measure(name), type: 'NAME', text: name }];
  return `${JSON.stringify({ id, spans, ms: flags.ms && Number(flags.ms) })}\n`;
}

if (flags.pids) {
  // A grandchild that ignores a polite request.
  const stubborn = spawn('sh', ['-c', 'trap "" TERM; exec sleep 60'], { stdio: flags.stdio ?? 'ignore' });
  stubborn.unref();
  await sleep(50);
  writeFileSync(flags.pids, `${process.pid} ${stubborn.pid}`);
}
if (flags.unit) console.log(JSON.stringify({ detector: { name: 'fake', version: '1', offsets: unit } }));

const batch = [];
let seen = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const document = JSON.parse(line);
  if (flags.crash && ++seen > Number(flags.crash)) {
    console.error(`\u001b[2Jchoked on ${document.text}`);
    process.exit(Number(flags.code ?? 1));
  }
  if (flags.hang && ++seen > Number(flags.hang)) await sleep(60_000);
  if (flags.say) console.log(flags.say.replace('ID', document.id));
  batch.unshift(answer(document));
  if (batch.length >= Number(flags.batch ?? 1)) process.stdout.write(batch.splice(0).join(''));
}
process.stdout.write(batch.join('').trimEnd());

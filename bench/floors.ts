// The least that a Node program could do in place of each command: `floors.js NAME PATH PATH`.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, openSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const BUFFER_BYTES = 1 << 20;
const NAIVE_DOCUMENTS = 20_000;

async function eachRecord(path: string, visit: (record: unknown) => void): Promise<void> {
  for await (const line of createInterface({ input: createReadStream(path) })) visit(JSON.parse(line));
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Prints the CPU time of the whole process, less that of bringing the records into memory. */
async function write(data: string, out: string): Promise<void> {
  const records: unknown[] = [];
  const beforeLoading = cpuSeconds();
  await eachRecord(data, (record) => records.push(record));
  globalThis.gc?.();
  const loading = cpuSeconds() - beforeLoading;
  const [hash, file, buffer] = [
    createHash('sha256'),
    openSync(out, 'w'),
    Buffer.allocUnsafe(2 * BUFFER_BYTES),
  ];
  let length = 0;
  for (const [index, record] of records.entries()) {
    length += buffer.write(`${JSON.stringify(record)}\n`, length);
    if (length < BUFFER_BYTES && index < records.length - 1) continue;
    hash.update(buffer.subarray(0, length));
    writeSync(file, buffer, 0, length);
    length = 0;
  }
  hash.digest();
  console.log(cpuSeconds() - loading);
}

async function read(data: string, predictions: string): Promise<void> {
  for (const path of [data, predictions]) await eachRecord(path, () => {});
}

/** A generator as it is usually first written. Prints the bytes of text that it made. */
async function naive(_: string, out: string): Promise<void> {
  const { faker } = await import('@faker-js/faker/locale/el');
  const file = createWriteStream(out);
  let bytes = 0;
  for (let id = 0; id < NAIVE_DOCUMENTS; id++) {
    faker.seed(id);
    const values = {
      NAME: faker.person.fullName(),
      EMAIL: faker.internet.email(),
      PHONE: faker.phone.number(),
      IBAN: faker.finance.iban(),
    };
    let text = '';
    const spans = Object.entries(values).map(([type, value]) => {
      text += 'Σας ενημερώνουμε ότι το αίτημα καταχωρίστηκε και θα εξεταστεί σύντομα με τα στοιχεία ';
      const start = [...text].length;
      text += `${value}. `;
      return { start, end: start + [...value].length, type, text: value };
    });
    bytes += Buffer.byteLength(text);
    file.write(`${JSON.stringify({ id, text, spans })}\n`);
  }
  file.end();
  console.log(bytes);
}

const [name = '', first = '', second = ''] = process.argv.slice(2);
await { write, read, naive }[name as 'write' | 'read' | 'naive'](first, second);

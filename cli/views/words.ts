export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const WIDTH = 100;

/** Items joined by commas, on indented lines that fit a terminal. */
export function wrapped(items: readonly string[], indent: string): string {
  const lines = [''];
  for (const item of items) {
    const line = lines.at(-1) as string;
    if (line !== '' && indent.length + line.length + item.length >= WIDTH) lines.push(`${item}, `);
    else lines[lines.length - 1] = `${line}${item}, `;
  }
  return lines
    .map((line) => indent + line.trimEnd())
    .join('\n')
    .replace(/,$/, '');
}

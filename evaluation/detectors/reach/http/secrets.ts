const SHORTEST_SECRET = 4;

/** Without JSON's escapes or a URL's, under which a service may echo a key. */
export function withoutEscapes(text: string): string {
  const character = (_: string, code: string): string => String.fromCharCode(Number.parseInt(code, 16));
  return text
    .replace(/\\+u00([2-7][\da-f])/gi, character)
    .replace(/%([2-7][\da-f])/gi, character)
    .replace(/\\+(?=["/])/g, '');
}

/** What came from the environment or stands in an address, and so must reach no message and no file. */
export class Secrets {
  readonly #names = new Map<string, string>();

  add(value: string, name: string): void {
    if (value.length < SHORTEST_SECRET) return;
    const forms = [
      value,
      value.trim(),
      value.replaceAll('+', ' '),
      withoutEscapes(value),
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
    ];
    for (const form of [...forms, value.replaceAll('/', '\\/')]) if (form !== '') this.#names.set(form, name);
  }

  addFrom({ username, password, searchParams }: URL): void {
    for (const value of [
      username,
      password,
      ...[...searchParams].filter(([key]) => !/version/i.test(key)).map(([, value]) => value),
    ])
      if (!this.#names.has(value)) this.add(value, '…');
  }

  /** One that also stands in `spared`, the text that was sent, is no secret there. */
  hiddenIn(text: string, spared = ''): string {
    return [...this.#names]
      .sort(([a], [b]) => b.length - a.length)
      .reduce(
        (hidden, [value, name]) => (spared.includes(value) ? hidden : hidden.replaceAll(value, () => name)),
        text,
      );
  }
}

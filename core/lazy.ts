/** A value that is made on first use, so that a command pays only for what it needs. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** The map's value for this key, made and stored if it is not there yet. */
export function remember<K, V>(map: Map<K, V>, key: K, make: (key: K) => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make(key);
    map.set(key, value);
  }
  return value;
}

const MOST_MEMOISED = 20_000;

/** A function of text that keeps its answers. It forgets them all when it is full, so memory stays flat. */
export function memoised<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MOST_MEMOISED) answers.clear();
      answer = work(text);
      answers.set(text, answer);
    }
    return answer;
  };
}

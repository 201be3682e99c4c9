/** What a manifest needs, for files given as `{ 'set/split.jsonl': number of documents }`. */
export function manifestOf(counts, recipe = {}) {
  return {
    format: 1,
    edition: 1,
    generator: { name: 'pagida', version: '0.1.0' },
    recipe: {
      seed: '1',
      sets: ['gold-el'],
      families: null,
      count: 1,
      perFamily: {},
      ranges: 'safe',
      packs: [],
      shard: null,
      retired: [],
      ...recipe,
    },
    plugins: { makers: [], validators: [] },
    types: ['NAME', 'AFM'],
    files: Object.entries(counts).map(([path, documents]) => {
      const [set, split] = path.split(/[/.]/);
      return {
        path,
        bytes: 9,
        sha256: 'ab'.repeat(32),
        set,
        split,
        documents,
        spans: 0,
        baits: 0,
        retired: 0,
      };
    }),
    otherFiles: [],
  };
}

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    unstubEnvs: true,
    // Files named *.check.ts need Python, a browser or other runtimes, and have npm scripts of their own.
    include: [process.env.PAGIDA_CHECKS ? 'test/**/*.check.ts' : 'test/**/*.test.ts'],
    testTimeout: process.env.PAGIDA_CHECKS ? 900_000 : 60_000,
    hookTimeout: process.env.PAGIDA_CHECKS ? 900_000 : 60_000,
    // Word lists and templates load once a worker, not once a file.
    isolate: false,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: process.env.PAGIDA_CHECKS ? 1 : 2,
  },
});

import { mergeConfig } from 'vitest/config';
import { common } from './vitest.config.js';

export default mergeConfig(common, {
  test: {
    include: ['test/e2e/**/*.test.ts'],
    // Each file starts a browser of its own.
    maxWorkers: 1,
    testTimeout: 180_000,
    hookTimeout: 600_000,
    // They run beside the other tests, on a machine that may be small.
    expect: { poll: { timeout: 60_000 } },
  },
});

import { defineConfig } from 'vitest/config';

const PACKAGE_TEST = 'test/package.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    // The package's test builds a copy of the checkout, and leaves dist/ alone.
    ...(mode === 'package'
      ? { include: [PACKAGE_TEST] }
      : { include: ['test/**/*.test.ts'], exclude: [PACKAGE_TEST], globalSetup: 'test/support/build.ts' }),
    // Only CI downloads models. Elsewhere, a test that needs one skips without it.
    env: process.env.CI ? {} : { HF_HUB_OFFLINE: '1' },
    // The default leaves a core idle, which on two doubles the time.
    maxWorkers: '100%',
    setupFiles: 'test/support/seed.ts',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));

import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsdown';

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => [`workers/${basename(path, '.ts')}`, `src/${path}`]);

export default defineConfig([
  {
    entry: { index: 'src/index.ts', antecede: 'src/cli/main.ts', ...Object.fromEntries(workers) },
    fixedExtension: false,
    dts: { entry: 'src/index.ts' },
  },
  {
    // The code and the styles that the HTML pages carry inside them.
    entry: { main: 'src/viewer/main.tsx' },
    outDir: 'dist/page',
    platform: 'browser',
    target: 'es2023',
    minify: true,
    dts: false,
    checks: { pluginTimings: false },
    deps: { alwaysBundle: /./, onlyBundle: false },
    banner: '/*! Includes Preact (MIT, Jason Miller), Observable Plot (ISC, Observable) and D3 (ISC, Mike Bostock). */',
    copy: 'src/viewer/styles/*.css',
  },
]);

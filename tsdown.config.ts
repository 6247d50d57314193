import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsdown';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));

const workers = sources
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => [`workers/${basename(path, '.ts')}`, `src/${path}`]);

/** These files of every language's folder, which src/languages/folders.ts finds again in dist/. */
const languageFiles = (...parts: string[]) =>
  sources
    .filter((path) => /^languages\/[a-z]{2,3}\/[^/]+$/.test(path) && parts.includes(basename(path, '.ts')))
    .map((path) => [path.slice(0, -'.ts'.length), `src/${path}`]);

export default defineConfig([
  {
    entry: {
      index: 'src/index.ts',
      antecede: 'src/cli/main.ts',
      ...Object.fromEntries([...workers, ...languageFiles('morphology', 'pronouns')]),
    },
    fixedExtension: false,
    dts: { entry: 'src/index.ts' },
  },
  { entry: Object.fromEntries(languageFiles('typology', 'words', 'conventions')), format: 'cjs', dts: false },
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

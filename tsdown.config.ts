import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type UserConfig } from 'tsdown';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));

const workers = sources
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => [`workers/${basename(path, '.ts')}`, `src/${path}`]);

/** These files of every language's folder, which src/languages/folders.ts finds again in dist/. */
const languageFiles = (...parts: string[]) =>
  sources
    .filter((path) => /^languages\/[a-z]{2,3}\/[^/]+$/.test(path) && parts.includes(basename(path, '.ts')))
    .map((path) => [path.slice(0, -'.ts'.length), `src/${path}`]);

/** The code that a kind of HTML page carries inside it. Each is built alone, so that none shares a chunk. */
const page = (kind: string): UserConfig => ({
  entry: { [kind]: `src/viewer/${kind}/main.tsx` },
  outDir: 'dist/page',
  platform: 'browser',
  target: 'es2023',
  minify: true,
  dts: false,
  checks: { pluginTimings: false },
  deps: { alwaysBundle: /./, onlyBundle: false },
  banner: '/*! Includes Preact (MIT, Jason Miller). */',
});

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
  {
    entry: Object.fromEntries(languageFiles('typology', 'words', 'conventions', 'people', 'agreement')),
    format: 'cjs',
    checks: { legacyCjs: false },
    dts: false,
  },
  { ...page('projection'), copy: 'src/viewer/styles/*.css' },
  page('findings'),
  page('review'),
]);

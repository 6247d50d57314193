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
]);

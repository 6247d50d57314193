import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/antecede.js');

/** A path under the public test data, which lies beside the checkout. */
export const data = (path = '') => join(ROOT, '../shared/data', path);

/** The Python that has the outside judges: see docs/development.md. */
export const PYTHON = process.env.ANTECEDE_PYTHON ?? join(ROOT, '.venv/bin/python');

/** For `skipIf`: a test skips where something is absent, but in CI it runs, and so fails. */
export const lacks = (present: boolean) => !present && !process.env.CI;

export const hasPythonModule = (name: string) => spawnSync(PYTHON, ['-c', `import ${name}`]).status === 0;

export const noData = lacks(existsSync(data()));
export const noPython = lacks(existsSync(PYTHON));

export const COREFUD_FILES = [
  'cs_pdtc-ud-train-ft.conllu',
  'en_gum-corefud-dev.conllu',
  'en_litbank-corefud-dev.conllu',
  'en_parcorfull-corefud-dev.conllu',
  'en_parcorfull-corefud-train.conllu',
  'es_ancora-corefud-dev.conllu',
];

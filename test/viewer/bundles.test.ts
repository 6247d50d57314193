import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { expect, it } from 'vitest';
import { builtFile } from '../../src/support/package.ts';

const MOST_BYTES = 80_000;

it.each(['projection', 'findings', 'review'])("the %s page's code is small, and imports nothing of Node's", (kind) => {
  const code = readFileSync(builtFile(`page/${kind}.js`), 'utf8');
  expect(() => new Script(code)).not.toThrow();
  expect(code.length).toBeLessThan(MOST_BYTES);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { ROOT } from '../support/environment.ts';
import { flagsOf, jsonFieldsOf, typesOf } from './contract.ts';

const FOLDER = join(ROOT, 'test/fixtures/releases');
const RELEASES = readdirSync(FOLDER).map((file) => JSON.parse(gunzipSync(readFileSync(join(FOLDER, file))).toString()));

it.each([
  ['function, type, argument and option', 'types', typesOf],
  ['command, flag and choice', 'flags', flagsOf],
  ['JSON field', 'json', jsonFieldsOf],
])('keeps every released %s', (_, part, contractOf) => {
  const today = contractOf(ROOT);
  const promised = RELEASES.flatMap((release) => Object.entries(release[part]));
  expect(promised).not.toEqual([]);
  const lost = promised.flatMap(([heading, lines]) =>
    heading in today
      ? lines.filter((line) => !today[heading].includes(line)).map((line) => `${heading} ${line}`)
      : heading,
  );
  expect(lost).toEqual([]);
});

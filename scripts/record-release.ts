// Records what a release promises, for test/releases/. Takes the folder of its built checkout; by default, this one.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { flagsOf, jsonFieldsOf, typesOf } from '../test/releases/contract.ts';
import { ROOT } from '../test/support/environment.ts';

const checkout = resolve(process.argv[2] ?? ROOT);
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const contract = { types: typesOf(checkout), flags: flagsOf(checkout), json: jsonFieldsOf(checkout) };
writeFileSync(join(ROOT, `test/fixtures/releases/${version}.json.gz`), gzipSync(JSON.stringify(contract, null, 1)));

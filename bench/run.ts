import { existsSync, readdirSync } from 'node:fs';
import { data } from '../test/support/environment.ts';

const SUFFIX = '.bench.ts';
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = chosen.find((name) => !known.includes(name));
if (unknown || !existsSync(data())) {
  console.error(unknown ? `no benchmark "${unknown}"; there are ${known.join(', ')}` : `no test data in ${data()}`);
  process.exit(2);
}
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  await import(`./${name}${SUFFIX}`);
}

import { align } from '../src/commands/align.ts';
import { formatTable } from '../src/report/table.ts';
import { data } from '../test/support/environment.ts';
import { eflomalAer, hasEflomal } from './eflomal.ts';

const XL_WA = ['en-es', 'en-et', 'en-nl', 'en-ru', 'en-sl'];
/** A code that has no word lists. */
const UNLISTED = { sourceLang: 'und', targetLang: 'und' };

const rows: [string, ...(number | null)[]][] = [];
for (const name of XL_WA) {
  const [source, target, gold] = ['source.txt', 'target.txt', 'gold.align'].map((file) =>
    data(`alignment/${name}/${file}`),
  );
  const { precision = null, recall = null, aer = null } = await align(source, target, { gold, tokenized: true });
  const unlisted = await align(source, target, { gold, tokenized: true, ...UNLISTED });
  const peer = hasEflomal ? await eflomalAer(source, target, gold) : null;
  rows.push([name, precision, recall, aer, unlisted.aer ?? null, peer]);
}
const mean = (column: number): number | null =>
  rows[0][column] === null ? null : rows.reduce((sum, row) => sum + Number(row[column]), 0) / rows.length;
rows.push(['mean', ...[1, 2, 3, 4, 5].map(mean)]);

for (const name of ['enfr', 'roen']) {
  const text = data(`alignment/wpt/${name}.src-tgt`);
  const options = { gold: data(`alignment/wpt/${name}.gold`), goldBase: 1 } as const;
  const { precision = null, recall = null, aer = null } = await align(text, undefined, options);
  const unlisted = await align(text, undefined, { ...options, ...UNLISTED });
  rows.push([`WPT ${name}`, precision, recall, aer, unlisted.aer ?? null, null]);
}

const header = ['set', 'precision', 'recall', 'AER', 'AER without word lists', 'AER of eflomal'];
console.log(formatTable({ title: 'The statistical aligner, trained on each set alone', header, rows }));
if (!hasEflomal) console.log('eflomal is not installed, so it was not run.');

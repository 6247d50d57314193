// How time and memory grow from one size to ten times that: with the number of documents, and within one document.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { type Cell, formatTable } from '../src/report/table.ts';
import { data } from '../test/support/environment.ts';
import { copyOf } from './copies.ts';
import { measureAntecede, scratch } from './measure.ts';

const TED = data('projection/ted-en-fr');
const [PAIRS, MENTIONS] = [1624, 2727];
const LANGUAGES = ['--source-lang', 'en', '--target-lang', 'fr'];

const [links, aligner] = [scratch('ted.align'), scratch('ted.aligner')];
measureAntecede(['align', `${TED}/source.conllu`, `${TED}/target.conllu`, '-o', links, '--save-aligner', aligner]);

/** The calls on so many copies of the corpus. */
function callsOn(copies: number, asOneDocument: boolean): Record<string, string[]> {
  const [source, target, gold] = ['source', 'target', 'gold'].map((name) => {
    const text = readFileSync(`${TED}/${name}.conllu`, 'utf8');
    const kept = asOneDocument ? text.replace(/^# newdoc.*\n/gm, '') : text;
    const file = scratch(`${name}.conllu`);
    writeFileSync(file, '');
    for (let copy = 0; copy < copies; copy++) appendFileSync(file, copyOf(kept, copy));
    return file;
  });
  const [alignment, output] = [scratch('copies.align'), scratch('out.conllu')];
  writeFileSync(alignment, readFileSync(links, 'utf8').repeat(copies));
  const project = ['project', source, target, '-o', output, ...LANGUAGES];
  return {
    'project, saved aligner': [...project, '--aligner-model', aligner],
    'project, given alignment': [...project, '--alignment', alignment],
    score: ['score', gold, output, '--match', 'exact'],
    stats: ['stats', gold, '--lang', 'fr'],
    convert: ['convert', gold, '-o', scratch('out.jsonl')],
  };
}

function growth(title: string, copies: number, asOneDocument: boolean): void {
  const [small, large] = [copies, 10 * copies].map((count) =>
    Object.entries(callsOn(count, asOneDocument)).map(([name, call]) => ({ name, ...measureAntecede(call) })),
  );
  const rows = large.map(({ name, cpuSeconds, peakMiB }, at): Cell[] => [
    name,
    small[at].cpuSeconds,
    cpuSeconds,
    cpuSeconds / small[at].cpuSeconds,
    { count: Math.round(small[at].peakMiB) },
    { count: Math.round(peakMiB) },
  ]);
  console.log(formatTable({ title, header: ['', 'CPU s, a tenth', 'CPU s', 'Growth', 'MiB, a tenth', 'MiB'], rows }));
}

growth(`One document of ${20 * MENTIONS} mentions`, 2, true);
growth(`${280 * PAIRS} sentence pairs`, 28, false);

import { INFLECTIONS, inflectionName } from '../../languages/morphology/inflection.ts';
import type { Lexicon } from '../../languages/morphology/lexicon.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readLineBatches } from '../../support/input.ts';
import type { Faults } from '../syntax/faults.ts';

const VERSION = 1;
const HEADER = /^# antecede-lexicon (\d+)\s*$/;
const FOOTER = /^# end\s*$/;
const REBUILD = 'build it again with `antecede lexicon`';
const CELLS = new Map(INFLECTIONS.map((inflection, cell) => [inflectionName(inflection), cell]));
const COUNT_DIGITS = 3;

export function isStoredLexicon(firstLine: string): boolean {
  return HEADER.test(firstLine);
}

/** A form a line, with its readings: `ženy<TAB>F.sg.gen=2 F.pl.nom`. The last line shows that the file is whole. */
export function* storedLexiconText({ forms }: Lexicon): Generator<string> {
  const formsPerChunk = 1000;
  yield `# antecede-lexicon ${VERSION}\n`;
  const sorted = [...forms.keys()].sort();
  for (let start = 0; start < sorted.length; start += formsPerChunk) {
    const chunk = sorted.slice(start, start + formsPerChunk);
    yield chunk.map((form) => `${form}\t${readingsText(forms.get(form))}\n`).join('');
  }
  yield '# end\n';
}

function readingsText(readings: ReadonlyMap<number, number> = new Map()): string {
  return [...readings]
    .sort(([a], [b]) => a - b)
    .map(([cell, count]) => inflectionName(INFLECTIONS[cell]) + (count ? `=${+count.toFixed(COUNT_DIGITS)}` : ''))
    .join(' ');
}

export async function readStoredLexicon(lexicon: Lexicon, faults: Faults): Promise<void> {
  let line = 0;
  let ended = false;
  for await (const rows of readLineBatches(faults.file)) {
    for (const row of rows) {
      line++;
      if (row.trim() === '') continue;
      ended = FOOTER.test(row);
      if (HEADER.test(row)) checkVersion(row, faults.file, line);
      else if (!ended) readRow(lexicon, row, faults, line);
    }
  }
  if (!ended) throw faults.truncated(line, 'the lexicon lacks its last line, "# end"');
}

function checkVersion(header: string, file: string, line: number): void {
  const version = Number(HEADER.exec(header)?.[1]);
  if (version === VERSION) return;
  throw new AntecedeError('UNSUPPORTED', `the lexicon has format version ${version}; this release reads ${VERSION}`, {
    file,
    line,
    hint: `update Antecede, or ${REBUILD}`,
  });
}

function readRow(lexicon: Lexicon, row: string, faults: Faults, line: number): void {
  const [form, readings] = row.split('\t');
  if (!readings) throw faults.error(line, 'expected a form, a tab and its readings; is the file cut short?', REBUILD);
  for (const reading of readings.trim().split(' ')) {
    const [name, count = '0'] = reading.split('=');
    const cell = CELLS.get(name);
    if (cell === undefined || !/^\d{1,15}(\.\d+)?$/.test(count)) {
      throw faults.error(line, `"${reading}" is not a reading such as F.sg.nom=2`, REBUILD);
    }
    lexicon.addCell(form.trim(), cell, Number(count));
  }
}

import { readLineBatches } from '../../support/input.ts';
import { SILENT } from '../../support/reporter.ts';
import { splitAtSpaces } from '../../text/tokenize.ts';
import { isFolder } from '../corpora/files/folder.ts';
import { Faults } from '../syntax/faults.ts';

const SEPARATOR = '|||';

/** fast_align's input: a line is `source ||| target`, already split into words. A blank line is an empty pair. */
export async function* readJoinedBitext(file: string): AsyncGenerator<{ source: string[]; target: string[] }> {
  const faults = new Faults(file, SILENT);
  let line = 0;
  for await (const lines of readLineBatches(file)) {
    for (const text of lines) {
      line++;
      const sides = text.trim() === '' ? ['', ''] : text.split(SEPARATOR);
      if (sides.length !== 2) {
        const cause = `the line has ${sides.length === 1 ? 'no' : 'more than one'} "${SEPARATOR}"`;
        throw faults.error(line, cause, `write each line as "source ${SEPARATOR} target", or give two files`);
      }
      const [source, target] = sides.map((side) => splitAtSpaces(side));
      faults.checkSentenceLength(Math.max(source.length, target.length), line);
      yield { source, target };
    }
  }
}

/** Judges by the first line that is not blank. */
export async function isJoinedBitext(file: string): Promise<boolean> {
  if (await isFolder(file)) return false;
  for await (const lines of readLineBatches(file)) {
    const first = lines.find((line) => line.trim() !== '');
    if (first !== undefined) return first.includes(SEPARATOR);
  }
  return false;
}

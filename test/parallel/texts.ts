import { seededRandom } from '../../src/support/random.ts';
import { scratch } from '../support/run.ts';

/** Line-parallel text in two made-up languages that share no word. */
export function madeUpLines(count: number, seed = 1) {
  const random = seededRandom(seed);
  const spell = (word: number, letters: string) => [...`${word + 100}`].map((digit) => letters[Number(digit)]).join('');
  const sentences = Array.from({ length: count }, () =>
    Array.from({ length: 4 + random(16) }, () => random(1 + random(200))),
  );
  const written = (letters: string) =>
    sentences.map((words) =>
      `${words.map((word) => spell(word, letters)).join(' ')}.`.replace(/^./, (first) => first.toUpperCase()),
    );
  return { source: written('abcdefghij'), target: written('klmnopqrst') };
}

export const textFile = (lines: string[]) => scratch('text.txt', `${lines.join('\n')}\n`);

/** CoNLL-U in which the first words of each document's sentences corefer. A null id writes no `newdoc`. */
export function conlluFile(documents: [id: string | null, lines: string[]][]) {
  const blocks = documents.flatMap(([id, lines], document) =>
    lines.map((line, at) => {
      const words = line.replace(/\.$/, ' .').split(' ');
      const rows = words.map(
        (form, ord) => `${ord + 1}\t${form}\t_\t_\t_\t_\t0\t_\t_\t${ord ? '_' : `Entity=(e${document})`}\n`,
      );
      const header = at === 0 && id !== null ? `# newdoc id = ${id}\n# global.Entity = eid-etype-head-other\n` : '';
      return `${header}# sent_id = ${document}-${at}\n${rows.join('')}\n`;
    }),
  );
  return scratch('corpus.conllu', blocks.join(''));
}

/** Documents `d0`, `d1`, … of `size` lines each. */
export const inDocuments = (lines: string[], size: number) =>
  Array.from({ length: lines.length / size }, (_, at): [string, string[]] => [
    `d${at}`,
    lines.slice(at * size, (at + 1) * size),
  ]);

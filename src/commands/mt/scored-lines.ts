import { readCorpus } from '../../formats/corpora/corpus.ts';
import type { ReadOptions } from '../../formats/corpora/format.ts';
import { formatNamed, formatOfFile, isPlainText } from '../../formats/corpora/registry.ts';
import { isSegmentFormat } from '../../formats/segments/formats.ts';
import { collect } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readTextChunks } from '../../support/input.ts';
import { counted } from '../../support/reporter.ts';
import { originalLine } from '../../text/spacing.ts';

export interface ScoredText {
  file: string;
  lines: string[];
}

/** Accents stay as the file has them, since sacreBLEU compares them so. */
async function verbatimLines(file: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const chunk of readTextChunks(file, { verbatim: true })) {
    for (const line of chunk.replace(/\n$/, '').split('\n')) lines.push(line);
  }
  return lines;
}

/** The text of a file or, where references are wanted and it has several, each of them. */
export async function readScoredTexts(
  file: string,
  role: 'translation' | 'reference',
  options: ReadOptions,
): Promise<ScoredText[]> {
  const format = options.format === undefined ? await formatOfFile(file) : formatNamed(options.format);
  if (isPlainText(format)) return [{ file, lines: await verbatimLines(file) }];
  let names = [options.textName];
  if (role === 'reference' && isSegmentFormat(format.name)) {
    const { listTexts } = await import('../../formats/segments/open.ts');
    const references = (await listTexts(file, format.name)).filter((text) => text.role === role);
    if (references.length > 0) names = references.map(({ name }) => name);
  }
  const linesOf = async (textName: string | undefined): Promise<ScoredText> => {
    const documents = await collect(readCorpus(file, { ...options, side: 'target', sentences: 'lines', textName }));
    return { file, lines: documents.flatMap(({ sentences }) => sentences.map(originalLine)) };
  };
  return Promise.all(names.map(linesOf));
}

/** Makes the texts equally long, where only blank lines at their ends stand in the way. */
export function evenOut(texts: readonly ScoredText[]): void {
  const shortest = texts.reduce((least, text) => (text.lines.length < least.lines.length ? text : least));
  const { length } = shortest.lines;
  const longer = texts.find(({ lines }) => lines.slice(length).some((line) => line.trim() !== ''));
  if (longer) {
    const [first, second] = texts.filter((text) => text === shortest || text === longer);
    const cause = `${first.file} has ${counted(first.lines.length, 'line')}, but ${second.file} has ${second.lines.length}`;
    throw new AntecedeError('MISMATCH', cause, {
      hint: 'the translation needs one line for each line of the reference',
    });
  }
  for (const { lines } of texts) lines.length = length;
}

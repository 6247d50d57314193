import type { Document } from '../document/model.ts';
import { located } from '../support/errors.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';
import { corpusFilesIn } from './corpus-files.ts';
import { Dropped } from './dropped.ts';
import { isFolder } from './folder.ts';
import type { Documents, Format, ReadOptions } from './format.ts';
import { withLegalSpans } from './legal-spans.ts';
import { formatNamed, formatOfFile, outputFormat } from './registry.ts';
import { UniqueIds } from './unique-ids.ts';

/** The documents of a file, or of all corpus files in a folder, one at a time. */
export async function* readCorpus(path: string, options: ReadOptions = {}): AsyncIterable<Document> {
  const named = options.format === undefined ? undefined : formatNamed(options.format);
  if (!(await isFolder(path))) return yield* readFile(named ?? (await formatOfFile(path)), path, options, 0);
  const ids = new UniqueIds();
  let index = 0;
  let first: Format | undefined;
  for (const file of await corpusFilesIn(path, named)) {
    const format = named ?? (await formatOfFile(file));
    first ??= format;
    if (format !== first) {
      options.reporter?.warn(located({ file: path }, `reading both ${first.name} and ${format.name} files`));
    }
    for await (const document of readFile(format, file, options, index)) {
      index++;
      yield ids.claim(document);
    }
  }
}

/** An empty file is what a failed export leaves, so it does not pass in silence. */
async function* readFile(format: Format, file: string, options: ReadOptions, index: number): AsyncIterable<Document> {
  let isEmpty = true;
  for await (const document of format.read(file, options, index)) {
    isEmpty = false;
    yield document;
  }
  if (isEmpty) options.reporter?.warn(located({ file }, 'the file has no sentences'));
}

/** The name of the format in which `readCorpus` reads a path; for a folder, that of its first file. */
export async function corpusFormat(path: string, options: Pick<ReadOptions, 'format'> = {}): Promise<string> {
  if (options.format !== undefined) return formatNamed(options.format).name;
  const [file] = (await isFolder(path)) ? await corpusFilesIn(path) : [path];
  return (await formatOfFile(file)).name;
}

/** Writes in the named format, else in that of the path's extension, else CoNLL-U. */
export async function writeCorpus(
  path: string,
  documents: Documents,
  options: { format?: string; reporter?: Reporter } = {},
): Promise<void> {
  const { name, write } = outputFormat(path, options.format);
  const { reporter = SILENT } = options;
  await write(path, name === 'conllu' ? asCorefUD(documents, reporter) : documents, reporter);
}

/** Other formats allow spans that CorefUD forbids. What was read as CoNLL-U is given back as it is. */
async function* asCorefUD(documents: Documents, reporter: Reporter): AsyncGenerator<Document> {
  const dropped = new Dropped('CorefUD');
  for await (const document of documents) yield document.conllu ? document : withLegalSpans(document, dropped);
  dropped.report(reporter);
}

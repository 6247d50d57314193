import { mentionsOf } from '../../document/coreference.ts';
import { addEnhancedDependencies } from '../../document/enhanced.ts';
import type { Document } from '../../document/model.ts';
import { located } from '../../support/errors.ts';
import { type Reporter, SILENT } from '../../support/reporter.ts';
import { hasEmptyNodes } from './annotation/empty-nodes.ts';
import { withLegalSpans } from './annotation/legal-spans.ts';
import { corpusFilesIn } from './corpus-files.ts';
import { passOver } from './files/broken.ts';
import { Dropped } from './files/dropped.ts';
import { isFolder } from './files/folder.ts';
import { fileStem, UniqueIds } from './files/unique-ids.ts';
import type { Documents, Format, ReadOptions } from './format.ts';
import { formatNamed, formatOfFile, outputFormat } from './registry.ts';

/** The documents of a file, or of all corpus files in a folder, one at a time. */
export async function* readCorpus(path: string, options: ReadOptions = {}): AsyncIterable<Document> {
  const named = options.format === undefined ? undefined : formatNamed(options.format);
  if (!(await isFolder(path))) return yield* readFile(named ?? (await formatOfFile(path)), path, options, 0);
  const ids = new UniqueIds();
  let index = 0;
  let first: Format | undefined;
  for (const file of await corpusFilesIn(path, named)) {
    try {
      const format = named ?? (await formatOfFile(file));
      first ??= format;
      if (format !== first) {
        options.reporter?.warn(located({ file: path }, `reading both ${first.name} and ${format.name} files`));
      }
      for await (const document of readFile(format, file, options, index)) {
        index++;
        yield ids.claim(document);
      }
    } catch (error) {
      passOver(fileStem(file), error, options);
    }
  }
}

/** An empty file is what a failed export leaves, so it does not pass in silence. */
async function* readFile(format: Format, file: string, options: ReadOptions, index: number): AsyncIterable<Document> {
  let isEmpty = true;
  const onBroken: ReadOptions['onBroken'] = ({ id, error }) => {
    isEmpty = false;
    options.onBroken?.({ id, error });
  };
  for await (const document of format.read(file, options.onBroken ? { ...options, onBroken } : options, index)) {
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
  const { name, write, holds } = outputFormat(path, options.format);
  const { reporter = SILENT } = options;
  if (name === 'conllu') await write(path, asCorefUD(documents, reporter), reporter);
  else
    await write(
      path,
      holds?.includes('coreference') ? documents : withoutMentions(documents, name, reporter),
      reporter,
    );
}

/** Taking the text out of a corpus is a use of `convert`, but must not pass for a full conversion. */
async function* withoutMentions(documents: Documents, format: string, reporter: Reporter): AsyncGenerator<Document> {
  const dropped = new Dropped(`the ${format} format`);
  for await (const document of documents) {
    dropped.add('mention', undefined, mentionsOf(document).length);
    yield document;
  }
  dropped.report(reporter);
}

/** Other formats allow spans that CorefUD forbids. What was read as CoNLL-U is given back as it is. */
async function* asCorefUD(documents: Documents, reporter: Reporter): AsyncGenerator<Document> {
  const dropped = new Dropped('CorefUD');
  for await (const document of documents) {
    if (document.conllu) yield document;
    else {
      if (hasEmptyNodes(document)) addEnhancedDependencies(document);
      const lone = document.entities.filter(({ splitAntecedents }) => splitAntecedents?.length === 1);
      dropped.add('split antecedent of one part', 'split antecedents of one part', lone.length);
      yield withLegalSpans(document, dropped);
    }
  }
  dropped.report(reporter);
}

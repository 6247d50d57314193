import { Models, type ParsingOptions } from '../corpus/models.ts';
import { readText, type TextOptions } from '../corpus/single-text.ts';
import { wordCount } from '../document/forms.ts';
import type { Document } from '../document/model.ts';
import { writeCorpus } from '../formats/corpora/corpus.ts';
import { outputFormatFor } from '../formats/corpora/registry.ts';
import { collect, sum } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { signature } from '../support/package.ts';
import { counted, SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';

export interface ParseOptions extends TextOptions, ParsingOptions {
  /** Where to write the CoNLL-U; `-` is standard output. */
  output?: string;
  /** What to do with trees that the input already has. Default: `refuse`. */
  existing?: 'refuse' | 'replace';
}

export interface ParseResult {
  documents: number;
  sentences: number;
  words: number;
  signature: string;
}

/** Gives each sentence of a text tags, features and a UD tree. Without `output` it only counts. */
export async function parse(input: string, options: ParseOptions = {}): Promise<ParseResult> {
  const { output, existing, reporter = SILENT } = options;
  await checkOutputs('parse', { input }, options);
  if (output !== undefined) outputFormatFor('trees', output, undefined);
  const documents = await collect(readText(input, options));
  if (existing !== 'replace') documents.forEach(refuseTrees);
  const words = wordCount(documents);
  const models = new Models(options);
  try {
    const parser = await models.requireParser();
    await models.expect(words, { namesRules: false });
    for (const [at, document] of documents.entries())
      documents[at] = await parser.parse(document, { replace: existing === 'replace' });
    if (output !== undefined) await writeCorpus(output, documents, { reporter });
    const sentences = sum(documents, (document) => document.sentences.length);
    reporter.info(`parsed ${counted(sentences, 'sentence')} with ${counted(words, 'word')}`);
    return { documents: documents.length, sentences, words, signature: signature({ parser: parser.description }) };
  } finally {
    await models.close();
  }
}

function refuseTrees({ sentences, file }: Document): void {
  const parsed = sentences.find(({ syntax }) => syntax !== 'placeholder');
  if (!parsed) return;
  const hint = "add { existing: 'replace' } to discard them";
  throw new AntecedeError('EXISTING_ANNOTATION', 'the file already has trees', { file, line: parsed.line, hint });
}

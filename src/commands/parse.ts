import type { TextOptions } from '../corpus/single-text.ts';
import type { Document } from '../document/model.ts';
import { writeCorpus } from '../formats/corpora/corpus.ts';
import { checkExtensionFor } from '../formats/corpora/registry.ts';
import type { Parser } from '../parse/parser.ts';
import { withModels } from '../pipeline/models.ts';
import type { ParsingOptions } from '../pipeline/options.ts';
import { planRun } from '../pipeline/plan.ts';
import { announce, openStages } from '../pipeline/stages.ts';
import { signature } from '../support/package.ts';
import { counted, SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';
import { refuseTrees } from './existing.ts';
import { checkedText } from './single-text.ts';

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
  if (output !== undefined) checkExtensionFor('trees', output, '{ output }');
  const replace = existing === 'replace';
  const { words, documents } = await checkedText(input, options, (document) => replace || refuseTrees(document));
  return withModels(options, async (models) => {
    const stages = await openStages(planRun('parse', {}, options), models);
    announce(stages, words, reporter);
    const result = { documents: 0, sentences: 0, words, signature: signature(stages.settings) };
    async function* parsed(): AsyncGenerator<Document> {
      for await (const document of documents) {
        result.documents++;
        result.sentences += document.sentences.length;
        yield await (stages.parser as Parser).parse(document, { replace });
      }
    }
    if (output === undefined) for await (const _ of parsed());
    else await writeCorpus(output, parsed(), { reporter });
    reporter.info(`parsed ${counted(result.sentences, 'sentence')} with ${counted(words, 'word')}`);
    return result;
  });
}

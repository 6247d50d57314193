import { wordCount } from '../../document/forms.ts';
import type { Document } from '../../document/model.ts';
import { writeHead } from '../../learn/neural/head-file.ts';
import { type ParserScore, scoreParser } from '../../parse/attachment-score.ts';
import { MOST_WORDS } from '../../parse/network.ts';
import { openParser } from '../../parse/parser.ts';
import { PARSER_HEAD } from '../../parse/tag-set.ts';
import { canLearnFrom, trainParserHead } from '../../parse/training.ts';
import { sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';
import { readAnnotated, settingsOf, startingHead, type TrainOptions, withModels } from './training-run.ts';

export type TrainParserOptions = TrainOptions;

export interface TrainParserResult {
  sentences: number;
  words: number;
  epochs: number;
  /** On the `dev` file. */
  dev?: ParserScore;
}

/** Learns tags, features and trees from treebanks, and writes a file for `parserModel`. */
export function trainParser(files: readonly string[], options: TrainParserOptions): Promise<TrainParserResult> {
  return withModels(files, options, async (models) => {
    const read = await readAnnotated(files, options, requireTrees);
    const [dev] = await readAnnotated(options.dev === undefined ? [] : [options.dev], options, requireTrees);
    const treebanks = read.map((documents) => documents.flatMap(({ sentences }) => sentences.filter(canLearnFrom)));
    const words = wordCount(treebanks.map((sentences) => ({ sentences })));
    const settings = settingsOf(options, words);
    const head = await startingHead(models, PARSER_HEAD, files, options.from);
    const encoder = await models.encoder();
    (await models.encoder()).expect(words);
    await trainParserHead(encoder, head, treebanks, settings);
    await writeHead(options.output, PARSER_HEAD, head);
    const result = { sentences: sum(treebanks, ({ length }) => length), words, epochs: settings.epochs };
    settings.reporter.info(`learned from ${counted(result.sentences, 'sentence')} with ${counted(words, 'word')}`);
    if (!dev) return result;
    (await models.encoder()).expect(wordCount(dev));
    const parser = await openParser(encoder, head, options.output);
    const score = await scoreParser(parser, dev).finally(() => parser.close());
    settings.reporter.info(
      `dev: UPOS ${score.upos.toFixed(1)}, UAS ${score.uas.toFixed(1)}, LAS ${score.las.toFixed(1)}`,
    );
    return { ...result, dev: score };
  });
}

function requireTrees(documents: readonly Document[], file: string): void {
  if (documents.some(({ sentences }) => sentences.some(canLearnFrom))) return;
  throw new AntecedeError('BAD_FORMAT', `the file has no trees of up to ${MOST_WORDS} words to learn from`, {
    file,
    hint: 'give a treebank, such as a CoNLL-U file with its HEAD and DEPREL columns filled',
  });
}

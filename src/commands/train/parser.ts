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
import { type Comparison, concludeFrom, splitOff } from './comparison.ts';
import { readAnnotated, settingsOf, startingHead, type TrainOptions, withModels } from './training-run.ts';

export type TrainParserOptions = TrainOptions;

export interface TrainParserResult {
  sentences: number;
  words: number;
  epochs: number;
  /** On the `dev` file. */
  dev?: ParserScore;
  /** By LAS. Absent without `from`. */
  comparison?: Comparison;
}

/** Learns tags, features and trees from treebanks, and writes a file for `parserModel`. */
export function trainParser(files: readonly string[], options: TrainParserOptions): Promise<TrainParserResult> {
  return withModels(files, options, async (models) => {
    const { from, output } = options;
    const read = await readAnnotated(files, options, requireTrees);
    const [dev] = await readAnnotated(options.dev === undefined ? [] : [options.dev], options, requireTrees);
    const parts = read.map((documents) =>
      dev || from === undefined ? { kept: documents, heldOut: [] } : splitOff(documents),
    );
    const heldOut = dev ?? parts.flatMap((part) => part.heldOut);
    const treebanks = parts.map(({ kept }) => kept.flatMap(({ sentences }) => sentences.filter(canLearnFrom)));
    const words = wordCount(treebanks.map((sentences) => ({ sentences })));
    const settings = settingsOf(options, words);
    const { reporter, epochs } = settings;

    const head = await startingHead(models, PARSER_HEAD, files, from);
    const encoder = await models.encoder();
    encoder.expect(words + wordCount(heldOut));
    async function score(): Promise<ParserScore | undefined> {
      if (heldOut.length === 0) return undefined;
      const parser = await openParser(encoder, head, output);
      return scoreParser(parser, heldOut).finally(() => parser.close());
    }
    const before = from === undefined ? undefined : await score();
    await trainParserHead(encoder, head, treebanks, settings);
    const sentences = sum(treebanks, ({ length }) => length);
    reporter.info(`learned from ${counted(sentences, 'sentence')} with ${counted(words, 'word')}`);

    const after = await score();
    if (dev && after)
      reporter.info(`dev: UPOS ${after.upos.toFixed(1)}, UAS ${after.uas.toFixed(1)}, LAS ${after.las.toFixed(1)}`);
    const comparison: Comparison | undefined = before &&
      after && { on: dev ? 'dev' : 'held-out', words: wordCount(heldOut), start: before.las, trained: after.las };
    if (from !== undefined) concludeFrom(comparison, 'LAS', reporter);
    await writeHead(output, PARSER_HEAD, head);
    return { sentences, words, epochs, ...(dev && { dev: after }), ...(comparison && { comparison }) };
  });
}

function requireTrees(documents: readonly Document[], file: string): void {
  if (documents.some(({ sentences }) => sentences.some(canLearnFrom))) return;
  throw new AntecedeError('BAD_FORMAT', `the file has no trees of up to ${MOST_WORDS} words to learn from`, {
    file,
    hint: 'give a treebank, such as a CoNLL-U file with its HEAD and DEPREL columns filled',
  });
}

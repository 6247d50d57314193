import { basename } from 'node:path';
import { isZero, mentionsOf } from '../../document/coreference.ts';
import { wordCount } from '../../document/forms.ts';
import type { Document } from '../../document/model.ts';
import { type Head, writeHead } from '../../learn/neural/head-file.ts';
import type { Models } from '../../pipeline/models.ts';
import type { ParsingOptions } from '../../pipeline/options.ts';
import { RESOLVER_HEAD } from '../../resolve/learned/head.ts';
import { LearnedResolver } from '../../resolve/learned/resolver.ts';
import { isPredicted } from '../../resolve/learned/training/corpus.ts';
import { trainOnFiles } from '../../resolve/learned/training/own-files.ts';
import { countsOf, type ScoreCounts, scoresOf, sumCounts } from '../../score/counts.ts';
import { matchMentions } from '../../score/matching.ts';
import { sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';
import { type Comparison, concludeFrom, splitOff } from './comparison.ts';
import { readAnnotated, settingsOf, startingHead, type TrainOptions, withModels } from './training-run.ts';

export interface TrainResolverOptions extends TrainOptions, ParsingOptions {
  /**
   * Corpora to learn from too. Each becomes a scheme with its file's name, which the resolver follows only on request.
   */
  also?: readonly string[];
}

export interface TrainResolverResult {
  /** Those that it learned from. */
  documents: number;
  words: number;
  mentions: number;
  epochs: number;
  /** CoNLL F1 on the `dev` file, with exact spans and without singletons. */
  dev?: { conll: number };
  /** By the same measure. Absent without `from`. */
  comparison?: Comparison;
}

/** Learns coreference from annotated or projected files, and writes a file for `resolverModel`. */
export function trainResolver(files: readonly string[], options: TrainResolverOptions): Promise<TrainResolverResult> {
  return withModels(files, options, async (models) => {
    const { also = [], from, output } = options;
    const given = (await readAnnotated(files, options, requireLinks)).flat();
    const others = (await readAnnotated(also, options, requireLinks)).map((documents, at) => ({
      name: basename(also[at]).split('.')[0].toLowerCase(),
      documents,
    }));
    const [dev] = await readAnnotated(options.dev === undefined ? [] : [options.dev], options, requireLinks);
    const { kept: own, heldOut } = dev || from === undefined ? { kept: given, heldOut: dev ?? [] } : splitOff(given);
    const documents = [...own, ...others.flatMap((other) => other.documents)];
    const settings = settingsOf(options, wordCount(own));
    const { reporter, epochs } = settings;

    const start = await startingHead(models, RESOLVER_HEAD, [...files, ...also], from);
    if (from === undefined) start.readsTrees = !(await models.lacksHeads());
    const readers = await models.readers(start);
    const words = wordCount(documents);
    readers.encoders[0].expect(words);
    const head = await trainOnFiles(readers, start, own, others, settings);
    const mentions = sum(documents, (document) => mentionsOf(document).length);
    reporter.info(`learned from ${counted(mentions, 'mention')} in ${counted(words, 'word')}`);

    readers.encoders[0].expect(wordCount(heldOut));
    const trained = heldOut.length > 0 ? await conllScore(models, head, heldOut) : undefined;
    const comparison: Comparison | undefined =
      from === undefined || trained === undefined
        ? undefined
        : {
            on: dev ? 'dev' : 'held-out',
            words: wordCount(heldOut),
            start: await conllScore(models, start, heldOut),
            trained,
          };
    if (from !== undefined) concludeFrom(comparison, 'CoNLL F1', reporter, isPredicted(heldOut));
    else if (trained !== undefined) reporter.info(`dev: CoNLL F1 ${trained.toFixed(1)}`);
    await writeHead(output, RESOLVER_HEAD, head);
    const scores = {
      ...(dev && trained !== undefined && { dev: { conll: trained } }),
      ...(comparison && { comparison }),
    };
    return { documents: documents.length, words, mentions, epochs, ...scores };
  });
}

async function conllScore(models: Models, head: Head, keys: readonly Document[]): Promise<number> {
  const resolver = await LearnedResolver.open(await models.readers(head), head, '');
  try {
    const counts: ScoreCounts[] = [];
    for (const key of keys) counts.push(countsOf(matchMentions(key, await resolver.resolve(key), { match: 'exact' })));
    return scoresOf(sumCounts(counts)).conll;
  } finally {
    await resolver.close();
  }
}

function requireLinks(documents: readonly Document[], file: string): void {
  const entities = documents.flatMap((document) => document.entities);
  if (entities.some(({ mentions }) => mentions.filter((mention) => !isZero(mention)).length > 1)) return;
  throw new AntecedeError(
    'BAD_FORMAT',
    'the file has no coreference to learn from: no two of its mentions are linked',
    {
      file,
      hint: 'give an annotated file, or annotate a translation with `antecede project`',
    },
  );
}

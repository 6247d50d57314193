import { isZero, mentionsOf } from '../../document/coreference.ts';
import { wordCount } from '../../document/forms.ts';
import type { Document } from '../../document/model.ts';
import { writeHead } from '../../learn/neural/head-file.ts';
import type { ParsingOptions } from '../../pipeline/options.ts';
import { MOST_CONVENTIONS } from '../../resolve/learned/conventions.ts';
import { RESOLVER_HEAD } from '../../resolve/learned/head.ts';
import { LearnedResolver } from '../../resolve/learned/resolver.ts';
import { trainResolverHead } from '../../resolve/learned/training.ts';
import { countsOf, type ScoreCounts, scoresOf, sumCounts } from '../../score/counts.ts';
import { matchMentions } from '../../score/matching.ts';
import { sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';
import { readAnnotated, settingsOf, startingHead, type TrainOptions, withModels } from './training-run.ts';

export interface TrainResolverOptions extends TrainOptions, ParsingOptions {
  /** Corpora to learn from too, each with conventions of its own that the resolver does not follow. */
  also?: readonly string[];
}

export interface TrainResolverResult {
  documents: number;
  words: number;
  mentions: number;
  epochs: number;
  /** CoNLL F1 on the `dev` file, with exact spans and without singletons. */
  dev?: { conll: number };
}

/** Learns coreference from annotated or projected files, and writes a file for `resolverModel`. */
export function trainResolver(files: readonly string[], options: TrainResolverOptions): Promise<TrainResolverResult> {
  return withModels(files, options, async (models) => {
    const { also = [], from, output } = options;
    if (also.length >= MOST_CONVENTIONS) {
      const hint = 'put the files that share conventions in one folder, and name that';
      throw new AntecedeError('LIMIT', `{ also } takes at most ${MOST_CONVENTIONS - 1} corpora`, { hint });
    }
    const own = (await readAnnotated(files, options, requireLinks)).flat();
    const corpora = [own, ...(await readAnnotated(also, options, requireLinks))];
    const [dev] = await readAnnotated(options.dev === undefined ? [] : [options.dev], options, requireLinks);
    const documents = corpora.flat();
    const words = wordCount(documents);
    const settings = settingsOf(options, wordCount(own));
    const head = await startingHead(models, RESOLVER_HEAD, [...files, ...also], from);
    if (from === undefined) head.readsTrees = (await models.parser()) !== undefined;
    const parser = head.readsTrees ? await models.parser() : undefined;
    const encoder = await models.encoder();
    (await models.encoder()).expect(words);
    await trainResolverHead(encoder, parser, head, corpora, settings);
    await writeHead(output, RESOLVER_HEAD, head);
    const mentions = sum(documents, (document) => mentionsOf(document).length);
    const result = { documents: documents.length, words, mentions, epochs: settings.epochs };
    settings.reporter.info(`learned from ${counted(mentions, 'mention')} in ${counted(words, 'word')}`);
    if (!dev) return result;
    (await models.encoder()).expect(wordCount(dev));
    const resolver = await LearnedResolver.open(encoder, head, parser, output);
    const conll = await conllScore(resolver, dev).finally(() => resolver.close());
    settings.reporter.info(`dev: CoNLL F1 ${conll.toFixed(1)}, with exact spans and without singletons`);
    return { ...result, dev: { conll } };
  });
}

async function conllScore(resolver: LearnedResolver, keys: readonly Document[]): Promise<number> {
  const counts: ScoreCounts[] = [];
  for (const key of keys) counts.push(countsOf(matchMentions(key, await resolver.resolve(key), { match: 'exact' })));
  return scoresOf(sumCounts(counts)).conll;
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

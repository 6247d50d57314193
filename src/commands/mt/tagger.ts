import { createHash } from 'node:crypto';
import type { Sentence } from '../../document/model.ts';
import { readCorpus } from '../../formats/corpora/corpus.ts';
import type { ReadOptions } from '../../formats/corpora/format.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import type { ModelOptions } from '../../pipeline/options.ts';
import { annotatePronouns } from '../../pronouns/annotate.ts';
import { type Rendering, TracedPair } from '../../pronouns/two-step/pair.ts';
import { analyze } from '../../pronouns/two-step/two-step.ts';
import type { Resolver } from '../../resolve/resolver.ts';
import { type Rows, rowOf } from '../../support/arrays/rows.ts';
import { readBytes } from '../../support/input.ts';
import { SILENT } from '../../support/reporter.ts';
import { linkSource, linkTarget } from '../../translate/links.ts';
import { type Bitext, lineSplitter, type TextFile, wordsOf } from '../../translate/training/corpus.ts';
import type { Tagger } from '../../translate/training/train.ts';
import { withResolver } from './resolver.ts';

const UNTRANSLATED: Rendering = { words: [], links: [] };

/** Stands for the contents of files. One that cannot be read, such as a folder, is never taken for unchanged. */
async function digestOf(files: readonly string[]): Promise<string | undefined> {
  const hash = createHash('sha256');
  try {
    for (const file of files) for await (const chunk of readBytes(file)) hash.update(chunk);
    return hash.digest('hex');
  } catch {
    return undefined;
  }
}

/** Tags the pronouns of the training text from the human translations of their antecedents. */
export async function trainingTagger(
  file: TextFile & ReadOptions,
  bitext: Bitext,
  morphology: Morphology,
  lexicon: readonly string[],
  options: ModelOptions,
): Promise<Tagger> {
  const isPlain = (await lineSplitter(file)) !== undefined;
  const places = new Map<number, { row: number; firstWord: number }>();
  let firstWord = 0;
  for (const [row, pair] of bitext.kept.entries()) {
    places.set(pair, { row, firstWord });
    firstWord += rowOf(bitext.source.sentences, pair).length;
  }
  const renderingOf = (pair: number, links: Rows): Rendering => {
    const place = places.get(pair);
    if (!place) return UNTRANSLATED;
    const unpacked = Array.from(rowOf(links, place.row), (link) => ({
      source: linkSource(link),
      target: linkTarget(link),
    }));
    return { words: wordsOf(bitext.target, pair), links: unpacked };
  };

  async function tag(links: Rows, resolver: Resolver): Promise<Map<number, string>> {
    const tags = new Map<number, string>();
    const progress = (file.reporter ?? SILENT).progress('annotating pronouns', bitext.kept.length);
    let earlier = 0;
    // A blank line that ends a document is no sentence, but it has its place in the bitext.
    const pairOf = ({ line }: Sentence, index: number): number => (isPlain ? line - 1 : earlier + index);
    for await (const document of readCorpus(file.path, file)) {
      const pairs = document.sentences.map(pairOf);
      const [{ source, pronouns }] = await analyze([document], resolver);
      const traced = new TracedPair(
        source,
        pairs.map((pair) => renderingOf(pair, links)),
        morphology.language,
      );
      for (const { pronoun, tag } of annotatePronouns(traced, morphology, pronouns)) {
        const place = places.get(pairs[pronoun.word.sentence]);
        if (place && tag) tags.set(place.firstWord + pronoun.word.ord - 1, tag);
      }
      earlier += pairs.length;
      progress.advance(pairs.length);
    }
    progress.finish();
    return tags;
  }

  const digest = await digestOf([file.path, ...(file.docs ? [file.docs] : []), ...lexicon]);
  const resolverName = await withResolver(options, async ({ description }) => description);
  return {
    inputs: digest && [digest, file.blankLines, morphology.language, resolverName],
    tag: (links) => withResolver(options, (resolver) => tag(links, resolver)),
  };
}

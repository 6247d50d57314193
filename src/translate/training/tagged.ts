import { RowsBuilder, rowCount, rowOf } from '../../support/arrays/rows.ts';
import { taggedForm } from '../codec.ts';
import type { AlignedCorpus } from '../phrases/extract.ts';
import { Vocabulary } from '../vocabulary.ts';
import { selectRows } from './corpus.ts';

/** A tag that was never seen backs off to the plain pronoun, so that must be seen at least this often. */
const PLAIN_EXAMPLES = 20;

export interface TrainingText {
  corpus: AlignedCorpus;
  /** Of the source. */
  vocabulary: Vocabulary;
}

/**
 * The text with tags on the source words at these positions. Where nearly every use of a pronoun gets one, a few of its
 * sentences are added once more without.
 */
export function withTags(
  { corpus, vocabulary: plain }: TrainingText,
  positions: Int32Array,
  tags: readonly string[],
): TrainingText {
  const vocabulary = Vocabulary.fromBytes(plain.toBytes());
  const tagged = { ...corpus.source, values: corpus.source.values.slice() };
  positions.forEach((position, at) => {
    tagged.values[position] = vocabulary.add(taggedForm(plain.words[tagged.values[position]], tags[at]));
  });
  const counts = new Int32Array(vocabulary.size);
  for (const word of tagged.values) counts[word]++;
  const pairs = Array.from({ length: rowCount(tagged) }, (_, pair) => pair);
  const repeated = pairs.filter((pair) => {
    const marked = rowOf(tagged, pair);
    const scarce = rowOf(corpus.source, pair).filter(
      (word, at) => word !== marked[at] && counts[word] < PLAIN_EXAMPLES,
    );
    for (const word of scarce) counts[word]++;
    return scarce.length > 0;
  });
  const source = new RowsBuilder();
  for (const pair of pairs) source.add(rowOf(tagged, pair));
  for (const pair of repeated) source.add(rowOf(corpus.source, pair));
  const all = [...pairs, ...repeated];
  return {
    vocabulary,
    corpus: { source: source.finish(), target: selectRows(corpus.target, all), links: selectRows(corpus.links, all) },
  };
}

import type { Aligner, WordAlignment } from '../../align/aligner.ts';
import { type Bead, type DocumentPair, type Link, wordsIn } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { type GroupedBead, groupsOf, type UnlinkedPair } from '../pair/beads.ts';
import { linksBetween, wordsOf } from './sentence-words.ts';

/** Beads handed to the aligner at once: short documents still keep its threads busy, and long ones take little memory. */
const BATCH_BEADS = 1000;

export async function* withComputedLinks(
  pairs: AsyncIterable<UnlinkedPair>,
  aligner: Aligner,
): AsyncGenerator<DocumentPair> {
  if (aligner.alignDocuments) {
    for await (const pair of pairs) yield linkedInDocuments(pair, await aligner.alignDocuments(pair));
    return;
  }
  // The aligner's threads work on the next batch while the caller takes this one.
  let pending: Promise<DocumentPair[]> = Promise.resolve([]);
  try {
    for await (const batch of batchesOf(pairs)) {
      const earlier = pending;
      pending = linkedBySentences(batch, aligner);
      // A failure is thrown when its batch's turn comes.
      pending.catch(() => {});
      yield* await earlier;
    }
    yield* await pending;
  } finally {
    await pending.catch(() => {});
  }
}

async function* batchesOf(pairs: AsyncIterable<UnlinkedPair>): AsyncGenerator<UnlinkedPair[]> {
  let batch: UnlinkedPair[] = [];
  let beads = 0;
  for await (const pair of pairs) {
    batch.push(pair);
    beads += pair.beads.length;
    if (beads < BATCH_BEADS) continue;
    yield batch;
    [batch, beads] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

function linkedInDocuments(pair: UnlinkedPair, alignments: readonly WordAlignment[]): DocumentPair {
  const beads = pair.beads.map((bead, at) => {
    const words = { source: wordsIn(pair.source, bead.source), target: wordsIn(pair.target, bead.target) };
    const { links, alternatives } = alignments[at];
    return {
      ...bead,
      links: withinGroups(bead, linksBetween(words, links)),
      alternatives: withinGroups(bead, linksBetween(words, alternatives)),
    };
  });
  return { ...pair, beads };
}

function withinGroups(bead: GroupedBead, links: Link[]): Link[] {
  if (!bead.groups) return links;
  const groups = groupsOf(bead);
  return links.filter(({ source, target }) =>
    groups.some((group) => group.source.includes(source.sentence) && group.target.includes(target.sentence)),
  );
}

async function linkedBySentences(pairs: readonly UnlinkedPair[], aligner: Aligner): Promise<DocumentPair[]> {
  const waiting = pairs.flatMap((pair) => pair.beads.map((bead) => ({ pair, bead })));
  const formsOf = (nodes: readonly Node[]): string[] => nodes.map(({ form }) => form);
  const linked: Bead[] = [];
  while (waiting.length > 0) {
    // The last batch takes a short rest along.
    const batch = waiting.splice(0, waiting.length < 2 * BATCH_BEADS ? waiting.length : BATCH_BEADS);
    const words = batch.map(({ pair, bead }) => groupsOf(bead).map((group) => wordsOf(pair, group)));
    const alignments = await aligner.align(
      words.flat().map(({ source, target }) => ({ source: formsOf(source), target: formsOf(target) })),
    );
    let next = 0;
    for (const [at, groups] of words.entries()) {
      const chosen = (kind: keyof WordAlignment): Link[] =>
        groups.flatMap((own, nth) => linksBetween(own, alignments[next + nth][kind]));
      linked.push({ ...batch[at].bead, links: chosen('links'), alternatives: chosen('alternatives') });
      next += groups.length;
    }
  }
  return pairs.map((pair) => ({ ...pair, beads: linked.splice(0, pair.beads.length) }));
}

import type { Aligner, WordLink } from '../align/aligner.ts';
import { storedAlignment } from '../align/stored.ts';
import { type Bead, type DocumentPair, type Link, wordsIn } from '../document/alignment.ts';
import type { StoredLink } from '../document/deep.ts';
import type { Node } from '../document/model.ts';
import { PharaohReader } from '../formats/pharaoh.ts';
import { located } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';
import type { ParallelText } from './text.ts';

/** Beads handed to the aligner at once: short documents still keep its threads busy, and long ones take little memory. */
const BATCH_BEADS = 1000;

interface BeadWords {
  source: Node[];
  target: Node[];
}

function wordsOf({ source, target }: DocumentPair, bead: Bead): BeadWords {
  return { source: wordsIn(source, bead.source), target: wordsIn(target, bead.target) };
}

function between(words: BeadWords, links: readonly (Omit<WordLink, 'probability'> & Partial<WordLink>)[]): Link[] {
  return links.map(({ source, target, probability = 1 }) => ({
    source: words.source[source],
    target: words.target[target],
    probability,
  }));
}

export async function* withGivenLinks(text: ParallelText, file: string): AsyncGenerator<DocumentPair> {
  const reader = new PharaohReader(file);
  try {
    for (let left = await text.beadsBefore(); left > 0; left--) await reader.skip();
    for await (const pair of text.pairs()) {
      const beads: Bead[] = [];
      for (const bead of pair.beads) {
        const words = wordsOf(pair, bead);
        const { id } = pair.source.sentences.at(bead.source.start) ?? pair.target.sentences[bead.target.start];
        const size = { source: words.source.length, target: words.target.length, label: `sent_id ${id}` };
        beads.push({ ...bead, links: between(words, await reader.next(size)) });
      }
      yield { ...pair, beads };
    }
    if (text.reachesEnd) await reader.finish();
  } finally {
    await reader.close();
  }
}

export async function hasStoredLinks(text: ParallelText): Promise<boolean> {
  if (!text.target.isTreex) return false;
  for await (const { source, target } of text.pairs()) {
    if (storedAlignment(source, target)) return true;
  }
  return false;
}

export async function* withStoredLinks(
  text: ParallelText,
  layer: StoredLink['layer'] | undefined,
  reporter: Reporter,
): AsyncGenerator<DocumentPair> {
  for await (const pair of text.pairs()) {
    const beads = storedAlignment(pair.source, pair.target, layer);
    if (!beads) reporter.warn(located({ file: pair.target.file }, 'no alignment is stored; --aligner computes one'));
    yield { ...pair, beads: beads ?? pair.beads };
  }
}

export async function* withComputedLinks(text: ParallelText, aligner: Aligner): AsyncGenerator<DocumentPair> {
  let batch: DocumentPair[] = [];
  let beads = 0;
  for await (const pair of text.pairs()) {
    batch.push(pair);
    beads += pair.beads.length;
    if (beads < BATCH_BEADS) continue;
    yield* await aligned(batch, aligner);
    [batch, beads] = [[], 0];
  }
  if (batch.length > 0) yield* await aligned(batch, aligner);
}

async function aligned(pairs: readonly DocumentPair[], aligner: Aligner): Promise<DocumentPair[]> {
  const waiting = pairs.flatMap((pair) => pair.beads.map((bead) => ({ pair, bead })));
  const formsOf = (nodes: readonly Node[]): string[] => nodes.map(({ form }) => form);
  const linked: Bead[] = [];
  while (waiting.length > 0) {
    // The last batch takes a short rest along.
    const batch = waiting.splice(0, waiting.length < 2 * BATCH_BEADS ? waiting.length : BATCH_BEADS);
    const words = batch.map(({ pair, bead }) => wordsOf(pair, bead));
    const alignments = await aligner.align(
      words.map(({ source, target }) => ({ source: formsOf(source), target: formsOf(target) })),
    );
    for (const [at, { links, alternatives }] of alignments.entries()) {
      const own = words[at];
      linked.push({ ...batch[at].bead, links: between(own, links), alternatives: between(own, alternatives) });
    }
  }
  return pairs.map((pair) => ({ ...pair, beads: linked.splice(0, pair.beads.length) }));
}

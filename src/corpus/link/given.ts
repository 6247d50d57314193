import { storedAlignment } from '../../align/stored.ts';
import type { Bead, DocumentPair, Link } from '../../document/alignment.ts';
import type { StoredLink } from '../../document/deep.ts';
import { PharaohReader } from '../../formats/links/pharaoh.ts';
import { located } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import { groupsOf, type UnlinkedPair } from '../pair/beads.ts';
import type { ParallelText } from '../text.ts';
import { linksBetween, wordsOf } from './sentence-words.ts';

export async function* withGivenLinks(
  pairs: AsyncIterable<UnlinkedPair>,
  text: ParallelText,
  file: string,
): AsyncGenerator<DocumentPair> {
  const reader = new PharaohReader(file);
  try {
    for (let left = await text.pairsBefore(); left > 0; left--) await reader.skip();
    for await (const pair of pairs) {
      const beads: Bead[] = [];
      for (const bead of pair.beads) {
        let links: Link[] = [];
        for (const group of groupsOf(bead)) {
          const words = wordsOf(pair, group);
          const { id } =
            pair.source.sentences.at(group.source[0] ?? bead.source.start) ?? pair.target.sentences[group.target[0]];
          const size = { source: words.source.length, target: words.target.length, label: `sent_id ${id}` };
          links = links.concat(linksBetween(words, await reader.next(size)));
        }
        beads.push({ ...bead, links });
      }
      yield { ...pair, beads };
    }
    if (text.reachesEnd) await reader.finish();
  } finally {
    await reader.close();
  }
}

export async function hasStoredLinks(text: ParallelText): Promise<boolean> {
  if (text.target.format !== 'treex') return false;
  for await (const { source, target } of text.pairs()) {
    if (storedAlignment(source, target)) return true;
  }
  return false;
}

export async function* withStoredLinks(
  pairs: AsyncIterable<UnlinkedPair>,
  layer: StoredLink['layer'] | undefined,
  reporter: Reporter,
): AsyncGenerator<DocumentPair> {
  for await (const pair of pairs) {
    const beads = storedAlignment(pair.source, pair.target, layer);
    if (!beads) reporter.warn(located({ file: pair.target.file }, 'no alignment is stored; { aligner } computes one'));
    yield { ...pair, beads: beads ?? pair.beads };
  }
}

import type { GoldLink } from '../../align/supervised/training.ts';
import { storedGold } from '../../align/supervised/treex-links.ts';
import { type DocumentPair, wordsIn } from '../../document/alignment.ts';
import { PharaohReader } from '../../formats/links/pharaoh.ts';

export interface AnnotatedPair {
  pair: DocumentPair;
  /** For each bead its gold links, or `undefined` where it is not annotated. */
  gold: (GoldLink[] | undefined)[];
}

/** Gold links come from the Pharaoh file, where an empty line is not annotated; without one, from the Treex file. */
export async function* withGold(
  pairs: AsyncIterable<DocumentPair>,
  { gold: file, goldBase: base }: { gold?: string; goldBase?: 0 | 1 },
): AsyncGenerator<AnnotatedPair> {
  if (file === undefined) {
    for await (const pair of pairs) yield { pair, gold: storedGold(pair) };
    return;
  }
  const reader = new PharaohReader(file, { base, baseOption: 'goldBase' });
  try {
    for await (const pair of pairs) yield { pair, gold: await readGold(pair, reader) };
    await reader.finish();
  } finally {
    await reader.close();
  }
}

async function readGold(pair: DocumentPair, reader: PharaohReader): Promise<AnnotatedPair['gold']> {
  const gold: AnnotatedPair['gold'] = [];
  for (const bead of pair.beads) {
    const [sources, targets] = [wordsIn(pair.source, bead.source), wordsIn(pair.target, bead.target)];
    const links = await reader.next({ source: sources.length, target: targets.length });
    const between = links.map(({ source, target, sure }) => ({
      source: sources[source],
      target: targets[target],
      sure,
    }));
    gold.push(links.length > 0 ? between : undefined);
  }
  return gold;
}

import { typedLinks } from '../../align/supervised/treex-links.ts';
import { type Bead, type DocumentPair, type Link, wordsIn } from '../../document/alignment.ts';
import { isFolderOutput } from '../../formats/corpora/files/folder.ts';
import { formatByExtension } from '../../formats/corpora/registry.ts';
import type { Realignment } from '../../formats/corpora/treex/alignment-writer.ts';
import { formatPharaohLine } from '../../formats/links/pharaoh.ts';
import { writeOutput } from '../../support/output.ts';

export interface RealignedPair {
  /** With the base alignment. */
  pair: DocumentPair;
  realigned: readonly Bead[];
}

/** A Treex file's name, or a folder for several, asks for a copy of the input with the new links. */
export async function isTreexOutput(path: string | undefined): Promise<boolean> {
  return path !== undefined && (formatByExtension(path)?.name === 'treex' || (await isFolderOutput(path)));
}

/** Runs through the pairs even where there is no output. In Treex, `baseType` marks the links of a base aligner. */
export async function writeLinks(
  path: string | undefined,
  pairs: AsyncIterable<RealignedPair>,
  baseType: string,
): Promise<void> {
  if (path === undefined) for await (const _ of pairs);
  else if (await isTreexOutput(path)) await writeTreexLinks(path, pairs, baseType);
  else await writePharaohLinks(path, pairs);
}

async function writeTreexLinks(path: string, pairs: AsyncIterable<RealignedPair>, baseType: string): Promise<void> {
  const { writeTreexAlignment } = await import('../../formats/corpora/treex/alignment-writer.ts');
  async function* realignments(): AsyncGenerator<Realignment> {
    for await (const { pair, realigned } of pairs) {
      const links = realigned.flatMap((bead, at) => typedLinks(bead, pair.beads[at], baseType));
      yield { source: pair.source, target: pair.target, links };
    }
  }
  await writeTreexAlignment(path, realignments());
}

function writePharaohLinks(path: string, pairs: AsyncIterable<RealignedPair>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for await (const { pair, realigned } of pairs) {
      yield realigned.map((bead) => formatPharaohLine(wordPositions(pair, bead, bead.links))).join('');
    }
  }
  return writeOutput(path, lines());
}

/** The links between words, sorted, as a Pharaoh line counts them. */
export function wordPositions<Kind extends Pick<Link, 'source' | 'target'>>(
  pair: DocumentPair,
  bead: Bead,
  links: readonly Kind[],
): (Omit<Kind, 'source' | 'target'> & { source: number; target: number })[] {
  const [sources, targets] = [wordsIn(pair.source, bead.source), wordsIn(pair.target, bead.target)].map(
    (words) => new Map(words.map((word, position) => [word, position])),
  );
  return links
    .flatMap((link) => {
      const [source, target] = [sources.get(link.source), targets.get(link.target)];
      return source === undefined || target === undefined ? [] : [{ ...link, source, target }];
    })
    .sort((a, b) => a.source - b.source || a.target - b.target);
}

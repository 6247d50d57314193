import type { StoredLink, TreexOrigin } from '../../../document/deep.ts';
import type { Document } from '../../../document/model.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { childNamed, childText, readXmlRecords, type XmlElement } from '../../syntax/xml.ts';
import { columnText, withoutSpaces } from '../annotation/columns.ts';
import type { ReadOptions } from '../format.ts';
import { PragueBuilder } from '../prague/builder.ts';
import { referenceIn } from '../prague/coreference-links.ts';
import { hasFlag, listNamed, nodesOf, referredId } from '../prague/lists.ts';
import { LooseEnds } from '../prague/loose-ends.ts';
import { type Morphology, readSurface, type Surface } from '../prague/words.ts';
import { alignmentLinksOf } from './alignment-links.ts';
import { thinner } from './thinning.ts';
import { BUNDLES, chooseZone, treeOf, zoneName, zonesOf } from './zones.ts';

/** One language of a Treex file. The file is one document, but each of CzEng's blocks is its own. */
export async function* readTreex(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  const zone = await chooseZone(options.language, faults);
  if (zone === undefined) return;
  const looseEnds = new LooseEnds(faults);
  const ids = new RecentIds();
  const enters = (tag: Pick<XmlElement, 'name' | 'attributes'>): boolean => {
    if (tag.attributes.id) ids.add(tag.attributes.id);
    return tag.name === 'zone' ? zoneName(tag) === zone : tag.name !== 'p_tree';
  };
  const thin = thinner(zone, (id) => ids.add(id));
  let index = firstIndex;
  let position = 0;
  let block: TreexBlock | undefined;
  for await (const bundle of readXmlRecords({ ...BUNDLES, enters, thin }, faults)) {
    const blockId = childText(childNamed(bundle, 'czeng'), 'blockid');
    if (block && block.id !== blockId) yield block.finish(index++);
    if (block?.id !== blockId) block = new TreexBlock(blockId, { zone, firstBundle: position }, faults, looseEnds);
    block.add(bundle, ids);
    position++;
  }
  const last = block?.finish(index);
  await looseEnds.settle();
  if (last) yield last;
}

/** The ids of all zones in the last stretch of the file, which is where an alignment link should lead. */
class RecentIds {
  private static readonly GENERATION = 4096;
  private newer = new Set<string>();
  private older = new Set<string>();

  add(id: string): void {
    if (this.newer.add(id).size < RecentIds.GENERATION) return;
    this.older = this.newer;
    this.newer = new Set();
  }

  has(id: string): boolean {
    return this.newer.has(id) || this.older.has(id);
  }
}

class TreexBlock {
  private readonly builder: PragueBuilder;
  private readonly bundles: TreexOrigin['bundles'][number][] = [];

  constructor(
    readonly id: string,
    private readonly place: Omit<TreexOrigin, 'bundles'>,
    private readonly faults: Faults,
    private readonly looseEnds: LooseEnds,
  ) {
    this.builder = new PragueBuilder(faults);
  }

  add(bundle: XmlElement, ids: RecentIds): void {
    const { builder, faults, looseEnds, place } = this;
    const id = withoutSpaces(bundle.attributes.id ?? `s${place.firstBundle + this.bundles.length + 1}`);
    const zone = zonesOf(bundle).find((candidate) => zoneName(candidate) === place.zone);
    const [tree, deepTree] = [treeOf(zone, 'a_tree'), treeOf(zone, 't_tree')];
    if (!tree) {
      const cause = `sentence ${id} has no ${zone ? 'a-tree in its' : 'language'} zone ${place.zone}`;
      throw faults.error(bundle.line, cause, 'each sentence needs its words in this language: add them, or remove it');
    }
    const surface = readSurface(tree, builder.sentences.length, morphologyOf, faults);
    addNames(surface, treeOf(zone, 'n_tree'));
    const check = (reference: XmlElement): void => {
      if (!ids.has(referredId(reference))) looseEnds.add(referenceIn(reference));
    };
    const links: StoredLink[] = [
      ...surface.items.flatMap((item) => alignmentLinksOf(item, 'words', check)),
      ...nodesOf(deepTree).flatMap((item) => alignmentLinksOf(item, 'deep', check)),
    ];
    builder.addSentence({ id, line: bundle.line }, surface, deepTree, check);
    this.bundles.push({ wordIds: surface.items.map((item) => item.id), links });
  }

  finish(index: number): Document {
    const { builder, place, bundles } = this;
    return {
      id: this.id && columnText(this.id),
      index,
      file: this.faults.file,
      language: place.zone.split('_')[0] || undefined,
      sentences: builder.sentences,
      entities: builder.entities(index, (reference) => this.looseEnds.addAntecedent(reference)),
      treex: { ...place, bundles },
    };
  }
}

function morphologyOf(node: XmlElement): Morphology {
  return {
    form: childText(node, 'form'),
    lemma: childText(node, 'lemma'),
    tag: childText(node, 'tag'),
    noSpaceAfter: hasFlag(node, 'no_space_after'),
  };
}

function addNames({ words, items, names }: Surface, nameTree: XmlElement | undefined): void {
  const ids = new Set(nodesOf(nameTree).flatMap(({ element }) => listNamed(element, 'a.rf').map(referredId)));
  for (const [position, { id }] of items.entries()) if (ids.has(id)) names.add(words[position]);
}

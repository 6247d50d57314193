import type { Aligner } from '../align/aligner.ts';
import type { AlignerOptions } from '../corpus/aligners.ts';
import { withComputedLinks } from '../corpus/link/computed.ts';
import { withGivenLinks, withStoredLinks } from '../corpus/link/given.ts';
import { openTextAligner } from '../corpus/link/training.ts';
import type { ParallelTextOptions } from '../corpus/options.ts';
import type { UnlinkedPair } from '../corpus/pair/beads.ts';
import type { ParallelText } from '../corpus/text.ts';
import type { DocumentPair } from '../document/alignment.ts';
import type { StoredLink } from '../document/deep.ts';
import { SILENT } from '../support/reporter.ts';
import type { Stages } from './stages.ts';

/** Gives the beads of one translation their word links. */
export interface Linker {
  /** Where the links come from, for a signature. */
  description: string;
  link(pairs: AsyncIterable<UnlinkedPair>): AsyncIterable<DocumentPair>;
}

export interface LinkerSettings extends Omit<ParallelTextOptions, 'sentenceAlignment'>, AlignerOptions {
  /** A Pharaoh file for each translation. */
  alignment?: readonly string[];
  /** Which links of a Treex file are used. */
  storedLayer?: StoredLink['layer'];
}

/** One for each translation, as the plan says. `onOpen` is told of each aligner that must be closed after use. */
export async function openLinkers(
  texts: readonly ParallelText[],
  { plan, encoder }: Stages,
  settings: LinkerSettings,
  onOpen: (aligner: Aligner) => void,
): Promise<Linker[]> {
  const { alignment = [], storedLayer, alignerModel, saveAligner, reporter = SILENT } = settings;
  const { links: description = 'statistical' } = plan;
  if (description === 'given')
    return texts.map((text, at) => ({ description, link: (pairs) => withGivenLinks(pairs, text, alignment[at]) }));
  if (description === 'stored')
    return texts.map(() => ({ description, link: (pairs) => withStoredLinks(pairs, storedLayer, reporter) }));

  const open = async (own: readonly ParallelText[], saveAligner: string | undefined): Promise<Linker> => {
    const aligner = await openTextAligner(own, { ...settings, aligner: description, saveAligner }, encoder);
    onOpen(aligner);
    return { description: aligner.description, link: (pairs) => withComputedLinks(pairs, aligner) };
  };
  if (texts.length === 1 || (alignerModel !== undefined && description === 'statistical')) {
    const only = await open(texts, saveAligner);
    return texts.map(() => only);
  }
  // The one file has room for one aligner, which had best know them all.
  if (saveAligner !== undefined) await open(texts, saveAligner);
  // Each translation's aligner learns from it alone, so that its links do not depend on the other translations.
  const linkers: Linker[] = [];
  for (const text of texts) linkers.push(await open([text], undefined));
  return linkers;
}

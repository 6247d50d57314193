import type { Aligner } from '../../align/aligner.ts';
import type { DocumentPair } from '../../document/alignment.ts';
import type { StoredLink } from '../../document/deep.ts';
import { SILENT } from '../../support/reporter.ts';
import type { AlignerOptions } from '../aligners.ts';
import type { Models } from '../models.ts';
import type { ParallelTextOptions } from '../options.ts';
import type { UnlinkedPair } from '../pair/beads.ts';
import type { ParallelText } from '../text.ts';
import { withComputedLinks } from './computed.ts';
import { hasStoredLinks, withGivenLinks, withStoredLinks } from './given.ts';
import { openTextAligner } from './training.ts';

/** Gives the beads of one translation their word links. */
export interface Linker {
  /** Where the links come from, for a signature. */
  description: string;
  /** It has the run's encoder read both sides. */
  sharesEncoder?: boolean;
  link(pairs: AsyncIterable<UnlinkedPair>): AsyncIterable<DocumentPair>;
}

interface Settings extends ParallelTextOptions, AlignerOptions {
  alignment?: readonly string[];
  storedLayer?: StoredLink['layer'];
  models: Models;
  /** The source is encoded anyway, so the neural aligner is the default. */
  isEncoded: boolean;
  /** Is told of each aligner that must be closed after use. */
  onOpen(aligner: Aligner): void;
}

/** For each translation: its alignment file, else a Treex file's own links, else an aligner. */
export async function openLinkers(texts: readonly ParallelText[], settings: Settings): Promise<Linker[]> {
  const { alignment = [], storedLayer, reporter = SILENT } = settings;
  if (alignment.length > 0) {
    return texts.map((text, at) => ({
      description: 'given',
      link: (pairs) => withGivenLinks(pairs, text, alignment[at]),
    }));
  }
  if ((settings.aligner ?? settings.alignerModel) === undefined && (await hasStoredLinks(texts[0]))) {
    return texts.map(() => ({ description: 'stored', link: (pairs) => withStoredLinks(pairs, storedLayer, reporter) }));
  }
  const { aligner: named, alignerModel, saveAligner, symmetrize, isEncoded } = settings;
  const kind = named ?? (isEncoded && (alignerModel ?? saveAligner ?? symmetrize) === undefined ? 'neural' : undefined);
  const aligners = await openAligners(texts, { ...settings, aligner: kind });
  return aligners.map((aligner) => ({
    description: aligner.description,
    sharesEncoder: kind === 'neural' && alignerModel === undefined,
    link: (pairs) => withComputedLinks(pairs, aligner),
  }));
}

/** Each translation's aligner learns from it alone, so that its links do not depend on the other translations. */
async function openAligners(texts: readonly ParallelText[], settings: Settings): Promise<Aligner[]> {
  const open = async (own: readonly ParallelText[], saveAligner: string | undefined): Promise<Aligner> => {
    const aligner = await openTextAligner(own, { ...settings, saveAligner }, settings.models);
    settings.onOpen(aligner);
    return aligner;
  };
  if (texts.length === 1 || (settings.alignerModel !== undefined && settings.aligner !== 'neural')) {
    const only = await open(texts, settings.saveAligner);
    return texts.map(() => only);
  }
  // The one file has room for one aligner, which had best know them all.
  if (settings.saveAligner !== undefined) await open(texts, settings.saveAligner);
  const aligners: Aligner[] = [];
  for (const text of texts) aligners.push(await open([text], undefined));
  return aligners;
}

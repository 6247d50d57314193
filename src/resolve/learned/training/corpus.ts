import { confidenceOf } from '../../../document/confidence.ts';
import { mentionsOf } from '../../../document/coreference.ts';
import type { Document } from '../../../document/model.ts';
import { collect, sum } from '../../../support/collections.ts';
import { type Readers, type Reading, readingsOf } from '../reading.ts';
import { Gold } from './gold.ts';

export interface TrainingCorpus {
  documents: readonly Document[];
  /** The row of its scheme. */
  conventions: number;
  /** How much of it an epoch reads, up to 1. */
  share: number;
  /** How far a noun that it leaves unmarked counts as no mention. Default: by whether it marks singletons. */
  unmarkedNouns?: number;
}

export interface AnnotatedText {
  blocks: readonly (readonly Reading[])[];
  gold: Gold;
  language: string | undefined;
}

/** A corpus with all that the encoders and the parser know of it. */
export interface ReadCorpus extends Required<Omit<TrainingCorpus, 'documents'>> {
  texts: readonly AnnotatedText[];
  /** A program made its annotation, so what it leaves unmarked is unknown. */
  isPredicted: boolean;
  /** Those in which it marks dropped subjects. */
  zeroLanguages: readonly string[];
}

/** A corpus that marks every phrase has far more entities of one mention than this. */
const LEAST_SINGLETONS = 0.3;
/**
 * Whether a phrase is taken up again cannot be seen in the phrase. So where only such phrases are marked, the finder
 * learns to offer others too, and the links decide.
 */
const UNMARKED_WITHOUT_SINGLETONS = 0.25;

export function unmarkedNounsIn(documents: readonly Document[]): number {
  const entities = documents.flatMap((document) => document.entities);
  const singletons = sum(entities, ({ mentions }) => Number(mentions.length === 1));
  return singletons > LEAST_SINGLETONS * entities.length ? 1 : UNMARKED_WITHOUT_SINGLETONS;
}

/** `project` and `resolve` state a confidence for each mention. */
export function isPredicted(documents: readonly Document[]): boolean {
  const mentions = documents.flatMap(mentionsOf);
  return sum(mentions, (mention) => Number(confidenceOf(mention) !== undefined)) > mentions.length / 2;
}

export async function readCorpus({ documents, ...corpus }: TrainingCorpus, readers: Readers): Promise<ReadCorpus> {
  const texts: AnnotatedText[] = [];
  for (const document of documents) {
    const blocks = await collect(readingsOf(document, readers));
    texts.push({ blocks, gold: new Gold(document, blocks.flat(), !!readers.parser), language: document.language });
  }
  const zeroLanguages = new Set(texts.flatMap(({ gold, language }) => (gold.hasZeros && language ? language : [])));
  const { unmarkedNouns = unmarkedNounsIn(documents) } = corpus;
  return { ...corpus, unmarkedNouns, texts, isPredicted: isPredicted(documents), zeroLanguages: [...zeroLanguages] };
}

/**
 * Neighbours together, until each group has about this size: a step costs the same for a short text as for a long one.
 */
export function packed<Part>(parts: readonly Part[], sizeOf: (part: Part) => number, size: number): Part[][] {
  const groups: Part[][] = [];
  let room = 0;
  for (const part of parts) {
    if (room <= 0) {
      groups.push([]);
      room = size;
    }
    groups[groups.length - 1].push(part);
    room -= sizeOf(part);
  }
  return groups;
}

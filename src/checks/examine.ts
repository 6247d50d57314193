import type { LineFault } from '../align/faulty-lines/faults.ts';
import { findFaults } from '../align/faulty-lines/find.ts';
import { beadOddness, type Oddness } from '../align/faulty-lines/oddness.ts';
import { beadSimilarity } from '../align/faulty-lines/similarity.ts';
import type { Bead, DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { isEmptyNode } from '../document/node.ts';
import type { Encoder } from '../encoder/encoder.ts';
import type { TargetLanguage } from '../languages/grammar/target-language.ts';
import type { Parser } from '../parse/parser.ts';
import { type BeadView, beadViews } from '../pronouns/chain/bead-view.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { groupBy } from '../support/collections.ts';
import { linePairsOf } from './coverage/lines.ts';
import { type Parses, parsesOf, Syntax } from './syntax.ts';

/** Where antecedents come from and what else is known. Each has weights of its own. */
export type Basis = 'given' | 'rules' | 'encoder';

/** What reads the translations of one run. */
export interface Examiner extends TargetLanguage {
  basis: Basis;
  /** The links come from the encoder, or from a statistical aligner that had enough text, so a line with few of them is suspect. */
  hasTellingLinks?: boolean;
  models?: { encoder: Encoder; parser: Parser; resolver: Resolver };
}

/** What the models make of a pair of documents. */
export interface Predictions {
  parses: { source: Parses; target: Parses };
  /** Of the source of one bead and the target of another. */
  similarity(source: number, target: number): number;
  oddness?: readonly Oddness[];
}

/** A pair of documents with all that the checks share. */
export interface Examination extends DocumentPair, TargetLanguage {
  basis: Basis;
  /** Absent without the encoder. */
  trees?: { source: Syntax; target: Syntax };
  /** The beads that are no translation. */
  faults: ReadonlyMap<Bead, LineFault>;
  /** The links of the bead that holds a word of the source. */
  viewOf(word: Node): BeadView;
  /** The words of the source that the aligner chose for a word of the translation. */
  sourcesOf(word: Node): readonly Node[];
}

export async function predict(pair: DocumentPair, { models }: Examiner): Promise<Predictions | undefined> {
  if (!models) return undefined;
  const { encoder, parser } = models;
  const parses = {
    source: await parsesOf(pair.source, encoder, parser),
    target: await parsesOf(pair.target, encoder, parser),
  };
  return { parses, similarity: await beadSimilarity(pair, encoder), oddness: await beadOddness(pair, encoder) };
}

export function examine(pair: DocumentPair, examiner: Examiner, predictions?: Predictions): Examination {
  const { source, target, beads } = pair;
  const { grammar, basis, hasTellingLinks = false } = examiner;
  const trees = predictions && {
    source: new Syntax(source, predictions.parses.source),
    target: new Syntax(target, predictions.parses.target),
  };
  const morphology = trees
    ? examiner.morphology.withPredictions((word, column) => trees.target.distribution(word, column) ?? {})
    : examiner.morphology;
  const faults = findFaults(linePairsOf(pair, grammar, hasTellingLinks), predictions);
  const links = beads.flatMap((bead) => bead.links).filter((link) => !isEmptyNode(link.source));
  const byTarget = groupBy(links, (link) => link.target);
  return {
    source,
    target,
    beads,
    morphology,
    grammar,
    basis,
    trees,
    faults: new Map(beads.flatMap((bead, at) => (faults[at] ? [[bead, faults[at]]] : []))),
    viewOf: beadViews(pair),
    sourcesOf: (word) => byTarget.get(word)?.map((link) => link.source) ?? [],
  };
}

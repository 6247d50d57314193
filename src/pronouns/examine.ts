import type { LineFault } from '../align/faulty-lines/faults.ts';
import { findFaults } from '../align/faulty-lines/find.ts';
import { beadSimilarity } from '../align/faulty-lines/similarity.ts';
import type { Bead, DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import type { Encoder } from '../encoder/encoder.ts';
import type { TargetLanguage } from '../languages/grammar/target-language.ts';
import type { Parser } from '../parse/parser.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { beadAt } from './chain/bead-view.ts';
import { type Judgement, judgePronouns } from './judge.ts';
import { linePairsOf } from './lines.ts';
import { type Basis, type Context, situationOf } from './probability/evidence.ts';
import { type Guess, guessPronoun } from './probability/masked.ts';
import { ownLinksOf } from './probability/own-links.ts';
import type { SourcePronoun } from './source/pronouns.ts';

/** What reads the translations of one run. */
export interface Examiner extends TargetLanguage {
  basis: Basis;
  /** The links come from a statistical aligner that had enough text, so a line with few of them is suspect. */
  hasTellingLinks: boolean;
  /** Present with the basis `encoder`. */
  models?: { encoder: Encoder; resolver: Resolver; parser?: Parser; fillsMasks: boolean };
}

/** A translated document with all the evidence about its pronouns, none of it weighed yet. */
export interface Examination extends Context {
  /** One for each pronoun, coreferential or not. */
  judgements: readonly Judgement[];
  faults: ReadonlyMap<Bead, LineFault>;
}

/** Finds what became of each pronoun, and which lines are no translation. That is all that a reference is needed for. */
export async function examine(
  pair: DocumentPair,
  pronouns: readonly SourcePronoun[],
  examiner: Examiner,
): Promise<Examination> {
  const { grammar, basis, models } = examiner;
  const tags = pronouns.length > 0 ? await models?.parser?.tags(pair.target) : undefined;
  const morphology = tags ? examiner.morphology.withPredictions(tags) : examiner.morphology;
  const lines = linePairsOf(pair, grammar, examiner.hasTellingLinks);
  const faults = findFaults(lines, { similarity: models && (await beadSimilarity(pair, models.encoder)) });
  return {
    pair,
    morphology,
    grammar,
    basis,
    judgements: judgePronouns(pair, { morphology, grammar }, pronouns),
    faults: new Map(pair.beads.flatMap((bead, at) => (faults[at] ? [[bead, faults[at]]] : []))),
  };
}

export function faultAt({ pair, faults }: Examination, { pronoun }: Judgement): LineFault | undefined {
  return faults.get(beadAt(pair.beads, pronoun.word.sentence));
}

/** Adds what the translation itself says of its pronouns: the encoder's guess for each, and the resolver's links. */
export async function withOwnEvidence(examination: Examination, { models }: Examiner): Promise<Examination> {
  const { pair, judgements, grammar } = examination;
  const doubtful = judgements.filter(
    (judgement) => situationOf(judgement, examination) && !faultAt(examination, judgement),
  );
  if (!models || doubtful.length === 0) return examination;
  const guesses = new Map<Node, Guess[]>();
  for (const judgement of doubtful) {
    // Words that agree with a wrong "er" for "she" would only vouch for it.
    if (
      !judgement.counterpart ||
      !models.fillsMasks ||
      !/^(?:un)?marked$/.test(`${situationOf(judgement, examination)}`)
    )
      continue;
    const guessed = await guessPronoun(models.encoder, pair.target, judgement.counterpart, grammar);
    if (guessed.length > 1) guesses.set(judgement.pronoun.word, guessed);
  }
  return { ...examination, guesses, ownLinks: await ownLinksOf(pair.target, models.resolver) };
}

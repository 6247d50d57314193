import type { Node } from '../../document/model.ts';
import type { SourcePronoun } from '../../pronouns/source/pronouns.ts';
import { type TracedPronoun, tracePronouns } from '../../pronouns/trace.ts';
import type { Examination, Examiner } from '../examine.ts';
import { type Guess, guessPronoun } from './masked.ts';
import { type OwnLinks, ownLinksOf } from './own-links.ts';
import { situationOf } from './situation.ts';

/** A translated document with all the evidence about its pronouns, none of it weighed yet. */
export interface Evidence extends Examination {
  /** One for each pronoun, coreferential or not. */
  pronouns: readonly TracedPronoun[];
  /** By English pronoun. */
  guesses?: ReadonlyMap<Node, readonly Guess[]>;
  ownLinks?: OwnLinks;
}

/** All that a reference is needed for. */
export function withPronouns(examination: Examination, pronouns: readonly SourcePronoun[]): Evidence {
  return { ...examination, pronouns: tracePronouns(examination, examination, pronouns) };
}

/** Adds what the translation itself says of its pronouns: the encoder's guess for each, and the resolver's links. */
export async function withOwnEvidence(evidence: Evidence, { models }: Examiner): Promise<Evidence> {
  const { pronouns, target, grammar, faults, viewOf, basis } = evidence;
  const doubtful = pronouns.filter(
    (traced) => situationOf(traced, evidence) && !faults.has(viewOf(traced.pronoun.word).bead),
  );
  if (!models || basis !== 'encoder' || doubtful.length === 0) return evidence;
  const guesses = new Map<Node, Guess[]>();
  for (const traced of (await models.encoder.fillsMasks()) ? doubtful : []) {
    // Words that agree with a wrong "er" for "she" would only vouch for it.
    if (!traced.counterpart || !situationOf(traced, evidence)?.endsWith('marked')) continue;
    const guessed = await guessPronoun(models.encoder, target, traced.counterpart, grammar);
    if (guessed.length > 1) guesses.set(traced.pronoun.word, guessed);
  }
  return { ...evidence, guesses, ownLinks: await ownLinksOf(target, models.resolver) };
}

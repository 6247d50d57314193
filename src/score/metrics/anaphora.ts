import { sum } from '../../support/collections.ts';
import type { Matching } from '../matching.ts';
import type { ScoredMention, ScoredSide } from '../side.ts';
import type { Tally } from '../tally.ts';

/** Each anaphor's direct antecedents. */
type Antecedents = Map<ScoredMention, ScoredMention[]>;

export interface AnaphoraLinks {
  key: Antecedents;
  response: Antecedents;
  /** The anaphors of both sides for which Novák's both(a, K, S) is 1. */
  correct: Set<ScoredMention>;
}

/** Novák (2018): the share of anaphors that are given an antecedent from their true chain. */
export function anaphora(matching: Matching): Tally {
  const { key, response, correct } = anaphoraLinks(matching);
  const correctAmong = (anaphors: Antecedents): number =>
    sum(anaphors.keys(), (anaphor) => (correct.has(anaphor) ? 1 : 0));
  return { recalled: correctAmong(key), key: key.size, precise: correctAmong(response), response: response.size };
}

export function anaphoraLinks(matching: Matching): AnaphoraLinks {
  const key = antecedentsIn(matching.key);
  const response = antecedentsIn(matching.response);
  const correct = new Set<ScoredMention>();
  for (const [anaphor, predicted] of response) {
    const truth = anaphor.partner && key.get(anaphor.partner);
    if (!anaphor.partner || !truth) continue;
    // Split antecedents lie outside the anaphor's entity, and their chains are true ones too.
    const trueChains = [anaphor.partner, ...truth].map(({ entity }) => entity);
    if (predicted.some(({ partner }) => partner && trueChains.includes(partner.entity))) {
      correct.add(anaphor).add(anaphor.partner);
    }
  }
  return { key, response, correct };
}

function antecedentsIn({ mentions, entities }: ScoredSide): Antecedents {
  const statesLinks = mentions.some(({ mention }) => mention.antecedents);
  const scored = new Map(statesLinks ? mentions.map((member) => [member.mention, member]) : []);
  const antecedents: Antecedents = new Map();
  for (const anaphor of mentions) {
    const stated = anaphor.mention.antecedents?.flatMap((antecedent) => scored.get(antecedent) ?? []);
    const direct = stated ?? (anaphor.position > 0 ? [entities[anaphor.entity][anaphor.position - 1]] : []);
    if (direct.length > 0) antecedents.set(anaphor, direct);
  }
  return antecedents;
}

import { mentionsOf } from '../../document/coreference.ts';
import { groupBy } from '../../support/collections.ts';
import type { Pausable } from '../pausable.ts';
import type { Proposal } from '../proposal.ts';
import { settle } from '../settling.ts';
import { Evidence, type IndexedPair } from './evidence.ts';
import { offerFor, type Refinements } from './offer.ts';
import { chainProfile } from './pronoun-options.ts';
import { withRelativePronouns } from './relatives.ts';

/** The refined method for one source: each mention proposes places, and gets at most one. It pauses after each. */
export function* placeMentions(pair: IndexedPair, source: number, refinements: Refinements): Pausable<Proposal[]> {
  yield* restoreOtherSubjects(pair, refinements);
  let count = 0;
  const origins = pair.source.document.entities.flatMap((entity) => {
    const chain = chainProfile(pair, entity);
    return entity.mentions.map((mention) => ({ entity, mention, chain, position: count++ }));
  });
  const settled = new Array<Proposal>(count);
  // Mentions compete only within a bead, so the losing candidates of a whole document are never held.
  for (const rivals of groupBy(origins, ({ mention }) => pair.links.beadOf(mention.head)).values()) {
    const proposals: Proposal[] = [];
    for (const { entity, mention, chain } of rivals) {
      const { candidates, loss } = offerFor(new Evidence(pair, mention, entity), chain, refinements);
      proposals.push({ source, entity, mention, candidates, loss });
      yield;
    }
    for (const [at, proposal] of settle(proposals).entries()) settled[rivals[at].position] = proposal;
  }
  const proposals = withRelativePronouns(pair, settled);
  const { resolved } = pair;
  if (!resolved) return proposals;
  return proposals.map((proposal) => ({
    ...proposal,
    candidates: proposal.candidates.map((candidate) => ({
      ...candidate,
      side: resolved.agrees(candidate.head, proposal.entity) ? 'both' : 'source',
    })),
  }));
}

/**
 * In a parsed target, a dropped "I" or "they" is a zero even where the source does not annotate it. An "it" may refer
 * to nothing.
 */
function* restoreOtherSubjects(pair: IndexedPair, refinements: Refinements): Pausable<void> {
  const { source, target } = pair;
  const { zeros, dropped } = refinements;
  if (!zeros || dropped !== 'zero' || !target.words.some((word) => target.isParsed(word))) return;
  const heads = new Set(mentionsOf(source.document).map(({ head }) => head));
  for (const word of source.words) {
    const reading = source.readings(word).at(0);
    if (reading?.kind !== 'personal' || !reading.subject || reading.genders?.includes('neuter')) continue;
    if (heads.has(word)) continue;
    const evidence = new Evidence(pair, { nodes: [word], head: word, headOrigin: 'inferred' });
    const [best] = offerFor(evidence, [], refinements).candidates;
    if (best?.reason === 'zero-created') zeros.keep(best.head);
    yield;
  }
}

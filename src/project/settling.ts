import { type Claim, PlacedMentions } from './placed-mentions.ts';
import type { Proposal } from './proposal.ts';

/**
 * Gives each mention of one source at most one of its candidates. The most confident choose first. A first round
 * admits only places that keep the source's nesting; a second lets the rest take any place that is legal.
 */
export function settle(proposals: readonly Proposal[]): Proposal[] {
  const bids: (Claim & { origin: Proposal; priority: number })[] = [];
  for (const origin of proposals) {
    // A mention's later candidates never outbid its earlier ones.
    let priority = Infinity;
    for (const candidate of origin.candidates) {
      // A word goes to the mention that it is before one that it only carries.
      priority = Math.min(priority, candidate.confidence - Number(candidate.reason === 'hosted'));
      bids.push({ origin, candidate, chain: origin.entity, priority });
    }
  }
  bids.sort((a, b) => b.priority - a.priority);

  const placed = new PlacedMentions();
  const winners = new Map<Proposal, Claim>();
  for (const mustNest of [true, false]) {
    for (const bid of bids) {
      if (winners.has(bid.origin) || placed.conflict(bid) || (mustNest && !placed.keepsNesting(bid))) continue;
      placed.place(bid);
      winners.set(bid.origin, bid);
    }
  }
  return proposals.map((origin) => {
    const winner = winners.get(origin);
    if (winner) return { ...origin, candidates: [winner.candidate] };
    const [candidate] = origin.candidates;
    const conflict = candidate && placed.conflict({ origin, candidate, chain: origin.entity });
    return { ...origin, candidates: [], loss: conflict ?? origin.loss };
  });
}

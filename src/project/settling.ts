import { Board, type Piece } from './board.ts';
import type { Proposal } from './proposal.ts';

/**
 * Gives each mention of one source at most one of its candidates. The most confident choose first. A first round
 * admits only places that keep the source's nesting; a second lets the rest take any place that is legal.
 */
export function settle(proposals: readonly Proposal[]): Proposal[] {
  const bids = proposals
    .flatMap((origin) => {
      // A mention's later candidates never outbid its earlier ones.
      let priority = Infinity;
      return origin.candidates.map((candidate) => {
        priority = Math.min(priority, candidate.confidence);
        return { origin, candidate, chain: origin.entity, priority };
      });
    })
    .sort((a, b) => b.priority - a.priority);

  const board = new Board();
  const winners = new Map<Proposal, Piece>();
  for (const mustNest of [true, false]) {
    for (const bid of bids) {
      if (winners.has(bid.origin) || board.conflict(bid) || (mustNest && !board.keepsNesting(bid))) continue;
      board.place(bid);
      winners.set(bid.origin, bid);
    }
  }
  return proposals.map((origin) => {
    const winner = winners.get(origin);
    if (winner) return { ...origin, candidates: [winner.candidate] };
    const [candidate] = origin.candidates;
    const conflict = candidate && board.conflict({ origin, candidate, chain: origin.entity });
    return { ...origin, candidates: [], loss: conflict ?? origin.loss };
  });
}

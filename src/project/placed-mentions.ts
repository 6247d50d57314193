import type { Origin } from './outcome.ts';
import type { ProposedMention } from './proposal.ts';
import { SpanIndex } from './span-index.ts';
import { interleave, relationBetween, type SpanRelation } from './span-relation.ts';

/** A candidate that asks for its place. */
export interface Claim {
  /** Absent for a mention that the target's resolver found. */
  origin?: Origin;
  candidate: ProposedMention;
  /** Claims of one target entity have the same. */
  chain: unknown;
}

/** The mentions placed in a target document so far. It keeps them legal CorefUD. */
export class PlacedMentions {
  private readonly inTarget = new SpanIndex<Claim>();
  private readonly inSource = new SpanIndex<Claim>();

  place(claim: Claim): void {
    this.inTarget.add(claim.candidate.nodes, claim);
    if (claim.origin && !claim.candidate.host) this.inSource.add(claim.origin.mention.nodes, claim);
  }

  /** No two mentions share a span. They cross only where they are of two entities and their sources cross too. */
  conflict(claim: Claim): 'same-span' | 'crossing' | undefined {
    const { nodes } = claim.candidate;
    for (const other of this.inTarget.near(nodes)) {
      const relation = relationBetween(nodes, other.candidate.nodes);
      if (relation === 'same') return 'same-span';
      if (relation === 'crossing' && (claim.chain === other.chain || sourceRelation(claim, other) !== 'crossing'))
        return 'crossing';
      if (claim.chain === other.chain && interleave(nodes, other.candidate.nodes)) return 'crossing';
    }
    return undefined;
  }

  /** Whether mentions that nest in the source would nest in the same way. A dropped pronoun nests nowhere. */
  keepsNesting(claim: Claim): boolean {
    if (!claim.origin || claim.candidate.host) return true;
    return this.inSource.near(claim.origin.mention.nodes).every((other) => {
      const original = sourceRelation(claim, other);
      return (
        (original !== 'inside' && original !== 'around') ||
        original === relationBetween(claim.candidate.nodes, other.candidate.nodes)
      );
    });
  }
}

function sourceRelation({ origin: a }: Claim, { origin: b }: Claim): SpanRelation {
  return a && a.source === b?.source ? relationBetween(a.mention.nodes, b.mention.nodes) : 'apart';
}

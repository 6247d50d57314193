import type { Node } from '../document/model.ts';
import { append } from '../support/collections.ts';
import type { Origin } from './outcome.ts';
import type { Candidate } from './proposal.ts';

export type Relation = 'same' | 'inside' | 'around' | 'crossing' | 'apart';

/** How the first set of nodes lies to the second. */
export function relationBetween(a: readonly Node[], b: readonly Node[]): Relation {
  if (a[0].sentence !== b[0].sentence || a[a.length - 1].ord < b[0].ord || b[b.length - 1].ord < a[0].ord)
    return 'apart';
  const members = new Set(b);
  const shared = a.filter((node) => members.has(node)).length;
  if (shared === 0) return 'apart';
  if (shared === a.length) return shared === b.length ? 'same' : 'inside';
  return shared === b.length ? 'around' : 'crossing';
}

export interface Piece {
  origin: Origin;
  candidate: Candidate;
  /** Pieces of one target entity have the same. */
  chain: unknown;
}

/** The mentions placed in a target document so far. It keeps them legal CorefUD. */
export class Board {
  private readonly bySentence = new Map<number, Piece[]>();

  place(piece: Piece): void {
    append(this.bySentence, piece.candidate.head.sentence, piece);
  }

  /** No two mentions share a span. They cross only where they are of two entities and their sources cross too. */
  conflict(piece: Piece): 'same-span' | 'crossing' | undefined {
    for (const other of this.neighbours(piece)) {
      const relation = relationBetween(piece.candidate.nodes, other.candidate.nodes);
      if (relation === 'same') return 'same-span';
      if (relation === 'crossing' && (piece.chain === other.chain || sourceRelation(piece, other) !== 'crossing'))
        return 'crossing';
      if (piece.chain === other.chain && interleave(piece.candidate.nodes, other.candidate.nodes)) return 'crossing';
    }
    return undefined;
  }

  /** Whether mentions that nest in the source would nest in the same way. */
  keepsNesting(piece: Piece): boolean {
    return this.neighbours(piece).every((other) => {
      const original = sourceRelation(piece, other);
      return (
        (original !== 'inside' && original !== 'around') ||
        original === relationBetween(piece.candidate.nodes, other.candidate.nodes)
      );
    });
  }

  private neighbours({ candidate }: Piece): readonly Piece[] {
    return this.bySentence.get(candidate.head.sentence) ?? [];
  }
}

function sourceRelation({ origin: a }: Piece, { origin: b }: Piece): Relation {
  return a.source === b.source ? relationBetween(a.mention.nodes, b.mention.nodes) : 'apart';
}

/** Brackets cannot tell apart the parts of two discontinuous mentions of one entity that overlap in extent. */
function interleave(a: readonly Node[], b: readonly Node[]): boolean {
  const hasGap = (nodes: readonly Node[]): boolean =>
    nodes.some((node, at) => at > 0 && node.ord > nodes[at - 1].ord + 1);
  return hasGap(a) && hasGap(b) && a[0].ord <= b[b.length - 1].ord && b[0].ord <= a[a.length - 1].ord;
}

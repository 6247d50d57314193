import type { Entity, Node } from '../document/model.ts';
import { groupBy, increment, maxBy } from '../support/collections.ts';
import type { LossReason } from './outcome.ts';
import { PlacedMentions } from './placed-mentions.ts';
import type { Proposal, ProposedMention } from './proposal.ts';
import { SpanIndex } from './span-index.ts';
import { relationBetween } from './span-relation.ts';

export type Combination = 'union' | 'vote';

/** The source entities that make one target entity, the earliest source's first. */
export type Group = Entity[];

interface Vote {
  proposal: Proposal;
  candidate: ProposedMention;
}

/** Votes of different sources for one mention of one group. */
interface Ballot {
  group: Group;
  votes: Vote[];
}

interface Ballots {
  all: Ballot[];
  bySpan: SpanIndex<Ballot>;
}

/**
 * Joins the settled projections of several sources. The target's own annotation, if it is to be kept, comes as the
 * first of them, with candidates that have `kept`; those always stand.
 */
export function combine(
  sources: readonly (readonly Proposal[])[],
  combination: Combination,
): { proposals: Proposal[]; groups: Group[] } {
  const groups: Group[] = [];
  const ballots: Ballots = { all: [], bySpan: new SpanIndex() };
  for (const proposals of sources) castVotes(proposals, groups, ballots);

  const proposals = sources.flat();
  const voters = sources.filter(([first]) => !first?.candidates[0]?.kept).length;
  const results = new Map<ProposedMention, ProposedMention | LossReason>();
  const placed = new PlacedMentions();
  const counted = ballots.all.map((ballot) => ({ ...ballot, winner: winnerOf(ballot.votes, voters) }));
  counted.sort((a, b) => Number(isKept(b)) - Number(isKept(a)) || b.winner.confidence - a.winner.confidence);
  for (const ballot of counted) {
    const claim = { origin: ballot.votes[0].proposal, candidate: ballot.winner, chain: ballot.group };
    const outvoted = combination === 'vote' && 2 * ballot.votes.length <= voters;
    const loss = isKept(ballot) ? undefined : outvoted ? 'outvoted' : placed.conflict(claim);
    if (!loss) placed.place(claim);
    for (const { candidate } of ballot.votes) results.set(candidate, loss ?? ballot.winner);
  }
  return {
    groups,
    proposals: proposals.map((proposal) => {
      const own = proposal.candidates.flatMap((candidate) => results.get(candidate) ?? []);
      const loss = own.find((result) => typeof result === 'string') ?? proposal.loss;
      return { ...proposal, candidates: own.filter((result) => typeof result !== 'string'), loss };
    }),
  };
}

function isKept({ votes }: Ballot): boolean {
  return votes[0].candidate.kept !== undefined;
}

function sameSpan(a: readonly Node[], b: readonly Node[]): boolean {
  return relationBetween(a, b) === 'same';
}

/** The ballots of earlier sources for the same mention: with the same span or, failing that, the same head. */
function matchingBallots(ballots: Ballots, { proposal, candidate }: Vote): Ballot[] {
  const open = ballots.bySpan
    .near(candidate.nodes)
    .filter(({ votes }) => votes.every((vote) => vote.proposal.source !== proposal.source));
  const exact = open.filter(({ votes }) => votes.some((vote) => sameSpan(vote.candidate.nodes, candidate.nodes)));
  return exact.length > 0
    ? exact
    : open.filter(({ votes }) => votes.some((vote) => vote.candidate.head === candidate.head));
}

/** Pairs one source's entities with the groups one to one, most shared mentions first, so that a stray link joins no chains. */
function castVotes(proposals: readonly Proposal[], groups: Group[], ballots: Ballots): void {
  const votes = proposals.flatMap((proposal) => proposal.candidates.map((candidate) => ({ proposal, candidate })));
  const byEntity = groupBy(votes, ({ proposal }) => proposal.entity);
  const overlaps = [...byEntity].flatMap(([entity, own]) => {
    const shared = new Map<Group, number>();
    for (const vote of own) for (const { group } of matchingBallots(ballots, vote)) increment(shared, group);
    return [...shared].map(([group, count]) => ({ entity, group, count }));
  });
  const groupOf = new Map<Entity, Group>();
  const joined = new Set<Group>();
  for (const { entity, group } of overlaps.sort((a, b) => b.count - a.count)) {
    if (groupOf.has(entity) || joined.has(group)) continue;
    groupOf.set(entity, group);
    joined.add(group);
  }
  for (const [entity, own] of byEntity) {
    const group = groupOf.get(entity) ?? [];
    if (group.push(entity) === 1) groups.push(group);
    for (const vote of own) {
      const ballot = matchingBallots(ballots, vote).find((other) => other.group === group);
      if (ballot) ballot.votes.push(vote);
      else {
        const opened = { group, votes: [vote] };
        ballots.all.push(opened);
        ballots.bySpan.add(vote.candidate.nodes, opened);
      }
    }
  }
}

/** The span with the most confidence behind it. Agreement raises its confidence, and silent sources lower it. */
function winnerOf(votes: readonly Vote[], voters: number): ProposedMention {
  const [{ candidate: first }] = votes;
  if (first.kept) return first;
  const support = ({ nodes }: ProposedMention): number =>
    1 -
    votes.reduce(
      (doubt, { candidate }) => (sameSpan(candidate.nodes, nodes) ? doubt * (1 - candidate.confidence) : doubt),
      1,
    );
  const best = maxBy(votes, ({ candidate }) => support(candidate))?.candidate ?? first;
  return { ...best, confidence: support(best) * Math.sqrt(votes.length / voters) };
}

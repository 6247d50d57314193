import type { Entity } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { type Features, rank, type Weights } from '../../learn/linear/model.ts';
import { increment, sum } from '../../support/collections.ts';
import type { Pausable } from '../pausable.ts';
import { logScale } from '../refined/resolver-features.ts';
import type { Member, Opinion } from './members.ts';

export type Chain = Member[];

/** The chains that a mention might join; `undefined` stands for starting one. */
export interface LinkChoice {
  member: Member;
  chains: (Chain | undefined)[];
  options: Features[];
}

export interface Linked {
  chains: Chain[];
  /** The probability of the link that a member made or, if it starts a chain, of the surest link into it. */
  strengths: Map<Member, number>;
}

export const LINK_FEATURES: readonly string[] = ['source *', 'target *', 'both *', 'new *'];

/** Where the mentions that one side's resolver knows have gone. */
class ChainsBySide {
  private readonly ofCandidate = new Map<MentionCandidate, Chain>();
  private readonly ofEntity = new Map<Entity, { home: Chain; counts: Map<Chain, number> }>();

  constructor(private readonly entityOf: ReadonlyMap<MentionCandidate, Entity>) {}

  /** The resolver's probabilities for a mention's antecedents, by chain. One that has no place counts for its entity. */
  masses(opinion: Opinion | undefined): Map<Chain | undefined, number> {
    const masses = new Map<Chain | undefined, number>();
    if (!opinion) return masses;
    for (const { candidate, probability } of opinion.candidate.antecedents) {
      const chain = this.ofCandidate.get(candidate) ?? this.homeOf(this.entityOf.get(candidate));
      if (chain) increment(masses, chain, probability);
    }
    return masses.set(undefined, Math.max(0, 1 - sum(masses.values(), Number)));
  }

  /** The chain that has most of an entity's mentions so far. */
  homeOf(entity: Entity | undefined): Chain | undefined {
    return entity && this.ofEntity.get(entity)?.home;
  }

  record(opinion: Opinion | undefined, entity: Entity | undefined, chain: Chain): void {
    if (opinion) this.ofCandidate.set(opinion.candidate, chain);
    if (!entity) return;
    const { home, counts } = this.ofEntity.get(entity) ?? { home: chain, counts: new Map<Chain, number>() };
    increment(counts, chain);
    this.ofEntity.set(entity, { home: (counts.get(chain) ?? 0) > (counts.get(home) ?? 0) ? chain : home, counts });
  }
}

/**
 * Each mention in turn joins a chain or starts one, by a log-linear model of what the two resolvers give to each.
 * `observe` sees each choice before it is made.
 */
export function* linkMembers(
  members: readonly Member[],
  entityOf: ReadonlyMap<MentionCandidate, Entity>,
  weights: Weights,
  observe?: (choice: LinkChoice) => void,
): Pausable<Linked> {
  const [inSource, inTarget] = [new ChainsBySide(entityOf), new ChainsBySide(entityOf)];
  const linked: Linked = { chains: [], strengths: new Map() };
  for (const member of members) {
    const choice = choiceFor(member, inSource, inTarget);
    observe?.(choice);
    const probabilities = rank(
      choice.options.map((features) => [features]),
      weights,
    );
    const probability = Math.max(...probabilities);
    const chain = choice.chains[probabilities.indexOf(probability)] ?? [];
    if (chain.push(member) === 1) linked.chains.push(chain);
    else {
      linked.strengths.set(member, probability);
      linked.strengths.set(chain[0], Math.max(probability, linked.strengths.get(chain[0]) ?? 0));
    }
    inSource.record(member.source, sourceEntityOf(member), chain);
    inTarget.record(member.target, member.target?.entity, chain);
    yield;
  }
  return linked;
}

export function sourceEntityOf({ proposal, source }: Member): Entity | undefined {
  return proposal?.entity ?? source?.entity;
}

/** Whether the source has the mention in one entity, and the chain's first mention in another. */
function isApartInSource(member: Member, [first]: Chain): boolean {
  const [own, other] = [sourceEntityOf(member), sourceEntityOf(first)];
  return own !== undefined && other !== undefined && own !== other;
}

function choiceFor(member: Member, inSource: ChainsBySide, inTarget: ChainsBySide): LinkChoice {
  const { source, target, sort } = member;
  const [bySource, byTarget] = [inSource.masses(source), inTarget.masses(target)];
  const [ofSource, ofTarget] = [inSource.homeOf(sourceEntityOf(member)), inTarget.homeOf(target?.entity)];
  if (member.followsSource) return { member, chains: [ofSource], options: [[]] };
  const chains = [...new Set([undefined, ofSource, ofTarget, ...bySource.keys(), ...byTarget.keys()])];
  // The resolver links no mention that it hardly believes in, so its silence on one says nothing.
  const trust = target?.candidate.confidence ?? 0;
  const options = chains.map((chain): Features => {
    const [fromSource, fromTarget] = [bySource.get(chain) ?? 0, byTarget.get(chain) ?? 0];
    return [
      ['source keeps them apart', Number(chain !== undefined && chain !== ofSource && isApartInSource(member, chain))],
      ['source probability', fromSource],
      ['source probability, log', logScale(fromSource)],
      [`source probability for a ${sort}`, logScale(fromSource)],
      ['source choice', Number(chain !== undefined && chain === ofSource)],
      [`source choice for a ${sort}`, Number(chain !== undefined && chain === ofSource)],
      ['target probability', trust * fromTarget],
      ['target probability, log', trust * logScale(fromTarget)],
      [`target probability for a ${sort}`, trust * logScale(fromTarget)],
      ['target choice', Number(chain !== undefined && chain === ofTarget)],
      ['both probabilities', Math.sqrt(fromSource * fromTarget)],
      [`new ${sort}`, Number(chain === undefined)],
      ['new without the source', Number(chain === undefined && !source)],
      ['new without the target', Number(chain === undefined) * (1 - trust)],
    ];
  });
  return { member, chains, options };
}

import type { Entity } from '../../src/document/model.ts';
import { withInferredHeads } from '../../src/languages/heads.ts';
import type { Weights } from '../../src/learn/linear/model.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';
import { confidenceFeatures, supportIn } from '../../src/project/join/confidence.ts';
import { entitiesOfCandidates, type JoinWeights } from '../../src/project/join/join.ts';
import { type LinkChoice, linkMembers } from '../../src/project/join/linking.ts';
import { type Member, membersOf } from '../../src/project/join/members.ts';
import { runAtOnce } from '../../src/project/pausable.ts';
import { prepared } from '../../src/project/preparation.ts';
import { indexPair } from '../../src/project/refined/evidence.ts';
import { placeMentions } from '../../src/project/refined/propose.ts';
import { groupBy } from '../../src/support/collections.ts';
import { type EncodedPair, foldOf } from './corpora.ts';
import { keyOf, MARKS_HOSTS } from './examples.ts';
import { type HeldOut, isKept } from './training.ts';

const FIT = { epochs: 8, learningRate: 0.5, batchSize: 32, l2: 1 };
/** The chains that the examples start from: each side has an equal say. */
const EQUAL_SAY: Weights = new Map([
  ['source probability', 3],
  ['target probability', 3],
]);
/** The examples are all true mentions, so they alone make links look too likely. Chosen on these sets. */
const CAUTION = 0.6;
/** The gold of the other languages leaves out "I" and "you", so it cannot judge them. */
export const MARKS_SPEAKERS = ['fa', 'zh'];

/** One document's members, with what its gold says of them. */
class JudgedMembers {
  readonly tag: HeldOut;
  readonly members: Member[];
  /** Of the members that have a gold mention's span or head. */
  readonly goldEntity = new Map<Member, Entity>();
  readonly exact = new Set<Member>();
  readonly unjudged = new Set<Member>();
  private readonly entityOf;

  constructor({ pair, resolvedSource, resolvedTarget }: EncodedPair, weights: Weights) {
    const language = pair.target.language ?? '';
    const indexed = indexPair(prepared({ ...pair, source: resolvedSource }), resolvedTarget.resolution);
    const dropped = MARKS_HOSTS.includes(language) ? 'host' : 'omit';
    this.tag = { fold: foldOf(pair), language };
    this.members = membersOf(indexed, runAtOnce(placeMentions(indexed, 0, { weights, dropped })), resolvedTarget);
    this.entityOf = entitiesOfCandidates([resolvedSource, resolvedTarget]);

    const { entities } = withInferredHeads(pair.target);
    const gold = entities.flatMap((entity) => entity.mentions.map((mention) => ({ entity, mention })));
    const bySpan = new Map(gold.map(({ entity, mention }) => [keyOf(mention.nodes), entity]));
    const byHead = new Map(gold.map(({ entity, mention }) => [mention.head, entity]));
    for (const member of this.members) {
      const { nodes, head } = member.candidate;
      const entity = bySpan.get(keyOf(nodes)) ?? byHead.get(head);
      if (entity) this.goldEntity.set(member, entity);
      if (bySpan.has(keyOf(nodes))) this.exact.add(member);
      if (member.sort === 'speaker' && !entity && !MARKS_SPEAKERS.includes(language)) this.unjudged.add(member);
    }
  }

  link(weights: Weights, observe?: (choice: LinkChoice) => void) {
    return runAtOnce(linkMembers(this.members, this.entityOf, weights, observe));
  }
}

/** Examples of joining a resolved source with the target's resolution, from pairs whose target is annotated. */
export class JoinExamples {
  private readonly documents: JudgedMembers[];

  /** `placement` gives weights for a pair that were fitted without it, as those of a user's pair are. */
  constructor(pairs: readonly EncodedPair[], placement: (pair: EncodedPair) => Weights) {
    this.documents = pairs.map((pair) => new JudgedMembers(pair, placement(pair)));
  }

  weights(heldOut: HeldOut = {}): JoinWeights {
    const documents = this.documents.filter(({ tag }) => isKept(tag, heldOut));
    const linking = new Map(fitLinking(documents, fitLinking(documents, EQUAL_SAY)));
    for (const [name, weight] of linking) if (/^new \w+$/.test(name)) linking.set(name, weight + CAUTION);
    return { linking, confidence: fitConfidence(documents, linking) };
  }
}

/** Only gold mentions count: where the gold has none, it may just not have been annotated. */
function fitLinking(documents: readonly JudgedMembers[], earlier: Weights): Weights {
  const set = new TrainingSet();
  for (const document of documents) {
    const { goldEntity } = document;
    const seen = new Set<Entity>();
    document.link(earlier, ({ member, chains, options }) => {
      const entity = goldEntity.get(member);
      if (!entity) return;
      const isFirst = !seen.has(entity);
      seen.add(entity);
      if (chains.length === 1) return;
      const isRight = (chain: Member[] | undefined): boolean => {
        const known = chain?.filter((other) => goldEntity.has(other)) ?? [];
        const same = known.filter((other) => goldEntity.get(other) === entity);
        return same.length > 0 && 2 * same.length >= known.length;
      };
      const right = [...chains.keys()].filter((at) => isRight(chains[at]));
      set.add(
        options.map((features) => [features]),
        isFirst ? [chains.indexOf(undefined)] : right,
      );
    });
  }
  return set.fit(FIT);
}

function fitConfidence(documents: readonly JudgedMembers[], linking: Weights): Weights {
  const set = new TrainingSet();
  for (const document of documents) {
    const { chains, strengths } = document.link(linking);
    // Every gold here marks pronouns, but many a chain of names and nouns is left out.
    const canBeJudged = (member: Member): boolean =>
      document.goldEntity.has(member) ||
      (['pronoun', 'speaker'].includes(member.sort) && !document.unjudged.has(member));
    for (const chain of chains.filter((one) => one.length > 1 && one.some(canBeJudged))) {
      const support = supportIn(chain);
      const byGold = groupBy(chain, (member) => document.goldEntity.get(member));
      for (const member of chain.filter((one) => !document.unjudged.has(one))) {
        const isRight = document.exact.has(member) && byGold.get(document.goldEntity.get(member))?.length !== 1;
        set.addBinary(confidenceFeatures(member, strengths.get(member) ?? 0, support(member)), isRight);
      }
    }
  }
  return set.fit(FIT);
}

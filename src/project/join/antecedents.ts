import { compareNodes } from '../../document/node.ts';
import { type Features, featuresOf, logistic } from '../../learn/linear/model.ts';
import { compatibility, GENDERS } from '../../resolve/entities/traits.ts';
import { increment, sum } from '../../support/collections.ts';
import { logScale } from '../refined/resolver-features.ts';
import type { Opinion } from './opinions.ts';
import { type JointMention, sortOf } from './pairing.ts';
import type { Standing } from './standing.ts';

export type Side = 'source' | 'target';
const SIDES: readonly Side[] = ['source', 'target'];

/** The mentions that one might be linked with, each for an entity. */
export interface LinkChoice {
  mention: JointMention;
  antecedents: JointMention[];
  /** The features of each. */
  options: Features[];
  /** The probability that it has no antecedent. */
  none: number;
}

export const LINK_FEATURES: readonly string[] = ['source *', 'target *', 'both *'];

/** Of having an antecedent: for a repeated name, and for any mention that a resolver's decoding has linked. */
const MOST_DOUBT = { name: 0.1, linked: 0.3 };
/** The share of the resolver that links, or else of the target's where that leads. */
const LEANING = { equal: 0.75, leads: 0.65 };
const SMOOTHING = 0.01;

/** The target's words for a mention, if it has any. */
export const targetWords = ({
  target,
  projected,
}: JointMention): Pick<Opinion['mention'], 'nodes' | 'head'> | undefined => target?.mention ?? projected;

/**
 * What both resolvers say of each mention's antecedent, in the order of one text. The source's turn takes all mentions
 * that it has. The target's takes the rest, which may also look ahead to those.
 */
export function* linkChoices(mentions: readonly JointMention[], side: Side, standing: Standing): Generator<LinkChoice> {
  const wordsOf = (mention: JointMention) => (side === 'source' ? mention.source?.mention : targetWords(mention));
  const inOrder = mentions
    .flatMap((mention) => {
      const words = wordsOf(mention);
      return words ? [{ mention, ...words }] : [];
    })
    .sort((a, b) => compareNodes(a.head, b.head) || a.nodes.length - b.nodes.length)
    .map(({ mention }) => mention);
  const known = new KnownMentions();
  if (side === 'target') for (const mention of inOrder.toReversed()) if (mention.source) known.add(mention);
  for (const mention of inOrder) {
    if (side === 'source' || !(mention.source || mention.follows)) yield choiceFor(mention, known, standing);
    known.add(mention);
  }
}

/** The mentions that can be antecedents by now. */
class KnownMentions {
  private readonly byOpinion = new Map<Opinion, JointMention>();
  private readonly latest = new Map<Opinion['entity'], JointMention>();

  add(mention: JointMention): void {
    for (const opinion of SIDES.flatMap((side) => mention[side] ?? [])) {
      this.byOpinion.set(opinion, mention);
      this.latest.set(opinion.entity, mention);
    }
  }

  /** One resolver's probabilities for a mention's links. A link to one that is not known goes to its entity's latest. */
  linksOf(opinion: Opinion | undefined): Map<JointMention, number> {
    const links = new Map<JointMention, number>();
    if (!opinion) return links;
    for (const [other, probability] of opinion.antecedents) {
      const antecedent = this.byOpinion.get(other) ?? this.latest.get(other.entity);
      if (antecedent) increment(links, antecedent, probability);
    }
    // A translation may turn two mentions around.
    const left = Math.max(0, 1 - sum(links.values(), Number));
    const ahead = [...opinion.anaphors].filter(([other]) => this.byOpinion.has(other));
    const share =
      left /
      Math.max(
        1,
        sum(ahead, ([, probability]) => probability),
      );
    for (const [other, probability] of ahead)
      increment(links, this.byOpinion.get(other) as JointMention, probability * share);
    const latest = this.latest.get(opinion.entity);
    if (latest) increment(links, latest, 0);
    return links;
  }
}

type Links = Record<Side, ReadonlyMap<JointMention, number>>;

/** The resolver looks for no antecedent of a word that it hardly takes for a mention, so its silence says nothing. */
const hasSay = (opinion: Opinion | undefined): opinion is Opinion =>
  opinion !== undefined && (opinion.isSure || opinion.antecedents.size > 0);

function choiceFor(mention: JointMention, known: KnownMentions, standing: Standing): LinkChoice {
  const links = { source: known.linksOf(mention.source), target: known.linksOf(mention.target) };
  const weightOf = (other: JointMention): number => sum(SIDES, (side) => links[side].get(other) ?? 0);
  const all: JointMention[] = [];
  for (const other of [...links.source.keys(), ...links.target.keys()].sort((a, b) => weightOf(b) - weightOf(a))) {
    const isAlike = (one: JointMention): boolean => SIDES.every((side) => one[side]?.entity === other[side]?.entity);
    if (!all.some(isAlike)) all.push(other);
  }
  // A repeated name stays with its entity.
  const namesakes = all.filter((other) =>
    SIDES.some((side) => {
      const own = mention[side];
      return own?.namesake && own.namesake !== own && other[side]?.entity === own.entity;
    }),
  );
  const antecedents = namesakes.length > 0 ? namesakes : all;
  const options = antecedents.map((antecedent) => linkFeatures(mention, antecedent, links, standing));
  const none = Math.min(chanceOfNone(mention, links, standing), namesakes.length > 0 ? MOST_DOUBT.name : 1);
  return { mention, antecedents, options, none };
}

/**
 * Whether a mention is linked at all is much a matter of convention, so it is not fitted on any one corpus. It is a
 * mean of the two resolvers' log odds. It leans to the one that links, since the confidence judges that link later. Who
 * speaks is the same in both texts, and mixing two guesses at it is worse than the source's.
 */
function chanceOfNone(mention: JointMention, links: Links, standing: Standing): number {
  const [source, target] = SIDES.map((side) => {
    const isLinked = [...links[side].keys()].some((other) => other[side]?.entity === mention[side]?.entity);
    const none = Math.max(0, Math.min(isLinked ? MOST_DOUBT.linked : 1, 1 - sum(links[side].values(), Number)));
    return Math.log((none + SMOOTHING) / (1 - none + SMOOTHING));
  });
  if (!hasSay(mention.source)) return logistic(target);
  if (!hasSay(mention.target) || standing === 'partial' || sortOf(mention) === 'speaker') return logistic(source);
  const [first, second] = standing === 'leads' || target < source ? [target, source] : [source, target];
  return logistic(LEANING[standing] * first + (1 - LEANING[standing]) * second);
}

function linkFeatures(mention: JointMention, antecedent: JointMention, links: Links, standing: Standing): Features {
  const sort = sortOf(mention);
  const masses = { source: 0, target: 0 };
  const features = SIDES.flatMap((side) => {
    const [own, other] = [mention[side], antecedent[side]];
    if (!hasSay(own)) return [];
    if (!other?.isSure) return featuresOf({ [`${side} lacks the antecedent`]: 1 });
    const mass = Math.min(
      1,
      sum(links[side], ([one, probability]) => (one[side]?.entity === other.entity ? probability : 0)),
    );
    masses[side] = mass;
    const values = {
      probability: mass,
      'probability, log': logScale(mass),
      'probability of this mention': links[side].get(antecedent),
      [`probability for a ${sort}`]: logScale(mass),
      'probability, if the target is partly seen': standing === 'partial' && logScale(mass),
      choice: other.entity === own.entity,
      'doubt of the antecedent': 1 - other.candidate.confidence,
      conflict: conflictOf(own, other),
      'gender differs': differsInGender(own, other),
    };
    return featuresOf(values, `${side} `);
  });
  return [...features, ['both probabilities', Math.sqrt(masses.source * masses.target)]];
}

function conflictOf(own: Opinion, other: Opinion): number {
  return 1 - Math.max(...own.readings.flatMap((a) => other.readings.map((b) => compatibility(a, b))));
}

/** A pronoun has the grammatical gender of its noun. */
function differsInGender({ sort, readings }: Opinion, { readings: [{ nounGenders }] }: Opinion): boolean {
  if (sort !== 'pronoun' || nounGenders.length === 0) return false;
  return readings.every((traits) => GENDERS.some((gender) => traits[gender] > 0 && !nounGenders.includes(gender)));
}

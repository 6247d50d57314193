import { confidenceOf } from '../../document/confidence.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import type { MentionCandidate, Referent, Utterance } from '../../document/resolution.ts';
import { rank, type Weights } from '../../learn/linear/model.ts';
import { decode } from '../../resolve/decode.ts';
import { groupBy } from '../../support/collections.ts';
import type { Pausable } from '../pausable.ts';
import { linkChoices, type Side, targetWords } from './antecedents.ts';
import type { JointMention } from './pairing.ts';
import type { Standing } from './standing.ts';

export interface JointEntity {
  type: string;
  mentions: JointMention[];
  parts?: JointEntity[];
}

export interface JointDecision {
  entities: JointEntity[];
  /** The probability of the link that a mention made or, if it made none, of the surest link to it. */
  strengths: Map<JointMention, number>;
  /** Their parties' mentions are to be found again by their heads. */
  utterances: Record<Side, Utterance[]>;
}

export interface DecodingSettings {
  weights: Weights;
  predicates?: boolean;
  standing: Standing;
}

/**
 * Decides the entities once. The source's mentions are decoded with the probabilities that both resolvers give
 * together. That settles their counterparts, and the mentions that only the target has are decoded among these.
 */
export function* decodeJointly(
  mentions: readonly JointMention[],
  texts: Record<Side, Document>,
  { weights, predicates, standing }: DecodingSettings,
): Pausable<JointDecision> {
  const decision: JointDecision = { entities: [], strengths: new Map(), utterances: { source: [], target: [] } };
  const entityOf = new Map<JointMention | undefined, JointEntity>();
  for (const side of ['source', 'target'] as const) {
    const candidates = candidatesOf(mentions, side);
    for (const { mention, antecedents, options, none } of linkChoices(mentions, side, standing)) {
      const shares = rank(
        options.map((features) => [features]),
        weights,
      );
      (candidates.get(mention) as MentionCandidate).antecedents = antecedents
        .map((other, at) => ({
          candidate: candidates.get(other) as MentionCandidate,
          probability: shares[at] * (1 - none),
        }))
        .sort((a, b) => b.probability - a.probability);
      yield;
    }
    const settled = [...groupBy(candidates, ([mention]) => entityOf.get(mention.follows ?? mention))].flatMap(
      ([entity, group]) => (entity ? [group.map(([, candidate]) => candidate)] : []),
    );
    const decoded = decode(texts[side], [...candidates.values()], { singletons: true, predicates, settled });
    const jointOf = new Map([...candidates].map(([joint, { mention }]) => [mention, joint]));
    record(decoded.entities, jointOf, entityOf, decision);
    decision.utterances[side] = decoded.utterances;
    yield;
  }
  return decision;
}

/** Decoding writes on the mentions, so these are copies. */
function candidatesOf(mentions: readonly JointMention[], side: Side): Map<JointMention, MentionCandidate> {
  const candidates = new Map<JointMention, MentionCandidate>();
  for (const joint of mentions) {
    const words = side === 'source' ? joint.source?.mention : targetWords(joint);
    if (!words) continue;
    const mention: Mention = { nodes: words.nodes, head: words.head, headOrigin: 'inferred' };
    const referent = meanReferent(joint.source?.candidate.referent, joint.target?.candidate.referent);
    candidates.set(joint, { mention, confidence: 1, spans: [], antecedents: [], referent });
  }
  return candidates;
}

function meanReferent(a: Referent | undefined, b: Referent | undefined): Referent | undefined {
  if (!a || !b) return a ?? b;
  const mean = <Shares extends Readonly<Record<string, number>>>(own: Shares, other: Shares): Shares =>
    Object.fromEntries(Object.entries(own).map(([name, share]) => [name, (share + other[name]) / 2])) as Shares;
  return { type: mean(a.type, b.type), gender: mean(a.gender, b.gender), number: mean(a.number, b.number) };
}

/** Gives each mention that has no entity yet that of the mentions which it was decoded with, or a new one. */
function record(
  decoded: readonly Entity[],
  jointOf: ReadonlyMap<Mention, JointMention>,
  entityOf: Map<JointMention | undefined, JointEntity>,
  { entities, strengths }: JointDecision,
): void {
  const isNew = new Set<JointEntity>();
  const wholes = new Map<Entity, JointEntity>();
  for (const entity of decoded) {
    const own = entity.mentions.flatMap((mention) => jointOf.get(mention) ?? []);
    const known = own.map((mention) => entityOf.get(mention)).find(Boolean);
    const whole = known ?? { type: entity.type, mentions: [] };
    if (!known) isNew.add(whole);
    wholes.set(entity, whole);
    const open = entity.mentions.filter((mention) => jointOf.has(mention) && !entityOf.has(jointOf.get(mention)));
    for (const mention of open) {
      const joint = jointOf.get(mention) as JointMention;
      const home = entityOf.get(joint.follows) ?? whole;
      entityOf.set(joint, home);
      home.mentions.push(joint);
      const [antecedent] = mention.antecedents ?? [];
      if (!antecedent && !known) continue;
      const strength = confidenceOf(mention) ?? 0;
      strengths.set(joint, strength);
      const first = jointOf.get(entity.mentions[0]);
      if (first && antecedent === entity.mentions[0] && (!known || home.mentions.length === 2))
        strengths.set(first, Math.max(strength, strengths.get(first) ?? 0));
    }
  }
  for (const whole of isNew) entities.push(whole);
  for (const [{ splitAntecedents }, whole] of wholes)
    if (isNew.has(whole)) whole.parts = splitAntecedents?.map((part) => wholes.get(part) as JointEntity);
}

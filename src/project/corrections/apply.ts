import { entityId, mentionText } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import { nodeId } from '../../document/node.ts';
import { append, groupBy } from '../../support/collections.ts';
import { targetEntities } from '../assembly.ts';
import {
  type Added,
  isPlaced,
  type LossReason,
  type Outcome,
  type Placement,
  type Projection,
  placementOf,
} from '../outcome.ts';
import { clashOf } from './clash.ts';
import type { Correction, Placing, Span } from './format.ts';
import { chainNames, entityOfMention, originNames, sourceEntityName } from './names.ts';
import { regrouped, snapshotOf } from './rebuild.ts';
import { absentIds, liesOn, mentionOn } from './spans.ts';
import { withParties } from './speech.ts';
import { withoutIdleZeros, withSubject } from './zeros.ts';

export interface CorrectedProjection extends Projection {
  /** Present where the document had corrections. */
  corrected?: {
    /** As the run gave it. It shares the mentions that no correction touched. */
    before: Projection;
    corrections: readonly Correction[];
    /** The mentions that they placed, by their ids. */
    mentions: ReadonlyMap<string, Mention>;
    /** As `chainNames` gave them before the corrections, with the new entities. */
    names: ReadonlyMap<Entity, string>;
  };
}

/** Hears of corrections that do not fit the projection. */
export interface Misfits {
  refuse(cause: string, correction: Correction): never;
  warn(message: string, correction: Correction): void;
}

/**
 * Each correction wins over the run's mentions and the earlier corrections that it clashes with. The projection is used
 * up. `given` is its target before the run added any empty node.
 */
export function applyCorrections(
  projection: Projection,
  corrections: readonly Correction[],
  misfits: Misfits,
  given: Document = projection.target,
): CorrectedProjection {
  const before = { ...projection, target: snapshotOf(projection.target) };
  const editor = new Editor(projection, misfits);
  const removed = corrections.map((correction) => editor.remove(correction));
  for (const [at, correction] of corrections.entries()) editor.add(correction, removed[at]);
  for (const correction of corrections) editor.describe(correction);
  return editor.result(before, corrections, given);
}

class Editor {
  private readonly entityOf: Map<Mention, Entity>;
  private readonly bySentence: Map<number, Mention[]>;
  private readonly names: Map<Entity, string>;
  private readonly sourceEntities: Map<string, Entity>;
  private readonly targetEntities: Map<string | undefined, Entity>;
  private readonly takenIds: Set<string>;
  /** What took a mention's place, or why nothing did. */
  private readonly fates = new Map<Mention, Mention | LossReason>();
  private readonly placedFor = new Map<string | undefined, Mention>();
  /** With the id of its correction. */
  private readonly placed = new Map<Mention, string>();
  private target: Document;
  private current: Correction = { id: '' };

  constructor(
    private readonly projection: Projection,
    private readonly misfits: Misfits,
  ) {
    const { target, outcomes } = projection;
    this.target = target;
    this.entityOf = entityOfMention(target);
    this.bySentence = groupBy(this.entityOf.keys(), ({ head }) => head.sentence);
    this.names = chainNames(projection);
    this.sourceEntities = new Map(outcomes.map((outcome) => [sourceEntityName(outcome), outcome.entity]));
    this.targetEntities = new Map(target.entities.map((entity) => [this.names.get(entity), entity]));
    this.takenIds = new Set(target.entities.map(({ id }) => id));
  }

  remove(correction: Correction): Mention | undefined {
    this.current = correction;
    const old = correction.remove && this.find(correction.remove);
    if (old) this.take(old, 'rejected');
    return old;
  }

  add(correction: Correction, old: Mention | undefined): void {
    this.current = correction;
    const { id, add, origin } = correction;
    if (!add || !this.hasNodes(add)) return;
    const span = add.zero ? this.newZero(add) : add;
    const mention = mentionOn(this.target, span, old);
    const entity = this.entityNamed(add.entity) ?? this.newEntity(add.entity, mention);
    this.makeRoom(mention, entity);
    this.entityOf.set(mention, entity);
    append(this.bySentence, mention.head.sentence, mention);
    this.placed.set(mention, id);
    if (old) this.fates.set(old, mention);
    if (origin) this.placedFor.set(origin, mention);
  }

  /** An entity that has no mention is not written, and needs nothing. */
  describe(correction: Correction): void {
    this.current = correction;
    const { type, parts } = correction;
    const entity = correction.entity && this.entityNamed(correction.entity);
    if (!entity) return;
    entity.type = type ?? entity.type;
    if (parts) entity.splitAntecedents = parts.flatMap((part) => this.entityNamed(part) ?? []);
  }

  result(before: Projection, corrections: readonly Correction[], given: Document): CorrectedProjection {
    const { outcomes, added } = this.projection;
    const origins = originNames(this.projection);
    const successorOf = (mention: Mention): Mention | undefined => {
      const fate = this.finalFate(mention);
      return typeof fate === 'string' ? undefined : fate;
    };
    const target = withoutIdleZeros(regrouped(this.target, this.entityOf, successorOf), given, this.fates.keys());
    const mentions = new Map(
      [...this.placed].flatMap(([mention, id]) => (successorOf(mention) ? [[id, mention]] : [])),
    );
    return {
      ...this.projection,
      target: withParties(target, corrections, successorOf, this.misfits.warn),
      added: added?.flatMap((one) => this.revisedAddition(one)),
      outcomes: outcomes.map((outcome) => this.revised(outcome, this.placedFor.get(origins.get(outcome.mention)))),
      corrected: { before, corrections, mentions, names: this.names },
    };
  }

  private warn(message: string): void {
    this.misfits.warn(message, this.current);
  }

  private refuse(cause: string): never {
    return this.misfits.refuse(cause, this.current);
  }

  private mentionsIn(sentence: number): Mention[] {
    return (this.bySentence.get(sentence) ?? []).filter((mention) => this.entityOf.has(mention));
  }

  private find(span: Span): Mention | undefined {
    if (!this.hasNodes(span)) return undefined;
    const found = this.mentionsIn(span.sentence - 1).find((mention) => liesOn(mention, span));
    if (!found) this.warn(`sentence ${span.sentence} no longer has a mention on ${span.nodes} to remove`);
    return found;
  }

  private hasNodes(span: Span): boolean {
    const sentence = this.target.sentences[span.sentence - 1];
    if (!sentence) this.refuse(`there is no sentence ${span.sentence}`);
    const absent = absentIds(sentence, span);
    const word = absent.find((id) => !id.includes('.'));
    if (word) this.refuse(`sentence ${span.sentence} has no word ${word}`);
    if (absent.length > 0) this.warn(`sentence ${span.sentence} no longer has the empty node ${absent[0]}`);
    return absent.length === 0;
  }

  private take(mention: Mention, reason: LossReason): void {
    this.entityOf.delete(mention);
    this.fates.set(mention, reason);
  }

  private makeRoom(mention: Mention, entity: Entity): void {
    const { sentence } = mention.head;
    const placeOf = new Map(this.target.sentences[sentence].nodes.map((node, at) => [node, at]));
    const places = ({ nodes }: Mention): number[] => nodes.map((node) => placeOf.get(node) as number);
    for (const other of this.mentionsIn(sentence)) {
      const clash = clashOf(places(mention), places(other), this.entityOf.get(other) === entity);
      if (!clash) continue;
      this.take(other, clash);
      this.warn(`in sentence ${sentence + 1}, a correction displaces the mention "${mentionText(other)}"`);
    }
  }

  private newZero({ sentence, nodes }: Placing): Span {
    const { sentences } = this.target;
    const verb = sentences[sentence - 1].words[Number(nodes) - 1];
    const [extended, zero] = withSubject(sentences[sentence - 1], verb, this.mentionsIn(sentence - 1));
    this.target = { ...this.target, sentences: sentences.with(sentence - 1, extended) };
    return { sentence, nodes: nodeId(zero) };
  }

  private nameFor(given: string): string {
    const origin = this.sourceEntities.get(given);
    if (!origin && given.startsWith('source')) this.refuse(`there is no entity ${given}`);
    return (origin && this.names.get(origin)) ?? given;
  }

  private entityNamed(name: string): Entity | undefined {
    return this.targetEntities.get(this.nameFor(name));
  }

  private newEntity(given: string, first: Mention): Entity {
    const [name, origin] = [this.nameFor(given), this.sourceEntities.get(given)];
    const [entity] = targetEntities(this.target, [{ origins: origin ? [origin] : [], mentions: [first] }], []);
    entity.id = this.freeId();
    this.names.set(entity, name);
    this.targetEntities.set(name, entity);
    return entity;
  }

  private freeId(): string {
    for (let position = this.takenIds.size; ; position++) {
      const id = entityId(this.target, position);
      if (this.takenIds.has(id)) continue;
      this.takenIds.add(id);
      return id;
    }
  }

  /** Counterparts that no correction touched keep their own reason and confidence. */
  private revised(outcome: Outcome, placed: Mention | undefined): Outcome {
    const before = [...(placed ? [placed] : []), ...(isPlaced(outcome) ? outcome.counterparts : [])];
    if (!placed && !before.some((mention) => this.fates.has(mention))) return outcome;
    const { source, entity, mention } = outcome;
    const after = before.map((counterpart) => this.finalFate(counterpart));
    const counterparts = [...new Set(after.filter((fate) => typeof fate !== 'string'))];
    if (counterparts.length === 0) return { source, entity, mention, reason: after[0] as LossReason };
    const placements = counterparts.map((counterpart): Placement => {
      if (!isPlaced(outcome)) return { reason: 'corrected', confidence: 1 };
      const { reason, confidence, side } = placementOf(outcome, counterpart);
      return this.placed.has(counterpart) ? { reason: 'corrected', confidence: 1, side } : { reason, confidence, side };
    });
    return { ...outcome, ...placements[0], counterparts, placements };
  }

  private revisedAddition(added: Added): Added[] {
    const fate = this.finalFate(added.mention);
    if (typeof fate === 'string') return [];
    return [fate === added.mention ? added : { mention: fate, confidence: 1 }];
  }

  private finalFate(mention: Mention): Mention | LossReason {
    let fate: Mention | LossReason = mention;
    while (typeof fate !== 'string' && this.fates.has(fate)) fate = this.fates.get(fate) as Mention | LossReason;
    return fate;
  }
}

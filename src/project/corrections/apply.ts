import { entityId, mentionText } from '../../document/coreference.ts';
import type { Entity, Mention } from '../../document/model.ts';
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
import type { Correction, Span } from './format.ts';
import { chainNames, entityLabels, entityOfMention, originNames, sourceEntityName } from './names.ts';
import { regrouped, withoutIdleZeros } from './rebuild.ts';
import { absentIds, liesOn, mentionOn } from './spans.ts';

export interface CorrectedProjection extends Projection {
  /** Present where the document had corrections. */
  corrected?: {
    corrections: readonly Correction[];
    /** The mentions that they placed. */
    mentions: ReadonlySet<Mention>;
    /** As `chainNames` gave them before the corrections, with the new entities. */
    names: ReadonlyMap<Entity, string>;
    /** As `entityLabels` gave them before the corrections. */
    labels: Record<string, string>;
  };
}

/** Hears of corrections that do not fit the projection. */
export interface Misfits {
  refuse(cause: string, correction: Correction): never;
  warn(message: string, correction: Correction): void;
}

/** Applies corrections in their order. Each wins over a mention that it clashes with. The projection is used up. */
export function applyCorrections(
  projection: Projection,
  corrections: readonly Correction[],
  misfits: Misfits,
): CorrectedProjection {
  const editor = new Editor(projection, misfits);
  for (const correction of corrections) editor.apply(correction);
  return editor.result(corrections);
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
  private readonly placed = new Set<Mention>();
  private readonly changed = new Set<Entity>();
  private current: Correction = {};

  constructor(
    private readonly projection: Projection,
    private readonly misfits: Misfits,
  ) {
    const { target, outcomes } = projection;
    this.entityOf = entityOfMention(target);
    this.bySentence = groupBy(this.entityOf.keys(), ({ head }) => head.sentence);
    this.names = chainNames(projection);
    this.sourceEntities = new Map(outcomes.map((outcome) => [sourceEntityName(outcome), outcome.entity]));
    this.targetEntities = new Map(target.entities.map((entity) => [this.names.get(entity), entity]));
    this.takenIds = new Set(target.entities.map(({ id }) => id));
  }

  apply(correction: Correction): void {
    this.current = correction;
    const { remove, add, origin } = correction;
    const old = remove && this.find(remove);
    if (old) this.take(old, 'rejected');
    if (!add || !this.hasNodes(add)) return;
    const mention = mentionOn(this.projection.target, add, old);
    const entity = this.entityNamed(add.entity, mention);
    this.makeRoom(mention, entity);
    this.entityOf.set(mention, entity);
    append(this.bySentence, mention.head.sentence, mention);
    this.placed.add(mention);
    this.changed.add(entity);
    if (old) this.fates.set(old, mention);
    if (origin) this.placedFor.set(origin, mention);
  }

  result(corrections: readonly Correction[]): CorrectedProjection {
    const { pairs, target, outcomes, added } = this.projection;
    const [origins, labels] = [originNames(this.projection), entityLabels(this.projection)];
    return {
      ...this.projection,
      target: withoutIdleZeros(regrouped(target, this.entityOf, this.changed), pairs[0]?.target ?? target),
      added: added?.flatMap((one) => this.revisedAddition(one)),
      outcomes: outcomes.map((outcome) => this.revised(outcome, this.placedFor.get(origins.get(outcome.mention)))),
      corrected: { corrections, mentions: this.placed, names: this.names, labels },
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
    const sentence = this.projection.target.sentences[span.sentence - 1];
    if (!sentence) this.refuse(`there is no sentence ${span.sentence}`);
    const absent = absentIds(sentence, span);
    const word = absent.find((id) => !id.includes('.'));
    if (word) this.refuse(`sentence ${span.sentence} has no word ${word}`);
    if (absent.length > 0) this.warn(`sentence ${span.sentence} no longer has the empty node ${absent[0]}`);
    return absent.length === 0;
  }

  private take(mention: Mention, reason: LossReason): void {
    this.changed.add(this.entityOf.get(mention) as Entity);
    this.entityOf.delete(mention);
    this.fates.set(mention, reason);
  }

  private makeRoom(mention: Mention, entity: Entity): void {
    const { sentence } = mention.head;
    const placeOf = new Map(this.projection.target.sentences[sentence].nodes.map((node, at) => [node, at]));
    const places = ({ nodes }: Mention): number[] => nodes.map((node) => placeOf.get(node) as number);
    for (const other of this.mentionsIn(sentence)) {
      const clash = clashOf(places(mention), places(other), this.entityOf.get(other) === entity);
      if (!clash) continue;
      this.take(other, clash);
      this.warn(`in sentence ${sentence + 1}, a correction displaces the mention "${mentionText(other)}"`);
    }
  }

  private entityNamed(given: string, first: Mention): Entity {
    const origin = this.sourceEntities.get(given);
    if (!origin && given.startsWith('source')) this.refuse(`there is no entity ${given}`);
    const name = (origin && this.names.get(origin)) ?? given;
    const known = this.targetEntities.get(name);
    if (known) return known;
    const [entity] = targetEntities(
      this.projection.target,
      [{ origins: origin ? [origin] : [], mentions: [first] }],
      [],
    );
    entity.id = this.freeId();
    this.names.set(entity, name);
    this.targetEntities.set(name, entity);
    return entity;
  }

  private freeId(): string {
    for (let position = this.takenIds.size; ; position++) {
      const id = entityId(this.projection.target, position);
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

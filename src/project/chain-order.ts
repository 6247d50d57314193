import { antecedentsOf } from '../document/coreference.ts';
import type { Entity, Mention } from '../document/model.ts';

export interface Step {
  mention: Mention;
  antecedents: readonly Mention[];
}

/** An entity's mentions in text order, except that an antecedent comes before its anaphor. */
export function chainOrder(entity: Entity): Step[] {
  const waiting = new Map(
    entity.mentions.map((mention, position) => [mention, { mention, antecedents: antecedentsOf(entity, position) }]),
  );
  const ordered: Step[] = [];
  for (const first of waiting.values()) {
    const path: Step[] = [];
    for (let step: Step | undefined = first; step; step = waiting.get(step.antecedents[0])) {
      waiting.delete(step.mention);
      path.push(step);
    }
    for (const step of path.reverse()) ordered.push(step);
  }
  return ordered;
}

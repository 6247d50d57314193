import { type Correction, isTakenBack, NEW_ENTITY, type Placing, spanKey } from './format.ts';
import { outcomeOf } from './merge.ts';

export type Step = Pick<Correction, 'remove' | 'add' | 'origin'>;

/**
 * Version 1 listed steps, each of which took a mention from where the last had left it. This gives the state in which
 * they leave each mention. `known` are the document's corrections from elsewhere, which these may have continued.
 */
export function statesOf(steps: readonly Step[], known: readonly Correction[]): Correction[] {
  const states = new Map<string, Correction>();
  const standing = new Map<string, Correction>();
  const rejected = new Map<string, Correction>();
  const newEntities = new Map<string, string>();
  const added = new Set(steps.map(({ add }) => spanKey(add)));
  const resized = known.filter(({ remove, add }) => add && !remove && !added.has(spanKey(add)));
  for (const { remove, add, origin } of steps) {
    const from = spanKey(remove ?? add);
    const before = (remove ? standing : rejected).get(from);
    (remove ? standing : rejected).delete(from);
    // An added mention had no id, so one that was resized after an export is known only by its words.
    const twin = remove ? undefined : resized.find((other) => !states.has(other.id) && isAlike(other.add, add));
    let id = before?.id ?? (remove ? from : (origin ?? twin?.id ?? `+${from}`));
    while (!before && states.has(id)) id += '+';
    // Two people's `new:1` are two entities, unless they began with the same mention.
    if (add?.entity.startsWith(NEW_ENTITY) && !newEntities.has(add.entity)) {
      const name = NEW_ENTITY + id;
      newEntities.set(add.entity, [...newEntities.values()].includes(name) ? `${name}/${newEntities.size}` : name);
    }
    const state: Correction = {
      ...(before ?? { id, remove, origin }),
      add: add && { ...add, entity: newEntities.get(add.entity) ?? add.entity },
      formerly: before && [...(before.formerly ?? []), outcomeOf(before)],
    };
    (add ? standing : rejected).set(spanKey(add ?? remove), state);
    states.delete(id);
    states.set(id, state);
  }
  return [...states.values()].map((state) => (isTakenBack(state) ? { ...state, origin: undefined } : state));
}

function isAlike(a: Placing | undefined, b: Placing | undefined): boolean {
  if (!a || a.sentence !== b?.sentence) return false;
  const areNew = [a, b].every(({ entity }) => entity.startsWith(NEW_ENTITY));
  return (areNew || a.entity === b.entity) && a.nodes.split(' ').some((id) => b.nodes.split(' ').includes(id));
}

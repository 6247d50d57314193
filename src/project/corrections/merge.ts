import { groupBy } from '../../support/collections.ts';
import { type Correction, isTakenBack, spanKey } from './format.ts';

// The report's page merges with these too, so that it shows what a run will write.

/** Two people's corrections of one thing that end differently. */
export interface Conflict {
  earlier: Correction;
  later: Correction;
}

/** What a correction is about. */
export function subjectOf({ id, remove, origin, entity, parts, speech, speaker }: Correction): string {
  if (entity) return `${parts ? 'parts' : 'type'} ${entity}`;
  if (speech) return `${speaker === undefined ? 'addressee' : 'speaker'} ${spanKey(speech)}`;
  return remove ? spanKey(remove) : (origin ?? id);
}

/** What it makes of that. */
export function outcomeOf({ add, type, parts, speaker, addressee }: Correction): string {
  return JSON.stringify([spanKey(add), add?.entity, add?.zero, type, parts, speaker, addressee]);
}

/** One document's corrections without repeats, and without those that a later state of the same work has replaced. */
export function latestStates(corrections: readonly Correction[]): Correction[] {
  const distinct = [
    ...new Map(corrections.map((one) => [`${one.id} ${one.time} ${outcomeOf(one)} ${one.formerly}`, one])).values(),
  ];
  const byId = groupBy(distinct, ({ id }) => id);
  const timeOf = ({ time }: Correction): number => (time ? Date.parse(time) : 0);
  const follows = (a: Correction, b: Correction): boolean =>
    timeOf(a) > timeOf(b) ||
    ((a.formerly?.length ?? 0) > (b.formerly?.length ?? 0) && !b.time && a.formerly?.includes(outcomeOf(b)) === true);
  return distinct.filter((one) => !byId.get(one.id)?.some((other) => follows(other, one)));
}

/** One correction for each thing: the last that is about it. */
export function settled(corrections: readonly Correction[]): { corrections: Correction[]; conflicts: Conflict[] } {
  const bySubject = new Map<string, Correction>();
  const conflicts: Conflict[] = [];
  for (const later of corrections) {
    const subject = isTakenBack(later) ? `taken back ${later.id}` : subjectOf(later);
    const earlier = bySubject.get(subject);
    if (earlier && outcomeOf(earlier) !== outcomeOf(later)) conflicts.push({ earlier, later });
    bySubject.delete(subject);
    bySubject.set(subject, later);
  }
  return { corrections: [...bySubject.values()], conflicts };
}

import { append } from '../../support/collections.ts';
import { type Correction, NEW_ENTITY, type Span } from './format.ts';

/** Two corrections of one mention that end differently. */
export interface Conflict {
  earlier: Correction;
  later: Correction;
}

export interface Continuation {
  corrections: Correction[];
  conflicts: Conflict[];
}

/**
 * What one document's `later` corrections add to its `earlier` ones, rewritten to apply after them. The two may have
 * been made apart, or one on top of the other. Where both touch one mention, the later has the last word.
 */
export function continuation(earlier: readonly Correction[], later: readonly Correction[]): Continuation {
  const { shared, onlyEarlier, onlyLater } = compared(earlier, later);
  const lastWords = lastCorrectionsOfMentions(onlyEarlier);
  const renamed = renamer(earlier, shared);
  const result: Continuation = { corrections: [], conflicts: [] };
  for (const { remove, add, origin } of onlyLater) {
    const correction = { remove, add: add && { ...add, entity: renamed(add.entity) }, origin };
    const subject = subjectOf(correction);
    const rival = lastWords.get(subject);
    lastWords.delete(subject);
    if (rival && outcomeOf(rival) === outcomeOf(correction)) continue;
    if (rival) result.conflicts.push({ earlier: rival, later: correction });
    result.corrections.push(rival ? { ...correction, remove: rival.add && spanOf(rival.add) } : correction);
  }
  return result;
}

/** The greatest N among names like `new:N`, or 0. */
export function lastNewEntity(names: readonly string[]): number {
  const numberOf = (name: string): number =>
    (name.startsWith(NEW_ENTITY) && Number(name.slice(NEW_ENTITY.length))) || 0;
  return names.reduce((last, name) => Math.max(last, numberOf(name)), 0);
}

function spanOf({ sentence, nodes, text }: Span): Span {
  return { sentence, nodes, text };
}

function spanKey(span: Span | undefined): string {
  return span ? `${span.sentence}: ${span.nodes}` : '';
}

/** The mention that a correction is about, as it was before. */
function subjectOf({ remove, add, origin }: Correction): string {
  return remove ? spanKey(remove) : (origin ?? spanKey(add));
}

function outcomeOf({ add }: Correction): string {
  return `${spanKey(add)} ${add?.entity}`;
}

function compared(
  earlier: readonly Correction[],
  later: readonly Correction[],
): Record<'shared' | 'onlyEarlier' | 'onlyLater', Correction[]> {
  const keyOf = (correction: Correction): string => `${spanKey(correction.remove)} → ${outcomeOf(correction)}`;
  const waiting = new Map<string, Correction[]>();
  for (const correction of earlier) append(waiting, keyOf(correction), correction);
  const shared = new Set<Correction>();
  const onlyLater: Correction[] = [];
  for (const correction of later) {
    const same = waiting.get(keyOf(correction))?.shift();
    if (same) shared.add(same);
    else onlyLater.push(correction);
  }
  return { shared: [...shared], onlyEarlier: earlier.filter((correction) => !shared.has(correction)), onlyLater };
}

/** For each mention as it was at first, the last of the corrections that followed it from place to place. */
function lastCorrectionsOfMentions(corrections: readonly Correction[]): Map<string, Correction> {
  const last = new Map<string, Correction>();
  const subjectAt = new Map<string, string>();
  for (const correction of corrections) {
    const from = spanKey(correction.remove ?? correction.add);
    const subject = subjectAt.get(from) ?? subjectOf(correction);
    subjectAt.delete(from);
    subjectAt.set(spanKey(correction.add ?? correction.remove), subject);
    last.set(subject, correction);
  }
  return last;
}

/** Two people's `new:1` are two entities, unless a correction that they share made it. */
function renamer(earlier: readonly Correction[], shared: readonly Correction[]): (name: string) => string {
  const namesIn = (corrections: readonly Correction[]): string[] => corrections.flatMap(({ add }) => add?.entity ?? []);
  const names = new Map(namesIn(shared).map((name) => [name, name]));
  let last = lastNewEntity(namesIn(earlier));
  if (last === 0) return (name) => name;
  return (name) => {
    if (name.startsWith(NEW_ENTITY) && !names.has(name)) names.set(name, `${NEW_ENTITY}${++last}`);
    return names.get(name) ?? name;
  };
}

import type { Pronoun } from '../../languages/language.ts';
import type { Item } from './items.ts';
import type { RankingTask } from './tasks.ts';

/** Takes a feature's name and value. */
export type Emit = (name: string, value?: number) => void;

/** The names are stored in saved aligners, so their meanings must not change. */
export const SURFACE_FEATURES: readonly string[] = [
  ...['none', 'none *'],
  ...['possible', 'probability', 'linked', 'linked *', 'free', 'taken', 'taken by *', '* taken at *'],
  ...['after previous *', 'before next *', '* before next *', 'between', 'distance', 'diagonal', '* after * *'],
  ...['to *', '* to *', 'words * *', 'pronouns agree', 'pronouns disagree', 'same kind'],
];

const FARTHEST_OFFSET = 3;
const AFFIX = 3;

const kindAt = (items: readonly Item[], position: number): string => items[position]?.kind ?? 'edge';

/** The probability of the item's best link, chosen or not, to another than `except`. */
function bestLink(item: Item, except?: Item): number {
  let best = 0;
  for (const [other, probability] of item.probabilities) if (other !== except) best = Math.max(best, probability);
  return best;
}

/** Features of the choice "no counterpart". */
export function noneFeatures({ item, own, opposite, before, after, expected }: RankingTask, emit: Emit): void {
  const { kind, word, position } = item;
  emit('none');
  emit(`none ${kind}`);
  emit(`none word ${word}`);
  emit(`none ${kind} before ${kindAt(own, position + 1)}`);
  emit(`none ${kind} after ${kindAt(own, position - 1)}`);
  emit('none best', bestLink(item));
  emit(`none ${kind} gap ${gapOpposite(before, after, opposite.length)}`);
  emit(`none ${kind} expected ${kindAt(opposite, expected)}`);
  if (item.role) emit(`none ${kind} role ${item.role}`);
}

/** How many items stand between the counterparts of the neighbours. */
function gapOpposite(before: Item | undefined, after: Item | undefined, length: number): number {
  const from = before?.linked.at(-1)?.position ?? -1;
  const to = after?.linked[0].position ?? length;
  return Math.max(-1, Math.min(FARTHEST_OFFSET, to - from - 1));
}

/** Features of a candidate that need no tree. */
export function surfaceFeatures(task: RankingTask, candidate: Item, emit: Emit): void {
  baseFeatures(task, candidate, emit);
  placeFeatures(task, candidate, emit);
  wordFeatures(task, candidate, emit);
}

function baseFeatures({ item }: RankingTask, candidate: Item, emit: Emit): void {
  const probability = item.probabilities.get(candidate) ?? 0;
  if (probability > 0) {
    emit('possible');
    emit('probability', probability);
  }
  if (item.linked.includes(candidate)) {
    emit('linked');
    emit(`linked ${item.lemma}`);
    emit(`linked to ${candidate.kind}`);
  }
  const rival = bestLink(candidate, item);
  if (rival === 0) emit('free');
  else emit('taken', rival);
  const holder = candidate.linked.find((other) => other !== item);
  if (!holder) return;
  emit(`taken by ${holder.kind}`);
  emit(`${item.kind} taken at ${offset(holder.position - item.position)}`);
}

function offset(distance: number): string {
  return Math.abs(distance) > FARTHEST_OFFSET ? 'far' : `${distance}`;
}

function placeFeatures(
  { item, own, opposite, before, after, expected }: RankingTask,
  candidate: Item,
  emit: Emit,
): void {
  const { position } = candidate;
  const fromBefore = position - (before?.linked.at(-1)?.position ?? -1);
  const fromAfter = position - (after?.linked[0].position ?? opposite.length);
  emit(`after previous ${offset(fromBefore)}`);
  emit(`before next ${offset(fromAfter)}`);
  emit(`${item.kind} before next ${offset(fromAfter)}`);
  if (fromBefore > 0 && fromAfter < 0) emit('between', 1 / Math.sqrt(fromBefore - fromAfter));
  emit('distance', Math.log1p(Math.min(Math.abs(position - expected), Math.abs(fromBefore - 1))));
  emit('diagonal', Math.abs(position / opposite.length - item.position / own.length));
  emit(`${item.kind} after ${kindAt(own, item.position - 1)} ${kindAt(opposite, position - 1)}`);
}

function wordFeatures({ item }: RankingTask, candidate: Item, emit: Emit): void {
  emit(`to ${candidate.kind}`);
  emit(`${item.kind} to ${candidate.kind}`);
  emit(`to word ${candidate.word}`);
  emit(`${item.kind} to word ${candidate.word}`);
  emit(`${item.kind} to start ${candidate.word.slice(0, AFFIX)}`);
  emit(`words ${item.word} ${candidate.word}`);
  if (item.readings.length === 0 || candidate.readings.length === 0) return;
  const agrees = item.readings.some((own) => candidate.readings.some((other) => agree(own, other)));
  emit(agrees ? 'pronouns agree' : 'pronouns disagree');
  if (item.readings.some(({ kind }) => candidate.readings.some((other) => other.kind === kind))) emit('same kind');
}

/** Gender is left out, as that of things differs between languages. */
function agree(a: Pronoun, b: Pronoun): boolean {
  const fits = <Value>(x: Value | undefined, y: Value | undefined): boolean =>
    x === undefined || y === undefined || x === y;
  return fits(a.person, b.person) && fits(a.number, b.number);
}

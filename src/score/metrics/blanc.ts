import { increment, sum } from '../../support/collections.ts';
import { type EntityOverlap, type Overlaps, pairsAmong } from '../overlaps.ts';
import { type PrecisionRecall, precisionRecall, type Tally, tallyOf } from '../tally.ts';

/** Pairs of mentions that are in one entity. */
export function blancLinks({ key, response }: Overlaps): Tally {
  return tallyOf(sharedLinks(key), links(key), links(response));
}

/** Pairs of mentions that are in different entities, counted by inclusion and exclusion. */
export function blancNonLinks({ key, response }: Overlaps): Tally {
  const pairedByKey = key.map(({ parts }) => sum(parts, ({ shared }) => shared));
  const pairedByResponse = new Map<number, number>();
  for (const { parts } of key) for (const { entity, shared } of parts) increment(pairedByResponse, entity, shared);
  const linkedOnEitherSide =
    sum(pairedByKey, pairsAmong) + sum(pairedByResponse.values(), pairsAmong) - sharedLinks(key);
  const correct = pairsAmong(sum(pairedByKey, (count) => count)) - linkedOnEitherSide;
  return tallyOf(correct, nonLinks(key), nonLinks(response));
}

/** Luo et al. (2014): the mean of the two halves, leaving out a half that neither side has. */
export function blanc(linkTally: Tally, nonLinkTally: Tally): PrecisionRecall {
  const halves = [linkTally, nonLinkTally].filter(({ key, response }) => key + response > 0).map(precisionRecall);
  const mean = (figure: keyof PrecisionRecall): number => sum(halves, (half) => half[figure] / halves.length);
  return { recall: mean('recall'), precision: mean('precision'), f1: mean('f1') };
}

function sharedLinks(entities: EntityOverlap[]): number {
  return sum(entities, ({ parts }) => sum(parts, ({ shared }) => pairsAmong(shared)));
}

function links(entities: EntityOverlap[]): number {
  return sum(entities, ({ size }) => pairsAmong(size));
}

function nonLinks(entities: EntityOverlap[]): number {
  return pairsAmong(sum(entities, ({ size }) => size)) - links(entities);
}

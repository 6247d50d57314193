import type { ShownMention } from '../../report/html/projection-data.ts';
import { formsOf, nodeIdsOf } from './corpus.ts';
import type { Draft } from './draft.ts';
import { BEFORE_VERB, isAddedZero } from './outline.ts';

// Each function gives a mention's new state, or nothing where no such state is legal.

export type Edge = 'start' | 'end' | 'both';

export interface Word {
  row: number;
  passage: number;
  places: number[];
}

/** A mention that no correction has made yet. */
const UNMADE = { id: '', role: 'target' } as const;

/** The mention with some change, or confirmed as it is. */
export function changed(draft: Draft, mention: ShownMention, change?: Partial<ShownMention>): ShownMention | undefined {
  const edit: ShownMention = { ...mention, ...change, reason: 'corrected' };
  return draft.clashesOf(edit).length === 0 ? edit : undefined;
}

export function rejected(mention: ShownMention): ShownMention {
  return { ...mention, reason: 'rejected' };
}

/** The mention from one place to another; gaps that it had between them stay. */
function spanning(draft: Draft, mention: ShownMention, first: number, last: number): ShownMention | undefined {
  const { places } = mention;
  const isGap = (place: number): boolean =>
    place > Math.max(first, places[0]) && place < Math.min(last, places[places.length - 1]) && !places.includes(place);
  const all = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  return changed(draft, mention, { places: all.filter((place) => !isGap(place)) });
}

/** Moves an edge to the next legal word in a direction. An added zero moves to another verb. */
export function stepped(draft: Draft, mention: ShownMention, edge: Edge, direction: 1 | -1): ShownMention | undefined {
  if (isAddedZero(mention)) {
    const isAhead = ({ places }: Word): boolean => direction * (places[0] - BEFORE_VERB - mention.places[0]) > 0;
    const zeros = targetWords(draft, mention.row)
      .filter(isAhead)
      .flatMap((verb) => subjectOf(draft, verb) ?? []);
    return edge === 'both' ? firstAllowed(draft, mention, direction > 0 ? zeros : zeros.toReversed()) : undefined;
  }
  const passage = draft.corpus.passageOf(mention);
  const end = passage.start + formsOf(passage).length;
  let [first, last] = [mention.places[0], mention.places[mention.places.length - 1]];
  for (;;) {
    if (edge !== 'end') first += direction;
    if (edge !== 'start') last += direction;
    if (first > last) return undefined;
    if (first < passage.start || last >= end)
      return edge === 'both' ? intoNextSentence(draft, mention, direction) : undefined;
    const moved = spanning(draft, mention, first, last);
    if (moved) return moved;
  }
}

/** A pair may have several target sentences. */
function intoNextSentence(draft: Draft, mention: ShownMention, direction: 1 | -1): ShownMention | undefined {
  const words = targetWords(draft, mention.row).filter(({ passage }) => passage === mention.passage + direction);
  return firstAllowed(draft, mention, direction > 0 ? words : words.toReversed());
}

/** Moves the nearer edge to a word. */
export function reaching(draft: Draft, mention: ShownMention, word: Word): ShownMention | undefined {
  if (word.row !== mention.row || word.passage !== mention.passage || [mention, word].some(isAddedZero))
    return undefined;
  const [[place], first, last] = [word.places, mention.places[0], mention.places[mention.places.length - 1]];
  return place - first < last - place ? spanning(draft, mention, place, last) : spanning(draft, mention, first, place);
}

export function targetWords({ corpus }: Draft, row: number): Word[] {
  return corpus.rows[row].passages.flatMap((text, passage) =>
    text.role === 'target' ? formsOf(text).map((_, at): Word => ({ row, passage, places: [text.start + at] })) : [],
  );
}

/** Where a word's dropped subject stands, or would stand. */
export function subjectOf({ corpus }: Draft, verb: Word): Word | undefined {
  const passage = corpus.passageOf(verb);
  const ids = nodeIdsOf(passage);
  const id = ids[verb.places[0] - passage.start];
  if (!corpus.documentOf(verb.row).takesZeros || !id || id.includes('.')) return undefined;
  const existing = ids.findIndex((one) => passage.zeros?.[one] === id);
  return { ...verb, places: [existing < 0 ? verb.places[0] - BEFORE_VERB : passage.start + existing] };
}

function firstAllowed(draft: Draft, mention: ShownMention, words: readonly Word[]): ShownMention | undefined {
  const word = words.find((one) => changed(draft, mention, one));
  return word && changed(draft, mention, word);
}

/** A mention of a new entity, on the first of some words that is free. */
export function added(draft: Draft, words: readonly Word[]): ShownMention | undefined {
  if (words.length === 0) return undefined;
  const chain = draft.chainsAt(words[0].row).length;
  return firstAllowed(draft, { ...words[0], ...UNMADE, chain, partners: [] }, words);
}

/** A counterpart for a lost mention, as near as may be to what it, or else its neighbours, are aligned with. */
export function placed(draft: Draft, lost: ShownMention): ShownMention | undefined {
  const { row, chain, places, id } = lost;
  const words = targetWords(draft, row);
  const own = draft.corpus.linksAt(row, places);
  const links = own.length > 0 ? own : draft.corpus.linksAt(row, [places[0] - 1, places[places.length - 1] + 1]);
  const aim = links.at(-1)?.to ?? 0;
  words.sort((a, b) => Math.abs(a.places[0] - aim) - Math.abs(b.places[0] - aim));
  return firstAllowed(draft, { ...words[0], ...UNMADE, chain, partners: [id] }, words);
}

import type { ShownMention } from '../../report/html/projection-data.ts';
import { formsOf } from './corpus.ts';
import type { Draft } from './draft.ts';

// Each function gives a mention's new state, or nothing where no such state is legal.

export type Edge = 'start' | 'end' | 'both';

function corrected(mention: ShownMention, change: Partial<ShownMention>): ShownMention {
  return { ...mention, ...change, reason: 'corrected', confidence: 1, error: undefined, unmatched: undefined };
}

function ifAllowed(draft: Draft, mention: ShownMention): ShownMention | undefined {
  return draft.allows(mention) ? mention : undefined;
}

export function rejected(mention: ShownMention): ShownMention {
  return { ...mention, reason: 'rejected' };
}

/** The mention with the words and the entity that it has been given. */
export function relocated(draft: Draft, mention: ShownMention): ShownMention | undefined {
  return ifAllowed(draft, corrected(mention, {}));
}

export function inChain(draft: Draft, mention: ShownMention, chain: number): ShownMention | undefined {
  return ifAllowed(draft, corrected(mention, { chain }));
}

/** The mention from one place to another; gaps that it had between them stay. */
function spanning(mention: ShownMention, first: number, last: number): ShownMention {
  const { places } = mention;
  const isGap = (place: number): boolean =>
    place > Math.max(first, places[0]) && place < Math.min(last, places[places.length - 1]) && !places.includes(place);
  const all = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  return corrected(mention, { places: all.filter((place) => !isGap(place)) });
}

/** Moves an edge to the next legal word in a direction. */
export function stepped(draft: Draft, mention: ShownMention, edge: Edge, direction: 1 | -1): ShownMention | undefined {
  const passage = draft.corpus.passageOf(mention);
  const end = passage.start + formsOf(passage).length;
  let [first, last] = [mention.places[0], mention.places[mention.places.length - 1]];
  for (;;) {
    if (edge !== 'end') first += direction;
    if (edge !== 'start') last += direction;
    if (first > last) return undefined;
    if (first < passage.start || last >= end)
      return edge === 'both' ? intoNextSentence(draft, mention, direction) : undefined;
    const moved = ifAllowed(draft, spanning(mention, first, last));
    if (moved) return moved;
  }
}

/** A pair may have several target sentences. */
function intoNextSentence(draft: Draft, mention: ShownMention, direction: 1 | -1): ShownMention | undefined {
  const words = targetWords(draft, mention.row).filter(({ passage }) => passage === mention.passage + direction);
  return firstAllowed(draft, mention, direction > 0 ? words : words.toReversed());
}

/** Moves the nearer edge to a word. */
export function reaching(
  draft: Draft,
  mention: ShownMention,
  { row, passage, places }: Word,
): ShownMention | undefined {
  if (row !== mention.row || passage !== mention.passage) return undefined;
  const [[place], first, last] = [places, mention.places[0], mention.places[mention.places.length - 1]];
  const movesStart = place - first < last - place;
  return ifAllowed(draft, movesStart ? spanning(mention, place, last) : spanning(mention, first, place));
}

export interface Word {
  row: number;
  passage: number;
  places: [number];
}

export function targetWords({ corpus }: Draft, row: number): Word[] {
  return corpus.rows[row].passages.flatMap((text, passage) =>
    text.role === 'target' ? formsOf(text).map((_, at): Word => ({ row, passage, places: [text.start + at] })) : [],
  );
}

function firstAllowed(draft: Draft, mention: ShownMention, words: readonly Word[]): ShownMention | undefined {
  const word = words.find((one) => draft.allows({ ...mention, ...one }));
  return word && corrected(mention, word);
}

/** A mention of a new entity, on the first of some words that is free. */
export function added(draft: Draft, words: readonly Word[]): ShownMention | undefined {
  if (words.length === 0) return undefined;
  const chain = draft.freeChain(words[0].row);
  return firstAllowed(draft, { ...words[0], id: draft.freeId(), role: 'target', chain, partners: [] }, words);
}

/** A counterpart for a lost mention, as near as may be to what it, or else its neighbours, are aligned with. */
export function placed(draft: Draft, lost: ShownMention): ShownMention | undefined {
  const { row, chain, type, places, id } = lost;
  const words = targetWords(draft, row);
  const own = draft.corpus.linksAt(row, places);
  const links = own.length > 0 ? own : draft.corpus.linksAt(row, [places[0] - 1, places[places.length - 1] + 1]);
  const aim = links.at(-1)?.to ?? 0;
  words.sort((a, b) => Math.abs(a.places[0] - aim) - Math.abs(b.places[0] - aim));
  return firstAllowed(draft, { ...words[0], id: draft.freeId(), role: 'target', chain, type, partners: [id] }, words);
}

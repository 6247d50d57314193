import { type DocumentCorrections, NEW_ENTITY } from '../../../project/corrections/format.ts';
import type { ShownMention } from '../../../report/html/projection-data.ts';
import { groupBy } from '../../../support/collections.ts';
import { type Corpus, formsOf } from '../corpus.ts';
import { ofDocument } from '../corrections.ts';
import { spanOf } from '../outline.ts';

// Version 1 stored bare edits, which name neither their text nor the mentions that they changed. So they count as
// this text's if they all lie on its words and most have a mention here that they can have been made from.

type Edit = ShownMention & { id: number };

export function correctionsOfVersion1(
  corpus: Corpus,
  key: string,
  stored: unknown,
): { documents: DocumentCorrections[]; misfits: number } | undefined {
  const steps: Edit[] = Array.isArray(stored) ? stored.flatMap((edit) => onTarget(corpus, edit) ?? []) : [];
  if (!Array.isArray(stored) || steps.length < stored.length) return undefined;
  const histories = [...groupBy(steps, ({ id }) => id).values()];
  const originals = originalsOf(
    corpus,
    histories.flatMap(([first]) => (first.id < 0 ? [] : first)),
  );
  // Only the same projection numbers its chains in the same way.
  const keepsChains = [...originals].every(
    ([first, original]) =>
      original?.id === first.id && (first.chain === original.chain || isRegrouping(original, first)),
  );
  const documents = histories.flatMap((history) => {
    const [first, last] = [history[0], history[history.length - 1]];
    const [document, original] = [corpus.documentOf(last.row), originals.get(first)];
    const partner = first.id < 0 ? corpus.mentionById.get(first.partners[0]) : undefined;
    const isPlacing = partner?.role === 'source' && partner.row === first.row && partner.type === first.type;
    const start = original ?? (isPlacing ? partner : undefined);
    const isRegrouped = last.chain !== first.chain || (original && isRegrouping(original, first));
    if (start ? isRegrouped && !keepsChains : first.id >= 0 || first.partners.length > 0) return [];
    const chain = start && !isRegrouped ? start.chain : keepsChains ? last.chain : -1;
    const entity = document.chains[chain]?.name || `${NEW_ENTITY}${key}${last.chain}`;
    const [remove, add] = [original && spanOf(corpus, original), { ...spanOf(corpus, last), entity }];
    const placing = last.reason === 'rejected' ? {} : { add, origin: isPlacing ? partner.origin : undefined };
    return ofDocument(document, [{ id: key + first.id, remove, ...placing }]);
  });
  return 2 * documents.length >= histories.length
    ? { documents, misfits: histories.length - documents.length }
    : undefined;
}

/** A row had fewer passages before lines were split into sentences. */
function onTarget({ rows }: Corpus, edit: Edit | null): Edit | undefined {
  if (!Array.isArray(edit?.places)) return undefined;
  const passage = rows[edit.row]?.passages.findIndex(
    (one) => one.role === 'target' && edit.places.every((place) => formsOf(one)[place - one.start] !== undefined),
  );
  return passage >= 0 ? { ...edit, passage } : undefined;
}

/** An edit changes one thing, so one that neither moves nor rejects a mention gives it another entity. */
function isRegrouping(before: ShownMention, after: ShownMention): boolean {
  return after.reason !== 'rejected' && `${before.places}` === `${after.places}`;
}

/** For the first edit of each mention that the old page had, this page's, if there is one from which that is a step. */
function originalsOf(corpus: Corpus, firsts: readonly Edit[]): Map<Edit, ShownMention | undefined> {
  const originals = new Map<Edit, ShownMention | undefined>();
  for (const first of firsts) {
    const { id, row, places, type, chain, reason, partners } = first;
    const claimed = new Set(originals.values());
    const free = corpus.mentionsByRow[row].filter((one) => one.role === 'target' && !claimed.has(one));
    const sharesEdge = (one: ShownMention): boolean =>
      one.places[0] === places[0] || one.places.at(-1) === places.at(-1);
    const isUnmoved = (one: ShownMention): boolean => `${one.places}` === `${places}`;
    const movable = reason === 'rejected' ? [] : free.filter((one) => one.type === type || one.chain === chain);
    const isTheSame = (one: ShownMention): boolean =>
      one.id === id && `${one.partners}` === `${partners}` && (sharesEdge(one) || one.places.length === places.length);
    originals.set(first, movable.find(isTheSame) ?? free.find(isUnmoved) ?? movable.find(sharesEdge));
  }
  return originals;
}

import type { ShownMention } from '../../../report/html/projection-data.ts';
import { type Corpus, formsOf } from '../corpus.ts';
import { finalEdits } from '../corrections.ts';
import { Draft } from '../draft.ts';
import { rejected, relocated } from '../edits.ts';
import type { Replay } from './replay.ts';

// Version 1 stored bare edits, which name neither their text nor the mentions that they changed. So they count as
// this text's if they all lie on its words and most have a mention here that they can have been made from.

export function replayedVersion1(given: Draft, stored: unknown): Replay | undefined {
  const { corpus } = given;
  if (!Array.isArray(stored) || !stored.every((edit) => liesOnTarget(corpus, edit))) return undefined;
  const steps: ShownMention[] = stored;
  const draft = new Draft(corpus, given.edits);
  const originals = originalsOf(corpus, steps);
  const ids = new Map([...originals].map(([id, original]) => [id, original?.id]));
  // Only the same projection numbers its chains in the same way.
  const keepsChains = [...originals].every(([id, original]) => {
    const first = steps.find((step) => step.id === id) as ShownMention;
    return original?.id === id && (first.chain === original.chain || isRegrouping(original, first));
  });
  const firstFreeChains = corpus.firstRows.map((row) => corpus.rows[row] && given.freeChain(row));
  const latest = new Map<number, ShownMention>();
  const misfits: ShownMention[] = [];
  for (const step of steps) {
    const { id, row, passage, places } = step;
    const current = draft.get(ids.get(id));
    const before = latest.get(id);
    latest.set(id, step);
    const { chains } = corpus.documentOf(row);
    // An entity that the old page made must not fall together with one that this page has made.
    const shift = step.chain < chains.length ? 0 : firstFreeChains[corpus.rows[row].document] - chains.length;
    const chain = keepsChains ? step.chain + shift : undefined;
    const movesChain = before ? before.chain !== step.chain : current && isRegrouping(current, step);
    let edit: ShownMention | undefined;
    if (!current) edit = id < 0 && !before ? addition(draft, step, chain) : undefined;
    else if (step.reason === 'rejected') edit = rejected(current);
    else if (!movesChain) edit = relocated(draft, { ...current, row, passage, places });
    else if (chain !== undefined && chains[chain]?.name !== '') edit = relocated(draft, { ...current, chain });
    if (edit) {
      draft.push(edit);
      ids.set(id, edit.id);
    } else misfits.push(step);
  }
  const edits = draft.edits.slice(given.edits.length);
  return edits.length >= misfits.length ? { edits, misfits: finalEdits(misfits).length } : undefined;
}

function liesOnTarget({ rows }: Corpus, edit: Partial<ShownMention> | null): boolean {
  const passage = rows[edit?.row ?? -1]?.passages[edit?.passage ?? -1];
  if (passage?.role !== 'target' || !Array.isArray(edit?.places)) return false;
  return edit.places.every((place) => place >= passage.start && place < passage.start + formsOf(passage).length);
}

/** An edit changes one thing, so one that neither moves nor rejects a mention gives it another entity. */
function isRegrouping(before: ShownMention, after: ShownMention): boolean {
  return after.reason !== 'rejected' && `${before.places}` === `${after.places}`;
}

/** For each mention that the old page had, this page's, if there is one from which its first edit is one step. */
function originalsOf(corpus: Corpus, steps: readonly ShownMention[]): Map<number, ShownMention | undefined> {
  const originals = new Map<number, ShownMention | undefined>();
  for (const { id, row, places, type, chain, reason, partners } of steps) {
    if (id < 0 || originals.has(id)) continue;
    const claimed = new Set(originals.values());
    const free = corpus.mentionsByRow[row].filter((one) => one.role === 'target' && !claimed.has(one));
    const sharesEdge = (one: ShownMention): boolean =>
      one.places[0] === places[0] || one.places.at(-1) === places.at(-1);
    const isUnmoved = (one: ShownMention): boolean => `${one.places}` === `${places}`;
    const movable = reason === 'rejected' ? [] : free.filter((one) => one.type === type || one.chain === chain);
    const isTheSame = (one: ShownMention): boolean =>
      one.id === id && `${one.partners}` === `${partners}` && (sharesEdge(one) || one.places.length === places.length);
    originals.set(id, movable.find(isTheSame) ?? free.find(isUnmoved) ?? movable.find(sharesEdge));
  }
  return originals;
}

/** A mention that the old page added, perhaps for a lost one. */
function addition(draft: Draft, step: ShownMention, chain: number | undefined): ShownMention | undefined {
  const id = draft.freeId();
  if (step.partners.length === 0) return relocated(draft, { ...step, id, chain: chain ?? draft.freeChain(step.row) });
  const source = draft.get(step.partners[0]);
  const isItsSource = source?.role === 'source' && source.row === step.row && source.type === step.type;
  return isItsSource ? relocated(draft, { ...step, id, chain: source.chain }) : undefined;
}

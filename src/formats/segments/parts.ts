import type { FileUnit } from '../../document/model.ts';
import type { Patch } from '../../text/patch.ts';
import type { Part, UnitReader } from './model.ts';
import { type Piece, placeOf, spaceAt, textOf } from './pieces.ts';
import type { Replacement } from './rewrite.ts';

export function piecesOfParts(parts: readonly Part[]): Piece[] {
  return parts.flatMap((part, at) => (at === 0 ? part.pieces() : [spaceAt(-1), ...part.pieces()]));
}

function startsOf(parts: readonly Part[]): number[] {
  let end = 0;
  return parts.map((part, at) => {
    const start = end;
    const { length } = at + 1 < parts.length ? textOf([spaceAt(-1), ...part.pieces()]) : '';
    if (length > 0) end += length + 1;
    return start;
  });
}

/** What the file states about the parts of a segment; undefined where that is nothing. */
export function unitsOf(parts: readonly Part[]): FileUnit[] | undefined {
  if (!parts.some(({ id, lock, speaker }) => id ?? lock ?? speaker)) return undefined;
  const starts = startsOf(parts);
  return parts.map(({ id, lock, speaker, startsTurn }, at) => ({ start: starts[at], id, lock, speaker, startsTurn }));
}

function partOf(parts: readonly Part[], { start }: Patch): Part | undefined {
  return parts[startsOf(parts).findLastIndex((each) => each <= start)];
}

/** Why the patch cannot be made in this segment, if it cannot. */
export function obstacleIn(parts: readonly Part[], patch: Patch): string | undefined {
  const lock = partOf(parts, patch)?.lock;
  return lock ?? (placeOf(piecesOfParts(parts), patch) ? undefined : 'markup stands inside the word, or protects it');
}

/** The changes to the file for a patch without an obstacle: the word, and the state of its unit. */
export function replacementsIn(parts: readonly Part[], patch: Patch, reader: UnitReader): Replacement[] {
  const pieces = piecesOfParts(parts);
  const place = placeOf(pieces, patch);
  if (!place) return [];
  const text = reader.escape(place.isDecomposed ? patch.to.normalize('NFD') : patch.to, pieces);
  return [{ text, start: place.start, end: place.end }, ...(partOf(parts, patch)?.reopening?.() ?? [])];
}

// How release 0.2.0 read files of segments. What was stored with it counts the words of that text, so this must stay.

import type { FormerReading, PlacedLine } from '../../document/model.ts';
import type { Block, Cue } from './cues.ts';
import { characterAt, type StandIn } from './inline.ts';
import { referenced } from './markup.ts';
import { clustersOf, type Piece, piecesOf, type Raw, sliceOf, spaceAt, textOf } from './pieces.ts';

const REFERENCE = /&#?\w{1,8};/g;
const CUE_TAG = /<rt\b[^<>]*>[^<]*|<\/?[a-z]{1,4}(?:[\s.][^<>]*)?\/?>|<[\d:.]+>|\{\\[^{}]*\}|\{\/?[biu]\}/;
const CUE_SPECIAL = new RegExp(`${CUE_TAG.source}|(${REFERENCE.source})|(\\\\[Nnh])`, 'gi');

/** A placeholder only parted two words. */
export const formerStandIn: StandIn = (_, before, after) =>
  /[\p{L}\p{M}\p{N}.,;:!?]$/u.test(before.slice(-1)) && /^[\p{L}\p{N}]/u.test(after) ? ' ' : '';

function formerMeaning(reference: string): string {
  if (reference[1] === '#') return characterAt(Number(`0${reference.slice(2, -1)}`));
  return /^&(?:amp|lt|gt|quot|apos|nbsp|lrm|rlm);$/.test(reference) ? referenced(reference) : reference;
}

export function formerReferencePieces(raw: Raw): Piece[] {
  return piecesOf(raw, REFERENCE, ([reference]) => formerMeaning(reference));
}

/** Any short word in angle brackets was a tag, and rolling captions kept their copies. */
export function formerCues(blocks: readonly Block[]): Cue[] {
  let lastVoice: string | undefined;
  return blocks.flatMap(({ lines, ...timing }) => {
    let startsTurn = false;
    const pieces = lines.flatMap((line, at) => {
      const own = piecesOf(line, CUE_SPECIAL, ([tag, reference, space]) =>
        reference ? formerMeaning(reference) : space || /^<br/i.test(tag) ? ' ' : '',
      );
      const dash = /^\s*[-‐–—](?![-\d])/.exec(own[0]?.text ?? '')?.[0].length ?? 0;
      if (dash > 0) own[0] = { ...sliceOf(own[0], dash), end: own[0].end };
      startsTurn ||= at === 0 && dash > 0;
      return [spaceAt(line.start - 1), ...own];
    });
    const text = textOf(pieces);
    if (text === '') return [];
    const voices = lines.flatMap((line) =>
      Array.from(line.text.matchAll(/<v[^\s<>]*\s([^<>]+)>/g), ([, name]) => name),
    );
    startsTurn ||= voices.length > 0 && voices[0] !== lastVoice;
    lastVoice = voices.at(-1);
    return { ...timing, text, speeches: [{ pieces, startsTurn }] };
  });
}

function placedLine(pieces: readonly Piece[]): PlacedLine {
  const given = pieces.flatMap(({ text, start, end }) =>
    Array.from({ length: text.length }, (_, at) => (text.length === end - start ? start + at : start)),
  );
  return {
    text: textOf(pieces),
    places: [...clustersOf(pieces)].flatMap(({ index, length }) => given.slice(index, index + length)),
  };
}

/** `former` are the segments that stood in the place of today's `pieces`. */
export function formerReading(
  pieces: readonly Piece[],
  former: readonly (readonly Piece[])[] = [pieces],
): FormerReading {
  return { places: placedLine(pieces).places, lines: former.map(placedLine) };
}

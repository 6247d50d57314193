import { readBytes } from '../../../support/input.ts';
import type { Faults } from '../../syntax/faults.ts';
import {
  bestConfirmed,
  type Counting,
  countingsOf,
  type Fragment,
  placeFragment,
  spellsTheSame,
} from '../annotation/character-offsets.ts';
import type { TextBound } from './annotations.ts';

/** Turns the offsets, in place, into indexes of `text`, counting in the way that the stated texts confirm. */
export async function placeBounds(
  bounds: readonly TextBound[],
  text: string,
  textFile: string,
  faults: Faults,
): Promise<void> {
  const { way, failures } = bestConfirmed(countingsOf(text, await hasByteOrderMark(textFile)), (counting) =>
    bounds.filter((bound) => !isConfirmed(bound, spelled(bound, text, counting))),
  );
  for (const bound of failures) {
    const found = spelled(bound, text, way);
    throw faults.error(
      bound.line,
      `the offsets point ${found === undefined ? 'outside the text' : `to "${found}"`}, not to "${bound.text}"`,
      `check that ${textFile} is the very text that was annotated, with no letter or accent changed since`,
    );
  }
  for (const bound of bounds) bound.fragments = joinedAtLineBreaks(placed(bound, way), text);
}

async function hasByteOrderMark(file: string): Promise<boolean> {
  for await (const bytes of readBytes(file)) return bytes.toString('utf8', 0, 3) === '\uFEFF';
  return false;
}

function placed({ fragments }: TextBound, counting: Counting): Fragment[] {
  return fragments.map((fragment) => placeFragment(fragment, counting)).filter((fragment) => fragment !== undefined);
}

function spelled(bound: TextBound, text: string, counting: Counting): string | undefined {
  const fragments = placed(bound, counting);
  if (fragments.length < bound.fragments.length) return undefined;
  return fragments.map((fragment) => text.slice(...fragment)).join(' ');
}

/** A mention may state no text, or only its first line. A zero may state a sign such as ∅. */
function isConfirmed({ text, fragments }: TextBound, found: string | undefined): boolean {
  if (found === undefined) return false;
  if (text === '' || fragments.every(([start, end]) => start === end)) return true;
  return spellsTheSame(text, found) || spellsTheSame(text, found.split('\n')[0]);
}

/** brat stores a mention that runs over a line break as two fragments. */
function joinedAtLineBreaks(fragments: readonly Fragment[], text: string): Fragment[] {
  const joined: [number, number][] = [];
  for (const [start, end] of fragments.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && text.slice(last[1], start).trim() === '') last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}

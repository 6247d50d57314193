/** A stretch of a text; the end is not part of it. */
export type Fragment = readonly [start: number, end: number];

/** Turns an offset that a file states into an index of the JavaScript string. Past the text, it gives none. */
export type Counting = (offset: number) => number | undefined;

/** How much a character adds to the offsets after it. */
type Width = (character: string) => number;

/**
 * The ways in which tools count through a text, the usual one first: code points as in Python or UTF-16 units as in
 * Java and JavaScript; CRLF as two, or as one; LF as two, where the file has lost its CRs since; and any byte order
 * mark, which is not in `text`, or not. Only those are given that differ on this text.
 */
export function* countingsOf(text: string, hadByteOrderMark = false): Generator<Counting> {
  const units: Width[] = [() => 1];
  if (/[\u{10000}-\u{10FFFF}]/u.test(text)) units.push(({ length }) => length);
  const lineEnds: Record<string, number>[] = [{}];
  if (text.includes('\r')) lineEnds.push({ '\r': 0 });
  else if (text.includes('\n')) lineEnds.push({ '\n': 2 });
  for (const unit of units) {
    for (const lineEnd of lineEnds) {
      const indexes = indexesBy(text, (character) => lineEnd[character] ?? unit(character));
      yield (offset) => indexes[offset];
      if (hadByteOrderMark) yield (offset) => indexes[Math.max(offset - 1, 0)];
    }
  }
}

function indexesBy(text: string, widthOf: Width): number[] {
  const indexes: number[] = [];
  let index = 0;
  for (const character of text) {
    for (let left = widthOf(character); left > 0; left--) indexes.push(index);
    index += character.length;
  }
  indexes.push(index);
  return indexes;
}

/** The fragment as indexes of the string; none if it runs backwards or leaves the text. */
export function placeFragment([start, end]: Fragment, counting: Counting): Fragment | undefined {
  const [from, to] = [counting(start), counting(end)];
  return from === undefined || to === undefined || from > to ? undefined : [from, to];
}

/** Whether two texts are equal but for white space and the coding of accents. */
export function spellsTheSame(a: string, b: string): boolean {
  return a === b || a.normalize().replace(/\s/g, '') === b.normalize().replace(/\s/g, '');
}

/** The first way of reading under which nothing fails or, if there is none, the one under which least does. */
export function bestConfirmed<Way, Failure>(
  ways: Iterable<Way>,
  failuresUnder: (way: Way) => Failure[],
): { way: Way; failures: Failure[] } {
  const tried: { way: Way; failures: Failure[] }[] = [];
  for (const way of ways) {
    const failures = failuresUnder(way);
    tried.push({ way, failures });
    if (failures.length === 0) break;
  }
  return tried.sort((a, b) => a.failures.length - b.failures.length)[0];
}

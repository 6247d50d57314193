import type { Outline } from '../../document/slice.ts';
import type { SurveyedText, TextPair } from '../read/surveyed-text.ts';
import type { DocumentMatch } from './documents.ts';

/** Documents that come too early are kept if they are due within so many sentences; for others the file is reread. */
const LOOKAHEAD_SENTENCES = 20_000;

/** The documents at the indexes in `order`, in bounded memory. In the file's own order, it is read once. */
export async function* inOrder<D>(
  read: () => AsyncIterable<D>,
  outlines: readonly Outline[],
  order: readonly number[],
): AsyncGenerator<D> {
  const dueAt = new Map<number, number>();
  let sentences = 0;
  for (const index of order) {
    dueAt.set(index, sentences);
    sentences += outlines[index].size;
  }
  const early = new Map<number, D>();
  let reader = read()[Symbol.asyncIterator]();
  let next = 0;
  try {
    for (const index of order) {
      const now = dueAt.get(index) ?? 0;
      dueAt.delete(index);
      if (!early.has(index) && next > index) {
        await reader.return?.();
        [reader, next] = [read()[Symbol.asyncIterator](), 0];
      }
      for (; !early.has(index); next++) {
        const { value } = await reader.next();
        if (next === index || (dueAt.get(next) ?? Infinity) < now + LOOKAHEAD_SENTENCES) early.set(next, value);
      }
      yield early.get(index) as D;
      early.delete(index);
    }
  } finally {
    await reader.return?.();
  }
}

/** The elements of two sequences of the same length, two by two. */
export async function* zipped<A, B>(first: AsyncIterable<A>, second: AsyncIterable<B>): AsyncGenerator<[A, B]> {
  const others = second[Symbol.asyncIterator]();
  try {
    for await (const element of first) yield [element, (await others.next()).value];
  } finally {
    await others.return?.();
  }
}

/** What `read` gives for the two documents of each match. */
export function inPairs<D>(
  texts: TextPair,
  matches: readonly DocumentMatch[],
  read: (text: SurveyedText) => AsyncIterable<D>,
): AsyncIterable<[source: D, target: D]> {
  const [sources, targets] = (['source', 'target'] as const).map((role) => {
    const order = matches.map((match) => match[role]);
    return inOrder(() => read(texts[role]), texts[role].outlines, order);
  });
  return zipped(sources, targets);
}

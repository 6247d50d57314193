import type { Line } from '../../formats/segments/plain/text-lines.ts';
import { collect } from '../../support/collections.ts';
import type { SurveyedText } from './surveyed-text.ts';

/** Words at a line, from 1, and an offset in code points. */
interface Placed {
  from: string;
  line: number;
  start: number;
}

/** A file of segments as release 0.2.0 read it. */
export interface FormerText {
  lines: ReadonlyMap<number, string>;
  /** The same stretch of the file in today's lines, if that is the same text there. */
  moved<T extends Placed>(words: T): T | undefined;
}

/** Any other text has the lines that it had. */
export async function formerText({ editor }: SurveyedText): Promise<FormerText | undefined> {
  if (!editor?.lines) return undefined;
  const today = (await collect(editor.lines('text'))).flat();
  const former = today.flatMap((line) => line.former?.lines ?? []);
  const byPlace = new Map<number, Line>();
  for (const line of today) for (const place of line.former?.places ?? []) byPlace.set(place, line);
  return {
    lines: new Map(former.map(({ text }, at) => [at + 1, text])),
    moved(words) {
      const { text, places } = former[words.line - 1] ?? { text: '', places: [] };
      const place = places[[...text].slice(0, words.start).join('').length];
      const line = byPlace.get(place);
      const start = line?.former?.places.indexOf(place);
      if (!line?.text.startsWith(words.from.normalize(), start)) return undefined;
      return { ...words, line: line.number, start: [...line.text.slice(0, start)].length };
    },
  };
}

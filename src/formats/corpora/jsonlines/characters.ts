import { splitSentences } from '../../../text/sentences.ts';
import { splitWords } from '../../../text/tokenize.ts';
import {
  bestConfirmed,
  type Counting,
  countingsOf,
  type Fragment,
  placeFragment,
} from '../annotation/character-offsets.ts';
import { columnText } from '../annotation/columns.ts';
import { joinedUnderMarkables, type PlacedSentence, placeWords, Standoff } from '../annotation/standoff.ts';
import type { StatedClusters, StatedMention } from './clusters.ts';
import { checkStatedTexts, differsFromStated } from './stated-texts.ts';
import type { Origin, Placed } from './words.ts';

/** Two letters of a script that puts spaces between words, or two digits. */
const WITHIN_WORD = /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\d]{2}$/u;

/** Places mentions that count the characters of a running text, and finds its sentences and words. */
export function placeInText(
  text: string,
  stated: StatedClusters,
  language: string | undefined,
  { index, line, faults }: Origin,
): Placed {
  const { way: fragmentOf, failures } = bestConfirmed(readingsOf(text, stated), (reading) =>
    stated.mentions.filter((mention) => !fits(mention, reading(mention), text)),
  );
  const markables = stated.mentions.map((mention) => {
    const fragment = fragmentOf(mention);
    if (fragment) return { fragments: [fragment], line, cluster: mention.cluster };
    const cause = `the mention [${mention.span.join(', ')}] is not within the document's text`;
    throw faults.error(line, cause, 'count characters from 0, and end a mention after its last one');
  });
  checkStatedTexts(failures, stated, line, faults);
  const sentences = joinedUnderMarkables(sentencesOf(text, language, line), markables);
  const standoff = new Standoff(sentences, markables, index, faults, columnText);
  const mentions = markables.map((markable) => ({
    cluster: markable.cluster,
    mention: standoff.mention(markable, faults),
  }));
  return { sentences: standoff.sentences, mentions };
}

/** fastcoref ends a span after its last character, and Maverick on it. */
function* readingsOf(
  text: string,
  { key }: StatedClusters,
): Generator<(mention: StatedMention) => Fragment | undefined> {
  const reading =
    (counting: Counting, shortfall: number) =>
    ({ span: [start, end] }: StatedMention): Fragment | undefined =>
      placeFragment([start, end + shortfall], counting);
  for (const shortfall of key === 'clusters_char_offsets' ? [1, 0] : [0, 1]) {
    for (const counting of countingsOf(text)) yield reading(counting, shortfall);
  }
}

/** Where the file does not state a mention's text, its edges must at least be those of words. */
function fits(mention: StatedMention, fragment: Fragment | undefined, text: string): boolean {
  if (!fragment) return false;
  const found = text.slice(...fragment);
  if (mention.text !== undefined) return !differsFromStated(mention, found);
  return (
    found === found.trim() && !fragment.some((edge) => edge > 0 && WITHIN_WORD.test(text.slice(edge - 1, edge + 1)))
  );
}

/** A line break ends a sentence, unless the next line goes on in lower case. */
function sentencesOf(text: string, language: string | undefined, line: number): PlacedSentence[] {
  let end = 0;
  return text
    .split(/(?<=\n)(?![ \t]*\p{Ll})/u)
    .flatMap((paragraph) => splitSentences(paragraph, { language }))
    .map((sentence) => {
      const words = placeWords(sentence, end, splitWords(sentence, language));
      end += sentence.length;
      return { words, end: end - 1, line };
    })
    .filter(({ words }) => words.length > 0);
}

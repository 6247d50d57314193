import { mentionsOf, mentionText } from '../../document/coreference.ts';
import type { Document, Node, PlacedLine, Sentence } from '../../document/model.ts';
import { segmentsOf } from '../../document/segments.ts';
import { append } from '../../support/collections.ts';
import { releasedSentences } from '../../text/first-release.ts';
import { segmentLine, writtenTokens } from '../../text/spacing.ts';
import { splitWords, withSpaces } from '../../text/tokenize.ts';
import { checksumOf, documentChecksum } from './checksums.ts';
import type { Splitting } from './splitting.ts';

/** A word as release 0.2.0 read it, and today's words in its place. */
interface FormerWord {
  form: string;
  words: Node[];
}

interface Guesses {
  language?: string;
  isProse: boolean;
}

/** In a longer text, the guesses of all releases agree. */
const MOST_DOUBTFUL_SENTENCES = 1000;

function guessesIn({ language, sentences }: Document): Guesses {
  return { language, isProse: sentences.some(({ comments }) => comments.includes('# newpar')) };
}

/**
 * The sentences of raw text in release 0.2.0: a line was one unless the text was prose, there were no multiword tokens,
 * and markup was words. A file of segments may have had other text too. Words are matched by their places in the file.
 */
function formerSentences(document: Document, { language, isProse }: Guesses): FormerWord[][] {
  const { sentences } = document;
  if (document.treex || sentences[0]?.comments.some((comment) => comment.startsWith('# text'))) return [];
  const hasParagraphs = guessesIn(document).isProse;
  const wordsAt = new Map<number, readonly Node[]>();
  let [length, lastLine] = [0, 0];
  const lines = (hasParagraphs ? paragraphsOf(sentences) : segmentsOf(document)).flatMap((group): PlacedLine[] => {
    const [text, { former, line }] = [segmentLine(group), group[0]];
    const places = former?.places ?? Array.from({ length: text.length }, () => length++);
    let end = 0;
    for (const { form, words, before, after = '' } of group.flatMap(writtenTokens)) {
      const start = text.indexOf(form, end + before.length);
      for (const place of places.slice(start, start + form.length)) wordsAt.set(place, words);
      end = start + form.length + after.length;
    }
    const blanks = Array.from({ length: hasParagraphs ? line - lastLine - 1 : 0 }, () => ({ text: '', places: [] }));
    lastLine = line;
    return [...blanks, ...(former?.lines ?? [{ text, places }])];
  });
  return lines.flatMap(({ text: line, places }) => {
    let end = 0;
    if (isProse && line.trim() === '') return [];
    return (isProse ? releasedSentences(line, { language }) : [line]).map((text) => {
      const own = places.slice(end, end + text.length);
      end += text.length;
      return withSpaces(text, splitWords(text, language)).map(({ form, start }) => ({
        form,
        words: [...new Set(own.slice(start, start + form.length).flatMap((place) => wordsAt.get(place) ?? []))],
      }));
    });
  });
}

function paragraphsOf(sentences: readonly Sentence[]): Sentence[][] {
  const paragraphs: Sentence[][] = [];
  for (const sentence of sentences) {
    if (paragraphs.length === 0 || sentence.comments.includes('# newpar')) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(sentence);
  }
  return paragraphs;
}

/** Those that differ from today's. Of a short text, that release may have guessed the layout or the language otherwise. */
export function formerSplittings(document: Document): Splitting[] {
  const { index, sentences } = document;
  const own = guessesIn(document);
  const others = [...new Set([own.language, 'en', undefined])].flatMap((language) =>
    [false, true].map((isProse) => ({ language, isProse })),
  );
  const numbers = new Map(sentences.flatMap(({ words }) => words).map((word, at) => [word, at]));
  const splittings = new Map<string, Splitting>();
  for (const guesses of index === 0 && sentences.length <= MOST_DOUBTFUL_SENTENCES ? others : [own]) {
    const former = formerSentences(document, guesses);
    const checksum = checksumOf(former.map((sentence) => sentence.map(({ form }) => form)));
    let first = 0;
    const steps = ({ words }: FormerWord): number[] => {
      const previous = first;
      first = numbers.get(words[0]) ?? previous;
      return [first - previous, words.length];
    };
    if (former.length > 0) splittings.set(checksum, { checksum, sentences: former.map((one) => one.flatMap(steps)) });
  }
  splittings.delete(documentChecksum(document));
  return [...splittings.values()];
}

/** Today's text of each mention that was spelled otherwise, by that spelling without its spaces. */
export function respelledMentions(document: Document): [string, string][] {
  const all = formerSentences(document, guessesIn(document)).flat();
  const formerPlaces = new Map<Node, number[]>();
  for (const [at, { words }] of all.entries()) for (const word of words) append(formerPlaces, word, at);
  return mentionsOf(document).flatMap((mention): [string, string][] => {
    const places = mention.nodes.flatMap((node) => formerPlaces.get(node) ?? []);
    const words = places.length > 0 ? all.slice(places[0], places[places.length - 1] + 1) : [];
    const [spelled, text] = [words.map(({ form }) => form).join(''), mentionText(mention)];
    return spelled === '' || spelled === text.replaceAll(' ', '') ? [] : [[spelled, text]];
  });
}

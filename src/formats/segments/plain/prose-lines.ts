import type { LinePiece } from '../../../document/model.ts';
import { continuesParagraph, spaceBetween } from '../../../text/layout.ts';
import { splitSentences } from '../../../text/sentences.ts';
import type { Line } from './text-lines.ts';

interface ProseSettings {
  language?: string;
  tokenized?: boolean;
  /** The length of a full line, if the text is wrapped. */
  margin?: number;
}

/** The sentences of lines of prose. A blank line only parts paragraphs. */
export async function* proseSentences(batches: AsyncIterable<Line[]>, settings: ProseSettings): AsyncGenerator<Line[]> {
  let paragraph: Line[] = [];
  let startsDocument: string | undefined;
  let sentences: Line[] = [];
  const endParagraph = (): void => {
    for (const sentence of sentencesOf(paragraph, settings)) {
      sentences.push({ ...sentence, startsDocument });
      startsDocument = undefined;
    }
    paragraph = [];
  };
  for await (const batch of batches) {
    for (const line of batch) {
      const last = paragraph.at(-1);
      const isBlank = line.text.trim() === '';
      const isApart = isBlank || line.startsDocument !== undefined;
      if (last && (isApart || !continuesParagraph(last.text, line.text, settings.margin))) endParagraph();
      startsDocument = line.startsDocument ?? startsDocument;
      if (!isBlank) paragraph.push(line);
    }
    yield sentences;
    sentences = [];
  }
  endParagraph();
  yield sentences;
}

function sentencesOf(paragraph: readonly Line[], settings: ProseSettings): Line[] {
  if (paragraph.length === 0) return [];
  const { text: whole, pieces } = joined(paragraph);
  const texts = splitSentences(whole, settings);
  let [start, first] = [0, 0];
  return texts.map((text, at) => {
    while (first + 1 < pieces.length && pieces[first + 1].start <= start) first++;
    let end = first + 1;
    while (end < pieces.length && pieces[end].start < start + text.length) end++;
    const own = pieces.slice(first, end).map((piece) => ({ ...piece, start: piece.start - start }));
    start += text.length;
    return { text, number: own[0].line, part: { isFirst: at === 0, isLast: at === texts.length - 1, pieces: own } };
  });
}

function joined(lines: readonly Line[]): { text: string; pieces: LinePiece[] } {
  let text = '';
  const pieces = lines.map((line, at) => {
    const indented = at === lines.length - 1 ? line.text : line.text.trimEnd();
    const own = at === 0 ? indented : indented.trimStart();
    if (at > 0) text += spaceBetween(lines[at - 1].text, own);
    const piece = { line: line.number, start: text.length, indent: indented.length - own.length };
    text += own;
    return piece;
  });
  return { text, pieces };
}

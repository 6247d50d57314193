import { createHash } from 'node:crypto';
import { sentenceForms } from '../../document/forms.ts';
import type { Document, Sentence } from '../../document/model.ts';
import { segmentsOf } from '../../document/segments.ts';
import { releasedSentences } from '../../text/first-release.ts';
import { segmentLine, writtenTokens } from '../../text/spacing.ts';
import { splitWords } from '../../text/tokenize.ts';
import type { Splitting } from './splitting.ts';

const CHECKSUM_LENGTH = 12;

/** Changes with the words and the sentence breaks, and with nothing else. */
export function checksumOf(sentences: readonly (readonly string[])[]): string {
  const hash = createHash('sha256');
  for (const forms of sentences) hash.update(`${forms.join('\t')}\n`);
  return hash.digest('hex').slice(0, CHECKSUM_LENGTH);
}

/**
 * How raw text was split when version 1 of the corrections was written, if that differs from today: a line was one
 * sentence unless the text was prose, and there were no multiword tokens.
 */
export function earlierSplitting(document: Document): Splitting | undefined {
  const { sentences, language } = document;
  if (document.treex || sentences[0]?.comments.some((comment) => comment.startsWith('# text'))) return undefined;
  const isProse = sentences.some(({ comments }) => comments.includes('# newpar'));
  const forms: string[][] = [];
  const numbers: number[][] = [];
  let [passed, previous] = [0, 0];
  for (const group of isProse ? paragraphsOf(sentences) : segmentsOf(document)) {
    const line = segmentLine(group);
    let end = 0;
    const tokens = group.flatMap(writtenTokens).map(({ form, before, after = '', words }) => {
      const start = line.indexOf(form, end + before.length);
      end = start + form.length + after.length;
      passed += words.length;
      return { start, end: start + form.length, first: passed - words.length, size: words.length };
    });
    let [offset, next] = [0, 0];
    for (const text of isProse ? releasedSentences(line, { language }) : [line]) {
      const words = splitWords(text, language);
      forms.push(words);
      numbers.push(
        words.flatMap((word) => {
          const start = line.indexOf(word, offset);
          offset = start + word.length;
          while (tokens[next]?.end <= start) next++;
          const [first, step] = [tokens[next]?.first ?? previous, previous];
          let size = 0;
          for (let at = next; tokens[at]?.start < offset; at++) size += tokens[at].size;
          previous = first;
          return [first - step, size];
        }),
      );
    }
  }
  const checksum = checksumOf(forms);
  return checksum === checksumOf(sentenceForms(document)) ? undefined : { checksum, sentences: numbers };
}

function paragraphsOf(sentences: readonly Sentence[]): Sentence[][] {
  const paragraphs: Sentence[][] = [];
  for (const sentence of sentences) {
    if (paragraphs.length === 0 || sentence.comments.includes('# newpar')) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(sentence);
  }
  return paragraphs;
}

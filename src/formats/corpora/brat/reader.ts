import type { Document, Mention } from '../../../document/model.ts';
import { detectLanguage } from '../../../languages/detect.ts';
import { readSmallText } from '../../../support/input.ts';
import { SILENT } from '../../../support/reporter.ts';
import { splitWords } from '../../../text/tokenize.ts';
import { Faults } from '../../syntax/faults.ts';
import { columnText, wordText } from '../annotation/columns.ts';
import { entitiesFromLinks } from '../annotation/linked-mentions.ts';
import { joinedUnderMarkables, type PlacedSentence, placeWords, Standoff } from '../annotation/standoff.ts';
import { requireCompanion, withExtension } from '../files/companions.ts';
import { ORDER_PREFIX } from '../files/file-per-document.ts';
import { fileStem } from '../files/unique-ids.ts';
import { UnreadCoreference } from '../files/unread.ts';
import type { ReadOptions } from '../format.ts';
import { readAnnotations } from './annotations.ts';
import { INNER_SPACE, notedHead } from './conventions.ts';
import { withLitBankChains } from './litbank.ts';
import { placeBounds } from './offsets.ts';

/** One document, from a `.ann` file and the `.txt` beside it. A line is a sentence, unless a mention runs past it. */
export async function* readBrat(file: string, options: ReadOptions, index: number): AsyncGenerator<Document> {
  const reporter = options.reporter ?? SILENT;
  const faults = new Faults(file, reporter);
  const annotations = await readAnnotations(faults);
  const textFile = requireCompanion(withExtension(file, '.txt'), 'the text', { file });
  const text = await readSmallText(textFile, { verbatim: true });
  await placeBounds(annotations.bounds, text, textFile, faults);
  const { bounds, links, otherTypes } = withLitBankChains(annotations);

  const isDeclaredTokenized = options.tokenized || (/ \r?\n$/.test(text) && !/[^ \r\n]\r?\n/.test(text));
  const language = options.language ?? (isDeclaredTokenized ? undefined : await detectLanguage(text));
  const wordsAreGuessed = !isDeclaredTokenized && !hasSpacedPunctuation(text);
  const lines = linesOf(text, (line) =>
    wordsAreGuessed ? splitWords(line, language) : (line.match(/[^ \t\r]+/g) ?? []),
  );
  const sentences = joinedUnderMarkables(lines, bounds).filter(({ words }) => isDeclaredTokenized || words.length > 0);
  const columnOf = wordsAreGuessed ? columnText : (form: string) => wordText(form.replaceAll(INNER_SPACE, ' '));
  const standoff = new Standoff(sentences, bounds, index, new Faults(textFile, reporter), columnOf);

  const mentions = new Map(bounds.map((bound) => [bound, withNotedHead(standoff.mention(bound, faults), bound.note)]));
  const entities = entitiesFromLinks(index, mentions, links, faults);
  if (entities.length === bounds.length) {
    const unread = new UnreadCoreference('annotation type', 'what relations and equivalences join', faults);
    for (const [type, line] of otherTypes) unread.check([type], line);
  }
  const id = fileStem(file).replace(ORDER_PREFIX, '');
  yield { id, index, file, language, sentences: standoff.sentences, entities, wordsAreGuessed };
}

/** Corpora such as LitBank and NARC were annotated on tokenized text, where commas and full stops stand alone. */
function hasSpacedPunctuation(text: string): boolean {
  const spaced = text.match(/ [,.](?!\S)/g)?.length ?? 0;
  const attached = text.match(/\S,(?!\S)|\p{L}\.$/gmu)?.length ?? 0;
  return spaced > 9 * attached;
}

function linesOf(text: string, split: (line: string) => string[]): PlacedSentence[] {
  let start = 0;
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line, position) => {
      const words = placeWords(line, start, split(line));
      start += line.length + 1;
      return { words, end: start - 1, line: position + 1 };
    });
}

function withNotedHead(mention: Mention, note: string | undefined): Mention {
  const forms = mention.nodes.map(({ form }) => form);
  const head = forms.length === 1 ? 0 : notedHead(forms, note);
  return head === undefined ? mention : { ...mention, head: mention.nodes[head], headOrigin: 'given' };
}

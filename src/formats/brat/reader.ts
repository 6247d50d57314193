import { chainsOf } from '../../document/antecedents.ts';
import { entitiesFrom } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { detectLanguage } from '../../languages/detect.ts';
import { readSmallText } from '../../support/input.ts';
import { SILENT } from '../../support/reporter.ts';
import { splitWords } from '../../text/tokenize.ts';
import { columnText } from '../columns.ts';
import { requireCompanion, withExtension } from '../companions.ts';
import { Faults } from '../faults.ts';
import type { ReadOptions } from '../format.ts';
import { fileStem } from '../unique-ids.ts';
import { type WordRange, WordSpans } from '../word-spans.ts';
import { readAnnotations, type TextBound } from './annotations.ts';
import { INNER_SPACE, notedHead, ORDER_PREFIX } from './conventions.ts';

const COREFUD_TYPE = /^(person|place|organization|animal|plant|object|substance|time|number|abstract|event|other)$/;

/** One document, from a `.ann` file and the `.txt` beside it. Each line of the text is a sentence. */
export async function* readBrat(file: string, options: ReadOptions, index: number): AsyncGenerator<Document> {
  const reporter = options.reporter ?? SILENT;
  const faults = new Faults(file, reporter);
  const bounds = await readAnnotations(faults);
  const textFile = requireCompanion(withExtension(file, '.txt'), 'the text', { file });
  const text = await readSmallText(textFile, { verbatim: true });
  const tokenized = options.tokenized || (/ \r?\n$/.test(text) && !/[^ \r\n]\r?\n/.test(text));
  const language = options.language ?? (tokenized ? undefined : await detectLanguage(text));

  const characters = [...text];
  for (const bound of bounds) checkText(bound, characters, faults);
  const spans = new WordSpans(index, new Faults(textFile, reporter));
  const cuts = new Set(bounds.flatMap(({ fragments }) => fragments.flat()));
  const wordAt = addSentences(spans, text, cuts, tokenized ? undefined : (line) => splitWords(line, language));

  const chains = chainsOf(bounds, ({ linked }) => linked).map((chain) => ({
    type: chain.map(({ type }) => type.toLowerCase()).find((type) => COREFUD_TYPE.test(type)),
    mentions: chain.map((bound) => mentionOf(bound, spans, wordAt, faults)),
  }));
  const id = fileStem(file).replace(ORDER_PREFIX, '');
  yield { id, index, file, language, sentences: spans.sentences, entities: entitiesFrom({ index }, chains) };
}

function checkText({ fragments, text, line }: TextBound, characters: readonly string[], faults: Faults): void {
  const found = fragments.map(([start, end]) => characters.slice(start, end).join('')).join(' ');
  const [stated, spelled] = [text, found.normalize()].map((words) => words.replace(/\s/g, ''));
  if (spelled !== '' && (stated === '' || stated === spelled)) return;
  const hint = 'the offsets count the characters of the .txt file: undo any change to its text, line ends or accents';
  throw faults.error(line, `the offsets point to "${found}", not to "${text}"`, hint);
}

/**
 * Splits the text into words, and further wherever an annotation starts or ends inside one. Without `split` the text
 * is tokenized. Gives the place of the word that each character belongs to.
 */
function addSentences(
  spans: WordSpans,
  text: string,
  cuts: ReadonlySet<number>,
  split?: (line: string) => string[],
): (number | undefined)[] {
  const wordAt: (number | undefined)[] = [];
  for (const [number, line] of text.replace(/\n$/, '').split('\n').entries()) {
    const words: { form: string; misc: string }[] = [];
    let read = 0;
    for (const form of split ? split(line) : (line.match(/[^ \t\r]+/g) ?? [])) {
      const start = line.indexOf(form, read);
      wordAt.length += [...line.slice(read, start)].length;
      let startsWord = true;
      for (const character of form) {
        if (startsWord || cuts.has(wordAt.length)) {
          if (words.length > 0 && wordAt.at(-1) !== undefined) words[words.length - 1].misc = 'SpaceAfter=No';
          words.push({ form: '', misc: '_' });
        }
        words[words.length - 1].form += character;
        wordAt.push(spans.words.length + words.length - 1);
        startsWord = false;
      }
      read = start + form.length;
    }
    wordAt.length += [...line.slice(read)].length + 1;
    for (const word of words) word.form = columnText(word.form.replaceAll(INNER_SPACE, ' '));
    if (words.length > 0 || !split) spans.addSentence(words, number + 1);
  }
  return wordAt;
}

function mentionOf(
  bound: TextBound,
  spans: WordSpans,
  wordAt: readonly (number | undefined)[],
  faults: Faults,
): Mention {
  const ranges = bound.fragments.flatMap(([start, end]): WordRange[] => {
    const places = wordAt.slice(start, end).filter((place) => place !== undefined);
    return places.length > 0 ? [[places[0], places[places.length - 1]]] : [];
  });
  if (ranges.length === 0) throw faults.error(bound.line, 'the mention has no word', 'correct its offsets');
  const mention = spans.mention(ranges, bound.line, faults);
  const forms = mention.nodes.map(({ form }) => form);
  const head = forms.length === 1 ? 0 : notedHead(forms, bound.note);
  return head === undefined ? mention : { ...mention, head: mention.nodes[head], headOrigin: 'given' };
}

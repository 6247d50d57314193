import { entitiesFrom } from '../../../document/coreference.ts';
import type { Document } from '../../../document/model.ts';
import { groupBy } from '../../../support/collections.ts';
import { readLineBatches } from '../../../support/input.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { columnText, withoutSpaces } from '../annotation/columns.ts';
import { fromPennTag } from '../annotation/penn-tags.ts';
import { setSpeaker } from '../annotation/speakers.ts';
import { guessedSentenceStarts, WordSpans } from '../annotation/word-spans.ts';
import { passOver } from '../files/broken.ts';
import type { ReadOptions } from '../format.ts';
import { attachByHeads, wordsOf } from '../ptb/dependencies.ts';
import { leavesOf, type Phrase, PhraseParser } from '../ptb/phrases.ts';
import { parseBrackets } from './brackets.ts';
import { namedPart } from './parts.ts';
import { formColumn, parseRow, type Row, splitColumns } from './rows.ts';

const BEGIN = /^#\s*begin document\b(.*)$/i;
const END = /^#\s*end document\b/i;

interface Part extends Pick<Document, 'id' | 'part'> {
  /** Of `#begin document`; absent where the rows stand without it. */
  line?: number;
  rows: Row[];
  sentenceStarts: number[];
  formColumn?: number;
}

/** Each part of a CoNLL-2012 file is a document, since its entity numbers are its own. */
export async function* readConll2012(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  let index = firstIndex;
  for await (const part of partsOf(faults, options)) {
    try {
      yield { ...documentOf(part, index, faults), language: options.language };
      index++;
    } catch (error) {
      passOver(part.id, error, options);
    }
  }
}

async function* partsOf(faults: Faults, options: ReadOptions): AsyncGenerator<Part> {
  let line = 0;
  let part: Part | undefined;
  let isPassingOver = false;
  for await (const lines of readLineBatches(faults.file)) {
    for (const text of lines) {
      line++;
      const header = BEGIN.exec(text.trim())?.[1];
      if (header !== undefined || END.test(text.trim())) {
        if (part && !isPassingOver) yield part;
        part = header === undefined ? undefined : { ...namedPart(header), line, rows: [], sentenceStarts: [0] };
        isPassingOver = false;
      } else if (text.trim() === '') {
        if (part && part.rows.length !== part.sentenceStarts.at(-1)) part.sentenceStarts.push(part.rows.length);
      } else if (!isPassingOver && (!text.startsWith('#') || text.trimEnd().includes('\t'))) {
        part ??= { id: '', rows: [], sentenceStarts: [0] };
        try {
          addRow(part, text, line, faults);
        } catch (error) {
          passOver(part.id, error, options);
          isPassingOver = true;
        }
      }
    }
  }
  if (!part || isPassingOver) return;
  if (!part.line) return yield part;
  const cause = `the document that begins at line ${part.line} has no "#end document"`;
  passOver(part.id, faults.truncated(line, cause), options);
}

function addRow(part: Part, text: string, line: number, faults: Faults): void {
  const columns = splitColumns(text);
  part.formColumn ??= formColumn(columns);
  faults.checkDocumentSize(part.rows.push(parseRow(columns, part.formColumn, line, faults)), line);
}

function documentOf({ id, part, rows, sentenceStarts }: Part, index: number, faults: Faults): Document {
  const brackets = parseBrackets(rows, faults);
  const stray = brackets.length === 0 && rows.find(({ strayColumn }) => strayColumn);
  if (stray) faults.warn(stray.line, `column ${stray.strayColumn} looks like coreference, but only the last is read`);
  let starts = sentenceStarts.filter((start) => start < rows.length);
  if (starts.length === 1 && !rows[0].parse?.includes('(')) {
    const forms = rows.map(({ form }) => form);
    starts = guessedSentenceStarts(
      forms,
      brackets.map(({ range }) => range),
    );
  }
  const spans = new WordSpans(index, faults);
  for (const [position, start] of starts.entries()) addSentence(spans, rows.slice(start, starts[position + 1]), faults);
  const chains = [...groupBy(brackets, ({ entity }) => entity).values()].map((chain) => ({
    mentions: chain.map(({ range, line }) => spans.mention([range], line)),
  }));
  return { id, part, index, file: faults.file, sentences: spans.sentences, entities: entitiesFrom({ index }, chains) };
}

function addSentence(spans: WordSpans, rows: readonly Row[], faults: Faults): void {
  const tree = treeOf(rows, faults);
  const words = tree
    ? wordsOf(tree)
    : rows.map(({ form, tag }) => ({
        form: columnText(form),
        ...(tag && { xpos: withoutSpaces(tag), ...fromPennTag(tag, form) }),
      }));
  const sentence = spans.addSentence(words, rows[0].line);
  if (tree) attachByHeads(sentence, tree);
  setSpeaker(sentence, rows[0].speaker);
}

/** The parse column is the sentence's tree with a star for each word. */
function treeOf(rows: readonly Row[], faults: Faults): Phrase | undefined {
  if (!rows[0].parse?.startsWith('(')) return undefined;
  const parser = new PhraseParser(faults);
  const trees = rows.flatMap(({ parse = '*', line }) => parser.add(parse.replace('*', ' (TAG word)'), line));
  parser.end();
  const leaves = trees.flatMap(leavesOf);
  if (trees.length !== 1 || leaves.length !== rows.length) {
    throw faults.error(
      rows[0].line,
      'the parse column is not one tree',
      'give each word one star, within one pair of brackets',
    );
  }
  for (const [position, { form, tag = 'XX' }] of rows.entries()) {
    Object.assign(leaves[position], { form, label: withoutSpaces(tag) });
  }
  return trees[0];
}

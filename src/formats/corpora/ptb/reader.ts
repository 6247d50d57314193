import type { Document } from '../../../document/model.ts';
import { readLineBatches } from '../../../support/input.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { WordSpans } from '../annotation/word-spans.ts';
import { fileStem } from '../files/unique-ids.ts';
import type { ReadOptions } from '../format.ts';
import { attachByHeads, wordsOf } from './dependencies.ts';
import { PhraseParser, withoutTraces } from './phrases.ts';

/** The copyright box of the treebank's own files, and comments. */
const COMMENT = /^(\*x\*|#|;;)/;

/** A file of Penn Treebank trees as one document without coreference. */
export async function* readPtb(file: string, options: ReadOptions, index: number): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  const parser = new PhraseParser(faults);
  const spans = new WordSpans(index, faults);
  let line = 0;
  for await (const lines of readLineBatches(file)) {
    for (const text of lines) {
      line++;
      if (parser.isBetweenTrees && COMMENT.test(text)) continue;
      for (const tree of parser.add(text, line).flatMap(withoutTraces)) {
        attachByHeads(spans.addSentence(wordsOf(tree), tree.line), tree);
      }
    }
  }
  parser.end();
  const { sentences } = spans;
  if (sentences.length > 0)
    yield { id: fileStem(file), index, file, language: options.language, sentences, entities: [] };
}

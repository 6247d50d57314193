import type { Document, Sentence } from '../../../document/model.ts';
import { withInferredHeads } from '../../../languages/heads.ts';
import { located } from '../../../support/errors.ts';
import { counted, type Reporter } from '../../../support/reporter.ts';
import { readCorpus } from '../corpus.ts';
import { corpusFilesIn } from '../corpus-files.ts';
import { isFolder } from './folder.ts';
import { fileStem } from './unique-ids.ts';

/**
 * Gives unparsed sentences the tags and trees of the sentences with the same words in a treebank, and their mentions
 * heads. In a folder, a document's trees are in the file of its name: `wsj_0001.mrg` for `WSJ0001`.
 */
export async function* withAddedTrees(
  documents: AsyncIterable<Document>,
  treebank: string,
  reporter: Reporter,
): AsyncGenerator<Document> {
  const files = (await isFolder(treebank)) ? await corpusFilesIn(treebank) : undefined;
  const fileByName = new Map(files?.map((file) => [plainName(fileStem(file)), file]));
  const onlyFile = files ? undefined : await treesIn(treebank, reporter);
  let unparsed = 0;
  for await (const document of documents) {
    const file = fileByName.get(plainName(document.id));
    const trees = file ? await treesIn(file, reporter) : onlyFile;
    for (const sentence of document.sentences) {
      if (sentence.syntax !== 'placeholder' || sentence.words.length === 0) continue;
      const tree = trees?.get(wordsKey(sentence));
      if (tree) copyTree(tree, sentence);
      else unparsed++;
    }
    yield withInferredHeads({ ...document, entities: [...document.entities] });
  }
  if (unparsed > 0) {
    reporter.warn(located({ file: treebank }, `found no tree with the words of ${counted(unparsed, 'sentence')}`));
  }
}

function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function wordsKey({ words }: Sentence): string {
  return words.map(({ form }) => form).join('\t');
}

async function treesIn(file: string, reporter: Reporter): Promise<Map<string, Sentence>> {
  const trees = new Map<string, Sentence>();
  for await (const { sentences } of readCorpus(file, { reporter })) {
    for (const sentence of sentences) if (sentence.syntax !== 'placeholder') trees.set(wordsKey(sentence), sentence);
  }
  return trees;
}

function copyTree(from: Sentence, to: Sentence): void {
  for (const [position, { lemma, upos, xpos, feats, parent, deprel }] of from.words.entries()) {
    const word = to.words[position];
    const deps = word.deps === '_' ? '_' : `${parent}:${deprel}`;
    Object.assign(word, { lemma, upos, xpos, feats, parent, deprel, deps });
  }
  to.syntax = 'given';
}

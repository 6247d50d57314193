// From raw English into raw Chinese: how many mentions have no noun, pronoun or numeral by the treebank's own tags.
import { writeFileSync } from 'node:fs';
import { project } from '../src/commands/project.ts';
import { isZero, mentionsOf } from '../src/document/coreference.ts';
import type { Document, Node } from '../src/document/model.ts';
import { sentenceText } from '../src/document/sentence.ts';
import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { collect } from '../src/support/collections.ts';
import { data } from '../test/support/environment.ts';
import { scratch } from './measure.ts';

const DOCUMENTS = 100;
/** This treebank tags every name in Latin letters as X. */
const NOMINAL_TAGS = ['NOUN', 'PROPN', 'PRON', 'NUM', 'X'];

const treebank = async (language: string): Promise<Document[]> =>
  (await collect(readCorpus(data(`treebanks/${language}_pud-ud-test.conllu.gz`)))).slice(0, DOCUMENTS);

function asRawText(name: string, documents: readonly Document[]): string {
  const file = scratch(name);
  writeFileSync(file, documents.map(({ sentences }) => `${sentences.map(sentenceText).join('\n')}\n`).join('\n'));
  return file;
}

/** For each character of a sentence, its word: the two sides cut words differently. */
const wordsByCharacter = (words: readonly Node[]): Node[] =>
  words.flatMap((word) => [...word.form.replace(/\s/g, '')].map(() => word));

const [english, chinese] = [await treebank('en'), await treebank('zh')];
const output = scratch('zh.conllu');
const options = { output, sourceLang: 'en', targetLang: 'zh', blankLines: 'documents', sentences: 'lines' } as const;
await project(asRawText('en.txt', english), asRawText('zh.txt', chinese), options);
const hasNominal = (await collect(readCorpus(output))).flatMap((document, at) =>
  mentionsOf(document)
    .filter((mention) => !isZero(mention))
    .map(({ nodes, head: { sentence } }) => {
      const [ours, theirs] = [document, chinese[at]].map(({ sentences }) =>
        wordsByCharacter(sentences[sentence].words),
      );
      return theirs.some(({ upos }, character) => NOMINAL_TAGS.includes(upos) && nodes.includes(ours[character]));
    }),
);
const bare = hasNominal.filter((has) => !has).length;
console.log(`${bare} of ${hasNominal.length} mentions (${((100 * bare) / hasNominal.length).toFixed(1)}%)`);

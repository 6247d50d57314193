import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { withInferredHeads } from '../../src/languages/heads.ts';
import { collect } from '../../src/support/collections.ts';
import { chainsIn, documentOf } from '../project/notation.ts';
import { scratch } from '../support/run.ts';

export const ENGLISH = [
  '[a Anna] found [b a small dog] .',
  '[b It] followed [c [a her] brother] .',
  '[a She] fed [b it] .',
  '[c He] sang .',
];
export const GERMAN = [
  'Anna fand einen kleinen Hund .',
  'Er folgte ihrem Bruder .',
  'Sie fütterte das Tier .',
  'Er sang .',
];
/** The second "it" is unaligned, and so lost. */
export const LINKS = ['0-0 1-1 2-2 3-3 4-4 5-5', '0-0 1-1 2-2 3-3 4-4', '0-0 1-1 3-4', '0-0 1-1 2-2'];
export const PROJECTED = [
  ['Anna', 'ihrem', 'Sie'],
  ['einen kleinen Hund', 'Er'],
  ['ihrem Bruder', 'Er'],
];

export const lines = (name: string, content: string[]) => scratch(name, `${content.join('\n')}\n`);

/** A CoNLL-U file of documents in the notation of `documentOf`. */
export async function corpusFile(name: string, language: string, documents: Record<string, string[]>) {
  const file = scratch(name);
  const built = Object.entries(documents).map(([id, sentences], index) => {
    const document = withInferredHeads(documentOf(language, ...sentences));
    for (const entity of document.entities) entity.id = entity.id.replace('d1.', `d${index + 1}.`);
    for (const sentence of document.sentences) sentence.id = `d${index + 1}-${sentence.id}`;
    return { ...document, id, index };
  });
  await writeCorpus(file, built);
  return file;
}

/** The files and the options that project the dog story. */
export async function dogStory() {
  return {
    source: await corpusFile('dog.en.conllu', 'en', { dog: ENGLISH }),
    target: lines('dog.de.txt', GERMAN),
    options: {
      sourceLang: 'en',
      targetLang: 'de',
      tokenized: true,
      resolver: 'rules',
      alignment: lines('dog.align', LINKS),
    },
  };
}

export const chainsOfFile = async (file: string) => (await collect(readCorpus(file))).flatMap(chainsIn);

import type { Sentence } from '../../src/document/model.ts';
import { sentenceText } from '../../src/document/sentence.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { sum } from '../../src/support/collections.ts';
import { data } from '../../test/support/environment.ts';

export const treebankFile = (name: string): string => data(`treebanks/${name}.conllu.gz`);

export async function readTreebank(file: string): Promise<Sentence[]> {
  const sentences: Sentence[] = [];
  for await (const document of readCorpus(file)) sentences.push(...document.sentences);
  return sentences;
}

export interface WordScores {
  f1: number;
  /** The percentage of proper nouns that come out as exactly one word. */
  exactNames: number;
  /** The percentage of proper nouns with no boundary inside. */
  uncutNames: number;
}

/** Where each word starts and ends, with spaces not counted. */
export function spansOf(forms: readonly string[]): [start: number, end: number][] {
  let end = 0;
  return forms.map((form) => {
    const start = end;
    end += form.replace(/\s/g, '').length;
    return [start, end];
  });
}

/** Scores a way to split raw text against a treebank's words, by the word F1 of the CoNLL 2018 shared task. */
export function scoreWords(sentences: readonly Sentence[], split: (text: string) => string[]): WordScores {
  const counts = sentences.map((sentence) => {
    const found = spansOf(split(sentenceText(sentence)));
    const gold = spansOf(sentence.words.map(({ form }) => form));
    const names = gold.filter((_, word) => sentence.words[word].upos === 'PROPN');
    const exact = (spans: typeof gold): number =>
      spans.filter(([a, b]) => found.some(([c, d]) => a === c && b === d)).length;
    const uncut = names.filter(([a, b]) => found.some(([c, d]) => c <= a && b <= d)).length;
    return { words: gold.length + found.length, right: exact(gold), names: names.length, exact: exact(names), uncut };
  });
  const total = (key: keyof (typeof counts)[number]): number => sum(counts, (count) => count[key]);
  return {
    f1: (200 * total('right')) / total('words'),
    exactNames: (100 * total('exact')) / total('names'),
    uncutNames: (100 * total('uncut')) / total('names'),
  };
}

import type { Sentence } from '../document/model.ts';
import { legalTree } from './legal-tree.ts';
import { lemmatizerOf } from './lemmas.ts';

export interface ParsedWord {
  upos: string;
  feats: string;
  /** The `ord` of the governing word, 0 for the root. */
  parent: number;
  deprel: string;
  /** The distribution over each of `COLUMNS`. */
  tags: readonly Float32Array[];
}

export interface Applying {
  /** Picks the lemmas. */
  language?: string;
  /** The tags that the sentence has are replaced too. Its lemmas always stay. */
  replace?: boolean;
  /** The network's choices stand as they are, with no lemmas. */
  asPredicted?: boolean;
}

/** Fills in a stage's own copy of a sentence. */
export function applyParse(
  sentence: Sentence,
  parsed: readonly ParsedWord[],
  { language, replace = false, asPredicted = false }: Applying = {},
): void {
  const keepsTags = !replace && sentence.words.some(({ upos }) => upos !== 'X' && upos !== '_');
  const predicted = parsed.map((found, at) => {
    const { form, upos, feats } = sentence.words[at];
    const own = { ...found, form, feats: replace || feats === '_' ? found.feats : feats };
    return keepsTags ? { ...own, upos, tags: undefined } : own;
  });
  const lemmatizer = asPredicted ? undefined : lemmatizerOf(language);
  for (const [at, { upos, feats, parent, deprel }] of (asPredicted ? predicted : legalTree(predicted)).entries()) {
    const word = sentence.words[at];
    Object.assign(word, { upos, feats, parent, deprel, deps: word.deps === '_' ? '_' : `${parent}:${deprel}` });
    if (lemmatizer && word.lemma === '_') word.lemma = lemmatizer.lemmaOf(word);
  }
  sentence.syntax = 'predicted';
}

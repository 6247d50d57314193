import type { Node } from '../../document/model.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import { languageOf } from '../../languages/registry.ts';
import { classesOf, isContentWord, isTagged, readingsOf } from '../../languages/word-kind.ts';

export function isCapitalized({ form }: Node): boolean {
  return /\p{Lu}/u.test(form);
}

/** Whether a word opens a sentence or a quotation, where its capital says nothing. */
export function opensSentence(words: readonly Node[], word: Node): boolean {
  return word.ord === 1 || /^(?:[.!?…]+|[-–—:"„“«»‚'(]+)$/.test(words[word.ord - 2].form);
}

export function followsDeterminer(morphology: Morphology, words: readonly Node[], word: Node): boolean {
  const language = languageOf(morphology.language);
  const previous = words[word.ord - 2];
  return (
    previous !== undefined &&
    (classesOf(language, previous).some((name) => ['article', 'determiner', 'contraction'].includes(name)) ||
      readingsOf(language, previous).some(({ kind }) => kind === 'possessive'))
  );
}

/** How likely a target word is to be a noun or a name, from 0 to 1. */
export function nounLikelihood(morphology: Morphology, words: readonly Node[], word: Node): number {
  if (isTagged(word)) return word.upos === 'NOUN' || word.upos === 'PROPN' ? 1 : 0.02;
  if (!/\p{L}/u.test(word.form)) return 0;
  const language = languageOf(morphology.language);
  const hasTellingCapital = isCapitalized(word) && !opensSentence(words, word);
  if (!isContentWord(language, word))
    return hasTellingCapital && morphology.lists(word.form) && word.form.length > 4 ? 0.5 : 0;
  if (hasTellingCapital) return 1;
  const listed = morphology.lists(word.form);
  if (language?.capitalizesNouns && words.some(isCapitalized)) {
    if (!isCapitalized(word)) return 0.01;
    return listed && !/en$/.test(word.form) ? 0.8 : 0.4;
  }
  const byEnding = morphology.kindProbability(word, 'noun');
  if (byEnding !== undefined) return Math.max(byEnding, listed ? 0.7 : 0.03);
  if (followsDeterminer(morphology, words, word)) return listed ? 1 : 0.7;
  return listed ? 0.5 : 0.15;
}

/** From 0 to 1: how much of the longer form the two share from their start, accents and capitals aside. */
export function spellingSimilarity(a: string, b: string): number {
  const plain = (form: string): string =>
    form.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/[kz]/g, 'c').replaceAll('y', 'i');
  const [first, second] = [plain(a), plain(b)];
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  const leastShared = 4;
  return shared >= leastShared || first === second ? shared / Math.max(first.length, second.length) : 0;
}

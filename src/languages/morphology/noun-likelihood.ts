import type { Node } from '../../document/model.ts';
import { languageOf } from '../registry.ts';
import { classesOf, isContentWord, isTagged, readingsOf } from '../word-kind.ts';
import type { Morphology } from './morphology.ts';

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

/** The chance that a word is a noun in each situation, if a lexicon lists it and if none does. */
const NOUN_CHANCES = {
  capitalizedFunctionWord: { listed: 0.5, unlisted: 0 },
  lacksCapital: { listed: 0.01, unlisted: 0.01 },
  firstWord: { listed: 0.8, unlisted: 0.4 },
  whateverTheEnding: { listed: 0.7, unlisted: 0.03 },
  afterDeterminer: { listed: 1, unlisted: 0.7 },
  elsewhere: { listed: 0.5, unlisted: 0.15 },
};
const MISTAGGED = 0.02;
const TAGGER_SHARE = 0.75;
/** A sentence without a capital among this many words was put into lower case. */
const CAPITALS_SAMPLE = 50;
/** Short words such as "Sie" and "Ihr" are in dictionaries as nouns, but hardly ever are. */
const LONGEST_PRONOUN = 4;

/** How likely a target word is to be a noun or a name, from 0 to 1. */
export function nounLikelihood(morphology: Morphology, words: readonly Node[], word: Node): number {
  if (isTagged(word)) return word.upos === 'NOUN' || word.upos === 'PROPN' ? 1 : MISTAGGED;
  if (!/\p{L}/u.test(word.form)) return 0;
  const bySpelling = likelihoodBySpelling(morphology, words, word);
  const predicted = morphology.tagProbability(word, 'UPOS', 'NOUN', 'PROPN') ?? bySpelling;
  return bySpelling + TAGGER_SHARE * (predicted - bySpelling);
}

function likelihoodBySpelling(morphology: Morphology, words: readonly Node[], word: Node): number {
  const language = languageOf(morphology.language);
  const hasTellingCapital = isCapitalized(word) && !opensSentence(words, word);
  const known = morphology.lists(word.form) ? 'listed' : 'unlisted';
  if (!isContentWord(language, word)) {
    return hasTellingCapital && word.form.length > LONGEST_PRONOUN ? NOUN_CHANCES.capitalizedFunctionWord[known] : 0;
  }
  if (hasTellingCapital) return 1;
  if (language?.capitalizesNouns && words.slice(0, CAPITALS_SAMPLE).some(isCapitalized)) {
    if (!isCapitalized(word)) return NOUN_CHANCES.lacksCapital[known];
    return NOUN_CHANCES.firstWord[morphology.grammar.verbalNouns?.test(word.form) ? 'unlisted' : known];
  }
  const byEnding = morphology.kindProbability(word, 'noun');
  if (byEnding !== undefined) return Math.max(byEnding, NOUN_CHANCES.whateverTheEnding[known]);
  return NOUN_CHANCES[followsDeterminer(morphology, words, word) ? 'afterDeterminer' : 'elsewhere'][known];
}

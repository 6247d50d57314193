import { loadCode } from '../folders.ts';
import type { Morphology } from '../morphology/morphology.ts';
import type { PronounGrammar } from './pronoun-grammar.ts';

/** All that is needed to judge the pronouns of a translation. */
export interface TargetLanguage {
  morphology: Morphology;
  grammar: PronounGrammar;
}

export function loadPronounGrammar(code: string): Promise<PronounGrammar | undefined> {
  return loadCode(code, 'pronouns');
}

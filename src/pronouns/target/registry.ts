import { czechPronouns } from './czech.ts';
import { frenchPronouns } from './french.ts';
import { germanPronouns } from './german.ts';
import type { TargetGrammar } from './grammar.ts';

export const TARGET_GRAMMARS: readonly TargetGrammar[] = [czechPronouns, germanPronouns, frenchPronouns];

export function grammarOf(code: string | undefined): TargetGrammar | undefined {
  return TARGET_GRAMMARS.find(({ language }) => language.code === code);
}

import type { Document } from './model.ts';

/** Copies the basic tree into DEPS, in place, for the words that have none. */
export function addEnhancedDependencies({ sentences }: Document): void {
  for (const { words } of sentences) {
    for (const word of words) {
      if (word.deps === '_' && word.parent !== null && word.deprel !== '_') word.deps = `${word.parent}:${word.deprel}`;
    }
  }
}

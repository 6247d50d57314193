import type { LinePair } from '../../align/faulty-lines/features.ts';
import { type Bead, type DocumentPair, wordsIn } from '../../document/alignment.ts';
import type { PronounGrammar } from '../../languages/grammar/pronoun-grammar.ts';
import { hasSimplePast } from '../../pronouns/source/past-tense.ts';
import { sum } from '../../support/collections.ts';

/** Each bead as a line to check. */
export function linePairsOf(
  { source, target, beads }: DocumentPair,
  { pastTense }: PronounGrammar,
  hasTellingLinks: boolean,
): LinePair[] {
  return beads.map((bead) => {
    const [sourceForms, targetForms] = [wordsIn(source, bead.source), wordsIn(target, bead.target)].map((words) =>
      words.map(({ form }) => form),
    );
    const lacksPast = pastTense !== undefined && !targetForms.some((form) => pastTense.test(form.toLowerCase()));
    return {
      source: sourceForms,
      target: targetForms,
      linked: hasTellingLinks ? linkedShare(bead, sourceForms) : undefined,
      losesPast: lacksPast && source.sentences.slice(bead.source.start, bead.source.end).some(hasSimplePast),
    };
  });
}

function linkedShare({ links }: Bead, source: readonly string[]): number {
  const isWord = (form: string): boolean => /\p{L}/u.test(form);
  const byWord = new Map(
    links.filter((link) => isWord(link.source.form)).map((link) => [link.source, link.probability]),
  );
  return sum(byWord.values(), Number) / Math.max(source.filter(isWord).length, 1);
}

import type { DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { marksAnimacy } from '../languages/grammar/animacy.ts';
import type { Agreement } from '../languages/morphology/inflection.ts';
import type { Morphology } from '../languages/morphology/morphology.ts';
import { type BeadView, beadViews } from './chain/bead-view.ts';
import { type Referent, referentFinder, statedAgreement } from './chain/referent.ts';
import { findPronouns, type SourcePronoun } from './source/pronouns.ts';

/** A pronoun with what the translation of its antecedent asks of it. */
export interface Annotation {
  pronoun: SourcePronoun;
  /** One for each of the pronoun's antecedents. */
  referents: readonly Referent[];
  /** One for each of its possible nouns. */
  possibleReferents: readonly Referent[];
  /** Absent where the antecedent's head, its translation or that word's gender is unknown. */
  agreement?: Agreement;
  /** The agreement as the paper writes it: `fem.sg`, `mascan.pl`. */
  tag?: string;
}

/** Annotates the coreferential ones of `pronouns`, which may be any of those that `findPronouns` gives. */
export function annotatePronouns(
  pair: DocumentPair,
  morphology: Morphology,
  pronouns: readonly SourcePronoun[] = findPronouns(pair.source),
): Annotation[] {
  return annotateEach(
    pronouns.filter(({ entity }) => entity),
    beadViews(pair),
    morphology,
  );
}

export function annotateEach(
  pronouns: readonly SourcePronoun[],
  viewOf: (word: Node) => BeadView,
  morphology: Morphology,
): Annotation[] {
  const referentOf = referentFinder(viewOf, morphology);
  return pronouns.map((pronoun) => {
    const referents = pronoun.antecedents.map((noun) => referentOf(noun, pronoun.reading));
    const possibleReferents = pronoun.possible.nouns.map(({ antecedent }) => referentOf(antecedent, pronoun.reading));
    const agreement = statedAgreement(referents[0]);
    return {
      pronoun,
      referents,
      possibleReferents,
      agreement,
      tag: agreement && tagOf(agreement, morphology.language),
    };
  });
}

export function tagOf({ gender, number }: Agreement, language: string): string {
  const masculine = marksAnimacy(language) ? ['mascan', 'mascin'] : ['masc', 'masc'];
  const names = { masculine: masculine[0], inanimate: masculine[1], feminine: 'fem', neuter: 'neut' };
  return `${names[gender]}.${number === 'plural' ? 'pl' : 'sg'}`;
}

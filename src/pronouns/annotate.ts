import type { DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { marksAnimacy } from '../languages/grammar/animacy.ts';
import type { Pronoun } from '../languages/language.ts';
import type { Agreement } from '../languages/morphology/inflection.ts';
import type { Morphology } from '../languages/morphology/morphology.ts';
import { type BeadView, beadViews } from './chain/bead-view.ts';
import { type Referent, referentOf, statedAgreement } from './chain/referent.ts';
import type { Antecedent } from './source/antecedents.ts';
import { findPronouns, type SourcePronoun } from './source/pronouns.ts';

/** A coreferential pronoun with what the translation of its antecedent asks of it. */
export interface Annotation {
  pronoun: SourcePronoun;
  /** One for each of the pronoun's antecedents. */
  referents: readonly Referent[];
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
  viewOf: (word: Node) => BeadView = beadViews(pair),
): Annotation[] {
  // The pronouns of a chain mostly share their antecedents.
  const known = new Map<string, Referent>();
  const referentFor = (noun: Antecedent, reading: Pronoun): Referent => {
    const key = `${noun.heads.map(({ sentence, ord }) => `${sentence}:${ord}`)} ${reading.genders} ${reading.number}`;
    const referent = known.get(key) ?? referentOf(noun, reading, viewOf, morphology);
    known.set(key, referent);
    return referent;
  };
  return pronouns
    .filter(({ entity }) => entity)
    .map((pronoun) => {
      const referents = pronoun.antecedents.map((noun) => referentFor(noun, pronoun.reading));
      const agreement =
        referents.length > 0 && referents[0].words.length > 0 ? statedAgreement(referents[0]) : undefined;
      return { pronoun, referents, agreement, tag: agreement && tagOf(agreement, morphology.language) };
    });
}

function tagOf({ gender, number }: Agreement, language: string): string {
  const masculine = marksAnimacy(language) ? ['mascan', 'mascin'] : ['masc', 'masc'];
  const names = { masculine: masculine[0], inanimate: masculine[1], feminine: 'fem', neuter: 'neut' };
  return `${names[gender]}.${number === 'plural' ? 'pl' : 'sg'}`;
}

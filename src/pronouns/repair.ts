import type { DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { type Agreement, sameAgreement, weightOf } from '../languages/morphology/inflection.ts';
import type { Morphology } from '../languages/morphology/morphology.ts';
import { nounLikelihood } from './chain/nouns.ts';
import { sexOf } from './chain/referent.ts';
import type { Judgement } from './judge.ts';
import { impliedSubjects, predicateAt, rewritePredicate } from './target/czech-clause.ts';
import { allows, OBSTACLES, type Rewrite, type Spot } from './target/grammar.ts';
import { grammarOf } from './target/registry.ts';

/** What to do about one pronoun that disagrees. */
export interface Repair {
  judgement: Judgement;
  /** The new form of each target word that changes, with the old one's capitals. Empty if nothing does. */
  forms: ReadonlyMap<Node, string>;
  /** Why nothing changes. */
  obstacle?: string;
}

/** A word is changed only at these probabilities that it is wrong, and that its replacement is right. */
const SURE = { wrong: 0.8, right: 0.7, counterpart: 0.1 };
/** How many target words before a pronoun are searched for another noun that it may stand for. */
const RIVAL_REACH = 60;

/** `automatic` says that a resolver chose the antecedents, so that a disagreement may well be its mistake. */
export function repairPronouns(
  pair: DocumentPair,
  morphology: Morphology,
  judgements: readonly Judgement[],
  automatic = false,
): Repair[] {
  const changed = new Set<Node>();
  return judgements
    .filter(({ verdict }) => verdict === 'disagrees')
    .map((judgement) => {
      const doubt = automatic && hasRival(pair, morphology, judgement) ? 'it may stand for another noun' : undefined;
      const rewrite = doubt ? { obstacle: doubt } : rewriteOf(judgement, morphology);
      if ('obstacle' in rewrite) return { judgement, forms: new Map(), obstacle: rewrite.obstacle };
      const forms = [...rewrite.forms]
        .map(([word, form]): [Node, string] => [word, withCapitalsOf(word.form, form)])
        .filter(([word, form]) => form !== word.form);
      if (forms.length === 0 || forms.some(([word]) => changed.has(word))) {
        return { judgement, forms: new Map(), obstacle: OBSTACLES.wording };
      }
      for (const [word] of forms) changed.add(word);
      return { judgement, forms: new Map(forms) };
    });
}

function rewriteOf(judgement: Judgement, morphology: Morphology): Rewrite {
  const { counterpart, verb, pronoun, disagreement } = judgement;
  if (counterpart?.readings[0].kind.startsWith('reflexive') && !counterpart.readings[0].number)
    return { obstacle: OBSTACLES.wording };
  const wanted = wantedAgreement(judgement);
  if (!wanted || disagreement < SURE.wrong) return { obstacle: "the antecedent's gender and number are not certain" };
  if (verb) return rewritePredicate(verb, wanted);
  const grammar = grammarOf(morphology.language);
  if (!grammar || !counterpart || counterpart.score < SURE.counterpart) {
    return { obstacle: 'it is not certain which word translates the pronoun' };
  }
  return grammar.rewrite(counterpart.spot, counterpart.readings[0], pronoun.role, wanted);
}

function wantedAgreement({ agreement, referents, pronoun }: Judgement): Agreement | undefined {
  if (!agreement) return undefined;
  const sex = sexOf(pronoun.reading);
  if (sex) return { gender: sex, number: 'singular' };
  // Animacy shows only in the plural.
  const isSame = (cell: Agreement): boolean =>
    sameAgreement(cell, agreement) ||
    (cell.number === 'singular' &&
      agreement.number === 'singular' &&
      [cell, agreement].every(({ gender }) => gender === 'masculine' || gender === 'inanimate'));
  return weightOf(referents[0].weights, isSame) >= SURE.right ? agreement : undefined;
}

/** Whether the pronoun as it is written agrees with some other noun shortly before it. */
function hasRival({ target }: DocumentPair, morphology: Morphology, { counterpart, verb }: Judgement): boolean {
  const { word } = (counterpart?.spot ?? verb) as Spot;
  const readings = counterpart?.readings ?? impliedSubjects(predicateAt(verb as Spot));
  // A neuter pronoun may stand for a whole statement.
  if (readings.every(({ genders }) => genders?.length === 1 && genders[0] === 'neuter')) return true;
  const recent = target.sentences.slice(Math.max(word.sentence - 2, 0), word.sentence).flatMap(({ words }) => words);
  const before = [...recent, ...target.sentences[word.sentence].words.slice(0, word.ord - 1)].slice(-RIVAL_REACH);
  return before.some((noun) => {
    const { words } = target.sentences[noun.sentence];
    if (nounLikelihood(morphology, words, noun) < 0.5) return false;
    const { weights } = morphology.analyze(words, noun.ord - 1);
    return weightOf(weights, (cell) => readings.some((reading) => allows(reading, cell))) > 0.5;
  });
}

function withCapitalsOf(model: string, form: string): string {
  if (/\p{Lu}.*\p{Lu}/u.test(model)) return form.toUpperCase();
  return /^\p{Lu}/u.test(model) ? form.charAt(0).toUpperCase() + form.slice(1) : form;
}

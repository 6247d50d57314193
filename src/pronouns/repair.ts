import type { DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import type { PronounGrammar } from '../languages/grammar/pronoun-grammar.ts';
import { OBSTACLES, type Rewrite } from '../languages/grammar/pronoun-grammar.ts';
import type { TargetLanguage } from '../languages/grammar/target-language.ts';
import { type Agreement, sameAgreement, weightOf } from '../languages/morphology/inflection.ts';
import type { Morphology } from '../languages/morphology/morphology.ts';
import { sexOf } from './chain/referent.ts';
import { hasRival } from './chain/rivals.ts';
import type { Judgement } from './judge.ts';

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

/** `automatic` says that a resolver chose the antecedents, so that a disagreement may well be its mistake. */
export function repairPronouns(
  pair: DocumentPair,
  { morphology, grammar }: TargetLanguage,
  judgements: readonly Judgement[],
  automatic = false,
): Repair[] {
  const changed = new Set<Node>();
  return judgements
    .filter(({ verdict }) => verdict === 'disagrees')
    .map((judgement) => {
      const doubt =
        automatic && mayStandForAnother(pair, morphology, judgement) ? 'it may stand for another noun' : undefined;
      const rewrite = doubt ? { obstacle: doubt } : rewriteOf(judgement, grammar);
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

function rewriteOf(judgement: Judgement, grammar: PronounGrammar): Rewrite {
  const { counterpart, verb, pronoun, disagreement } = judgement;
  if (counterpart?.readings[0].kind.startsWith('reflexive') && !counterpart.readings[0].number)
    return { obstacle: OBSTACLES.wording };
  const wanted = wantedAgreement(judgement);
  if (!wanted || disagreement < SURE.wrong) return { obstacle: "the antecedent's gender and number are not certain" };
  if (verb && grammar.droppedSubjects) return grammar.droppedSubjects.rewrite(verb, wanted);
  if (!counterpart || counterpart.score < SURE.counterpart) {
    return { obstacle: 'it is not certain which word translates the pronoun' };
  }
  return grammar.rewrite(counterpart.token, counterpart.readings[0], pronoun.role, wanted);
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

function mayStandForAnother(
  { target }: DocumentPair,
  morphology: Morphology,
  { counterpart, verb, shown: readings }: Judgement,
): boolean {
  const token = counterpart?.token ?? verb;
  if (!token) return false;
  // A neuter pronoun may stand for a whole statement.
  const isNeuter = readings.every(({ genders }) => genders?.length === 1 && genders[0] === 'neuter');
  return isNeuter || hasRival(target, token.word, readings, morphology);
}

function withCapitalsOf(model: string, form: string): string {
  if (/\p{Lu}.*\p{Lu}/u.test(model)) return form.toUpperCase();
  return /^\p{Lu}/u.test(model) ? form.charAt(0).toUpperCase() + form.slice(1) : form;
}

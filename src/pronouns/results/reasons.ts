import type { LineFault } from '../../align/faulty-lines/faults.ts';
import type { Node } from '../../document/model.ts';
import type { Features } from '../../languages/grammar/pronoun-grammar.ts';
import type { Gender } from '../../languages/language.ts';
import type { Agreement } from '../../languages/morphology/inflection.ts';
import { fitWithNoun } from '../chain/expectation.ts';
import { sexOf, statedAgreement } from '../chain/referent.ts';
import { hasRival } from '../chain/rivals.ts';
import type { Judgement } from '../judge.ts';
import type { Assessment } from '../probability/assess.ts';
import type { Context } from '../probability/evidence.ts';
import { fitWithNothing } from '../probability/hypotheses.ts';
import { nounOfOtherSex } from '../repair.ts';

/** From this `errorProbability` on, a pronoun is told what speaks against it, and is given a suggestion. */
export const SUSPICIOUS = 0.1;

const GENDER_NAMES: Record<Gender, string> = {
  masculine: 'masculine',
  inanimate: 'masculine inanimate',
  feminine: 'feminine',
  neuter: 'neuter',
};

function quoted(...words: readonly Node[]): string {
  return `"${words.map(({ form }) => form).join(' and ')}"`;
}

function describe({ gender, number }: Agreement): string {
  return `${GENDER_NAMES[gender]} ${number}`;
}

function describeShown(shown: readonly Features[]): string {
  const inNumber = (number: Agreement['number']): string[] => {
    const readings = shown.filter((reading) => (reading.number ?? number) === number);
    const genders = new Set(readings.flatMap(({ genders = [] }) => genders.map((gender) => GENDER_NAMES[gender])));
    if (genders.has('masculine')) genders.delete(GENDER_NAMES.inanimate);
    return readings.length > 0 ? [`${genders.size < 3 ? [...genders].join(' or ') : ''} ${number}`.trim()] : [];
  };
  return [...inNumber('singular'), ...inNumber('plural')].join(' or ');
}

export function reasonOfFault(fault: LineFault): string {
  return `Not checked, since the line's translation is ${fault}.`;
}

/** Why a pronoun got its probability, in a sentence. */
export function reasonOf(assessment: Assessment, context: Context, isFlagged: boolean): string {
  const { judgement, errorProbability } = assessment;
  const token = judgement.counterpart?.token ?? judgement.verb;
  if (token && (isFlagged || errorProbability >= SUSPICIOUS)) return objection(assessment, token.word, context);
  return approval(judgement);
}

function approval({ pronoun, verdict, counterpart, referents, agreement }: Judgement): string {
  const english = quoted(pronoun.word);
  if (!counterpart) {
    if (verdict === 'dropped') return `${english} is left out, as the grammar allows.`;
    return verdict === 'other' ? `${english} is put in other words.` : `No word was found that translates ${english}.`;
  }
  const written = quoted(counterpart.token.word);
  if (verdict === 'other') return `${written} can stand for any noun here.`;
  if (verdict !== 'agrees') return `Little speaks against ${written} for ${english}.`;
  if (!agreement || sexOf(pronoun.reading)) return `${written} suits ${english}.`;
  return `${written} can stand for ${quoted(...referents[0].words)} (${describe(agreement)}).`;
}

function objection(assessment: Assessment, word: Node, context: Context): string {
  const { judgement, hypotheses, suspect, wanted } = assessment;
  const { pronoun, shown, clashingVerb } = judgement;
  const [english, written] = [quoted(pronoun.word), quoted(word)];
  if (suspect === 'binding') return `${written} points to the subject of its clause, and ${english} does not.`;
  const fact = `${written} is ${describeShown(shown)}`;
  const sex = sexOf(pronoun.reading);
  if (sex && suspect === 'agreement') {
    const noun = nounOfOtherSex(assessment);
    return `${english} is ${sex === 'feminine' ? 'female' : 'male'}, but ${fact}${noun ? `; ${quoted(noun)} is wrong too` : ''}.`;
  }
  if (clashingVerb) return `${fact}, but its verb ${quoted(clashingVerb.word)} is not.`;
  const objecting = hypotheses.nouns.find(
    ({ antecedent, referent }) => fitWithNoun(pronoun, antecedent, referent, shown).disagrees > 0.5,
  );
  const agreement = statedAgreement(objecting?.referent);
  const againstNothing = hypotheses.nothing * fitWithNothing(shown, context.grammar.unmarked).disagrees;
  if (objecting && agreement && objecting.probability >= Math.max(againstNothing, SUSPICIOUS)) {
    const stands = objecting.probability > 0.5 ? 'stands' : 'may stand';
    const noun = `${quoted(...objecting.antecedent.heads)}, translated as ${quoted(...objecting.referent.words)} (${describe(agreement)})`;
    return `${english} ${stands} for ${noun}, but ${fact}.`;
  }
  if (againstNothing > 0.5) return `${english} seems to stand for no noun, but ${fact}.`;
  const needsNoun = fitWithNothing(shown, context.grammar.unmarked).disagrees > 0;
  if (needsNoun && !hasRival(context.pair.target, word, shown, context.morphology))
    return `${fact}, and no noun shortly before it is.`;
  const [{ agreement: likeliest }] = wanted;
  const differsInNumber = shown.every(({ number }) => number !== undefined && number !== likeliest.number);
  return `${fact}, but the words around it suggest the ${differsInNumber ? likeliest.number : describe(likeliest)}.`;
}

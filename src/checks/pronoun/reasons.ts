import type { Node } from '../../document/model.ts';
import type { Features } from '../../languages/grammar/pronoun-grammar.ts';
import type { Gender } from '../../languages/language.ts';
import type { Agreement } from '../../languages/morphology/inflection.ts';
import { sexOf, statedAgreement } from '../../pronouns/chain/referent.ts';
import { hasRival } from '../../pronouns/chain/rivals.ts';
import type { Verdict } from '../../pronouns/results/counts.ts';
import type { Evidence } from './evidence.ts';
import { fitWithNothing } from './hypotheses.ts';
import type { Judgement } from './judge.ts';
import { nounOfOtherSex } from './repair.ts';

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

/** Why a pronoun got its probability, in a sentence. */
export function reasonOf(judgement: Judgement, evidence: Evidence, verdict: Verdict): string {
  const { carrier, errorProbability, fault } = judgement;
  if (fault) return `Not checked, since the line's translation is ${fault}.`;
  const isSuspicious = verdict === 'disagrees' || errorProbability >= SUSPICIOUS;
  return carrier && isSuspicious ? objectionTo(judgement, carrier, evidence) : approval(judgement, verdict);
}

function approval({ pronoun, counterpart, referents, agreement }: Judgement, verdict: Verdict): string {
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

/** What speaks against the word that carries the gender. */
export function objectionTo(judgement: Judgement, word: Node, evidence: Evidence): string {
  const { pronoun, shown, clashingVerb, counterpart, hypotheses, suspect, wanted, objecting } = judgement;
  const [english, written] = [quoted(pronoun.word), quoted(word)];
  if (suspect === 'binding') return `${written} points to the subject of its clause, and ${english} does not.`;
  const fact = `${written} is ${describeShown(shown)}`;
  const sex = sexOf(pronoun.reading);
  if (sex && suspect === 'agreement') {
    const noun = nounOfOtherSex(judgement);
    return `${english} is ${sex === 'feminine' ? 'female' : 'male'}, but ${fact}${noun ? `; ${quoted(noun)} is wrong too` : ''}.`;
  }
  if (clashingVerb && counterpart) {
    const predicate = evidence.grammar.droppedSubjects?.carrierOf(clashingVerb) ?? clashingVerb.word;
    return `${quoted(counterpart.token.word)} is ${describeShown(shown)}, but ${quoted(predicate)} is not.`;
  }
  const agreement = statedAgreement(objecting?.referent);
  const againstNothing = hypotheses.nothing * fitWithNothing(shown, evidence.grammar.unmarked).disagrees;
  if (objecting && agreement) {
    const stands = objecting.probability > 0.5 ? 'stands' : 'may stand';
    const noun = `${quoted(...objecting.antecedent.heads)}, translated as ${quoted(...objecting.referent.words)} (${describe(agreement)})`;
    return `${english} ${stands} for ${noun}, but ${fact}.`;
  }
  if (againstNothing > 0.5) return `${english} seems to stand for no noun, but ${fact}.`;
  const needsNoun = fitWithNothing(shown, evidence.grammar.unmarked).disagrees > 0;
  if (needsNoun && !hasRival(evidence.target, word, shown, evidence.morphology))
    return `${fact}, and no noun shortly before it is.`;
  const [{ agreement: likeliest }] = wanted;
  const differsInNumber = shown.every(({ number }) => number !== undefined && number !== likeliest.number);
  return `${fact}, but the words around it suggest the ${differsInNumber ? likeliest.number : describe(likeliest)}.`;
}

import { permits } from '../../languages/grammar/pronoun-grammar.ts';
import { AGREEMENTS } from '../../languages/morphology/inflection.ts';
import { sexOf } from '../../pronouns/chain/referent.ts';
import { type FailureCause, isAcceptable, type PronounTally, type Verdict } from '../../pronouns/results/counts.ts';
import { DEFAULT_THRESHOLD } from '../finding.ts';
import { type Judgement, verdictOf } from './judge.ts';

/** Adds the pronouns of a document. The paper's counts do not move with the threshold. */
export function addToTally(
  { counts, verdicts, causes }: PronounTally,
  judgements: readonly Judgement[],
  threshold: number,
): void {
  counts.pronouns += judgements.length;
  for (const judgement of judgements.filter(({ pronoun }) => pronoun.entity)) {
    const { tag, translation, counterpart } = judgement;
    counts.coreferential++;
    if (tag) counts.annotated++;
    if (translation.length > 0) counts.aligned++;
    if (counterpart) counts.translatedAsPronoun++;
    if (isValid(judgement)) counts.valid++;
    if (verdictOf(judgement, DEFAULT_THRESHOLD) === 'agrees') counts.agreeing++;
    const verdict = verdictOf(judgement, threshold);
    verdicts[verdict]++;
    const cause = causeOf(judgement, verdict);
    if (cause) causes[cause]++;
  }
}

/** Whether it became a pronoun of a valid kind that agrees, or has the English one's number, and its sex if it states one. */
function isValid(judgement: Judgement): boolean {
  const { outcome, counterpart, shown, isBound, pronoun } = judgement;
  if (outcome !== 'pronoun' || isBound === false) return false;
  const sex = sexOf(pronoun.reading);
  const possible = AGREEMENTS.filter(
    ({ gender, number }) => number === pronoun.reading.number && (!sex || gender === sex),
  );
  const suitsEnglish = possible.some((agreement) => permits(shown, agreement));
  return suitsEnglish || counterpart?.readings[0].neutral || verdictOf(judgement, DEFAULT_THRESHOLD) === 'agrees';
}

export function causeOf(judgement: Judgement, verdict: Verdict): FailureCause | undefined {
  const { referents, agreement, counterpart, translation, verb, fault } = judgement;
  if (fault) return 'faultyLine';
  if (isAcceptable(verdict)) return undefined;
  if (verdict === 'disagrees') return 'wrongForm';
  if (verdict === 'other') return translation.length > 0 || verb ? 'rephrased' : 'pronounUnaligned';
  if (referents.length === 0) return 'noHead';
  if (referents[0].words.length === 0) return 'headUnaligned';
  return agreement && (!counterpart || counterpart.contested) ? 'pronounUnaligned' : 'nounUnknown';
}

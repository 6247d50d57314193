import { placeOf } from '../../corpus/edits.ts';
import type { DocumentPair } from '../../document/alignment.ts';
import type { Document, Node } from '../../document/model.ts';
import { tagOf } from '../annotate.ts';
import { beadAt } from '../chain/bead-view.ts';
import { fitWithNoun } from '../chain/expectation.ts';
import { sexOf, statedAgreement } from '../chain/referent.ts';
import { type Finding, isFlagged, rounded, verdictOf } from '../findings.ts';
import type { Judgement } from '../judge.ts';
import type { Context } from '../probability/evidence.ts';
import { fitWithNothing } from '../probability/hypotheses.ts';
import { excerptsOf, type MarkedWord, type MarkRole } from './excerpts.ts';
import type { PronounItem, PronounType, Rival } from './items.ts';
import { reasonOf, reasonOfFault, SUSPICIOUS } from './reasons.ts';
import { spanOf } from './spans.ts';
import { causeOf } from './tallying.ts';

const RIVALS = { most: 4, leastProbability: 0.03 };

function textOf(words: readonly Node[], separator = ' '): string {
  return words.map(({ form }) => form).join(separator);
}

function isSuspicious(finding: Finding, threshold: number): boolean {
  return isFlagged(finding, Math.min(threshold, SUSPICIOUS));
}

export function itemOf(finding: Finding, context: Context, threshold: number): PronounItem {
  const { source, target, beads } = context.pair;
  const { judgement, errorProbability, fault, suspect } = finding;
  const { pronoun, referents, translation, counterpart, verb, gap } = judgement;
  const { word } = pronoun;
  const verdict = verdictOf(finding, threshold);
  const judged = ((suspect === 'verb' ? judgement.clashingVerb : undefined) ?? counterpart?.token ?? verb)?.word;
  const located = judged ?? gap;
  const firstSentence = target.sentences[beadAt(beads, word.sentence).target.start] ?? target.sentences.at(-1);
  return {
    id: `d${source.index + 1}s${word.sentence + 1}w${word.ord}`,
    document: source.id || target.id,
    line: located ? placeOf(target, located).line : (firstSentence?.line ?? 1),
    pronoun: word.form,
    type: pronoun.reading.kind as PronounType,
    coreferential: pronoun.entity !== undefined,
    antecedent: textOf(pronoun.antecedents[0]?.heads ?? [], ' and '),
    antecedentTranslation: textOf(referents[0]?.words ?? []),
    annotation: judgement.tag ?? '',
    translation: judgement.verdict === 'dropped' ? '' : textOf(translation),
    translatedAsPronoun: counterpart !== undefined,
    verb: verb?.word.form,
    verdict,
    cause: causeOf(finding, verdict),
    errorProbability,
    reason: fault ? reasonOfFault(fault) : reasonOf(finding, context, verdict === 'disagrees'),
    rivals: rivalsOf(finding, context),
    span: judged && spanOf(target, judged),
    ...(isSuspicious(finding, threshold) && suspicionOf(finding, target, threshold)),
    lineFault: fault,
    context: contextOf(judgement, context.pair),
  };
}

function suspicionOf(
  finding: Finding,
  target: Document,
  threshold: number,
): Pick<PronounItem, 'category' | 'suggestion' | 'obstacle'> {
  const { forms, probability, obstacle } = finding.repair;
  const words = [...forms].map(([word, to]) => {
    const { line, start } = spanOf(target, word);
    return { from: word.form, to, line, start };
  });
  const automatic = obstacle === undefined && isFlagged(finding, threshold);
  const changesSex = sexOf(finding.judgement.pronoun.reading) && finding.suspect === 'agreement';
  return {
    category: changesSex ? 'Accuracy/Mistranslation' : 'Fluency/Grammar',
    suggestion: words.length > 0 ? { words, probability: rounded(probability), automatic } : undefined,
    obstacle,
  };
}

function rivalsOf({ judgement, hypotheses }: Finding, { morphology, grammar }: Context): Rival[] {
  const { pronoun, shown } = judgement;
  const nouns = hypotheses.nouns.map(({ antecedent, referent, probability }) => {
    const agreement = statedAgreement(referent);
    return {
      antecedent: textOf(antecedent.heads, ' and '),
      translation: textOf(referent.words),
      annotation: agreement ? tagOf(agreement, morphology.language) : '',
      probability: rounded(probability),
      agrees: shown.length === 0 || fitWithNoun(pronoun, antecedent, referent, shown).disagrees < 0.5,
    };
  });
  const agrees = shown.length === 0 || fitWithNothing(shown, grammar.unmarked).agrees > 0;
  return [
    ...nouns,
    { antecedent: '', translation: '', annotation: '', probability: rounded(hypotheses.nothing), agrees },
  ]
    .filter(({ probability }) => probability >= RIVALS.leastProbability)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, RIVALS.most);
}

function marking(words: readonly (Node | undefined)[], role: MarkRole): MarkedWord[] {
  return words.flatMap((word) => (word ? [{ word, role }] : []));
}

function contextOf(judgement: Judgement, { source, target, beads }: DocumentPair): PronounItem['context'] {
  const { pronoun, referents, translation, verb, gap, verdict } = judgement;
  const heads = pronoun.antecedents[0]?.heads ?? [];
  const translating = [pronoun.word, ...heads].flatMap(({ sentence }) => {
    const { start, end } = beadAt(beads, sentence).target;
    return Array.from({ length: end - start }, (_, offset) => start + offset);
  });
  const inSource = [...marking(heads, 'antecedent'), ...marking([pronoun.word], 'pronoun')];
  const inTarget = [
    ...marking([verdict === 'other' ? undefined : gap], 'gap'),
    ...marking(referents[0]?.words ?? [], 'antecedent'),
    ...(gap && verdict !== 'other' ? marking([verb?.word], 'verb') : marking(translation, 'pronoun')),
  ];
  return { source: excerptsOf(source, inSource, []), target: excerptsOf(target, inTarget, translating) };
}

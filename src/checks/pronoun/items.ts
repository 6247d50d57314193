import { editsOf, placeOf } from '../../corpus/edits.ts';
import type { Document, Node } from '../../document/model.ts';
import { placeInSegment } from '../../document/segments.ts';
import { tagOf } from '../../pronouns/annotate.ts';
import { beadAt } from '../../pronouns/chain/bead-view.ts';
import { fitWithNoun } from '../../pronouns/chain/expectation.ts';
import { sexOf, statedAgreement } from '../../pronouns/chain/referent.ts';
import { excerptsOf, type MarkedWord, type MarkRole } from '../../pronouns/results/excerpts.ts';
import type { PronounItem, PronounType, Rival } from '../../pronouns/results/items.ts';
import { spanOf } from '../../pronouns/results/spans.ts';
import { maxBy } from '../../support/collections.ts';
import { rounded } from '../finding.ts';
import type { Evidence } from './evidence.ts';
import { fitWithNothing } from './hypotheses.ts';
import { isFlagged, type Judgement, verdictOf } from './judge.ts';
import { reasonOf, SUSPICIOUS } from './reasons.ts';
import type { Repair } from './repair.ts';
import { causeOf } from './tallying.ts';

const RIVALS = { most: 4, leastProbability: 0.03 };

function textOf(words: readonly Node[], separator = ' '): string {
  return words.map(({ form }) => form).join(separator);
}

function isSuspicious(judgement: Judgement, threshold: number): boolean {
  return isFlagged(judgement, Math.min(threshold, SUSPICIOUS));
}

type ShownNoun = Partial<Pick<NonNullable<Judgement['objecting']>, 'antecedent' | 'referent'>>;

/** The noun that the reason names, or else the nearest of the chain. */
function nounShown(judgement: Judgement, threshold: number): ShownNoun {
  const { objecting, pronoun, referents } = judgement;
  const isNamed = objecting && isSuspicious(judgement, threshold) && !sexOf(pronoun.reading);
  return isNamed ? objecting : { antecedent: pronoun.antecedents[0], referent: referents[0] };
}

export function itemOf(judgement: Judgement, repair: Repair, evidence: Evidence, threshold: number): PronounItem {
  const { source, target, beads } = evidence;
  const { pronoun, translation, counterpart, verb, gap, errorProbability, fault, carrier: judged } = judgement;
  const noun = nounShown(judgement, threshold);
  const agreement = statedAgreement(noun.referent);
  const { word } = pronoun;
  const verdict = verdictOf(judgement, threshold);
  // Stored judgements and decisions name a pronoun so, however its line is split into sentences.
  const { segment, ord } = placeInSegment(source, word);
  const located = judged ?? gap;
  const firstSentence = target.sentences[beadAt(beads, word.sentence).target.start] ?? target.sentences.at(-1);
  return {
    id: `d${source.index + 1}s${segment}w${ord}`,
    document: source.id || target.id,
    line: located ? placeOf(target, located).line : (firstSentence?.line ?? 1),
    pronoun: word.form,
    type: pronoun.reading.kind as PronounType,
    coreferential: pronoun.entity !== undefined,
    antecedent: textOf(noun.antecedent?.heads ?? [], ' and '),
    antecedentTranslation: textOf(noun.referent?.words ?? []),
    annotation: agreement ? tagOf(agreement, evidence.morphology.language) : '',
    translation: judgement.outcome === 'dropped' && verdict !== 'disagrees' ? '' : textOf(translation),
    translatedAsPronoun: counterpart !== undefined,
    verb: verb?.word.form,
    verdict,
    cause: causeOf(judgement, verdict),
    errorProbability,
    reason: reasonOf(judgement, evidence, verdict),
    rivals: rivalsOf(judgement, evidence),
    span: judged && spanOf(target, judged),
    ...(isSuspicious(judgement, threshold) && suspicionOf(judgement, repair, target, threshold)),
    lineFault: fault,
    context: contextOf(judgement, noun, evidence),
  };
}

function suspicionOf(
  judgement: Judgement,
  { forms, probability, obstacle }: Repair,
  target: Document,
  threshold: number,
): Pick<PronounItem, 'category' | 'suggestion' | 'obstacle'> {
  // A word of a multiword token changes the whole token: "zum" becomes "zur".
  const words = editsOf(target, forms).map(({ line, start, text, to }) => {
    const inToken = (word: Node, place = placeOf(target, word)): boolean =>
      place.line === line && place.start >= start && place.start < start + text.length;
    const word = [...forms.keys()].find((one) => inToken(one)) as Node;
    return { from: text, to, line, start: spanOf(target, word).start - (placeOf(target, word).start - start) };
  });
  const automatic = obstacle === undefined && isFlagged(judgement, threshold);
  const changesSex = sexOf(judgement.pronoun.reading) && judgement.suspect === 'agreement';
  return {
    category: changesSex ? 'Accuracy/Mistranslation' : 'Fluency/Grammar',
    suggestion: words.length > 0 ? { words, probability: rounded(probability), automatic } : undefined,
    obstacle,
  };
}

function rivalsOf({ pronoun, shown, hypotheses }: Judgement, { morphology, grammar }: Evidence): Rival[] {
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

function contextOf(
  judgement: Judgement,
  noun: ShownNoun,
  { source, target, viewOf }: Evidence,
): PronounItem['context'] {
  const { pronoun, translation, verb, gap, outcome } = judgement;
  const heads = noun.antecedent?.heads ?? [];
  // Of a line's many sentences, only the one where the word's translation should stand.
  const translating = [pronoun.word, ...heads].flatMap((word) => {
    const view = viewOf(word);
    const { start, end } = view.bead.target;
    const [nearest] = maxBy(view.surroundings(word), ([, closeness]) => closeness) ?? [];
    return nearest?.sentence ?? (end > start ? start : []);
  });
  const inSource = [...marking(heads, 'antecedent'), ...marking([pronoun.word], 'pronoun')];
  const inTarget = [
    ...marking([outcome === 'other' ? undefined : gap], 'gap'),
    ...marking(noun.referent?.words ?? [], 'antecedent'),
    ...(gap && outcome !== 'other' ? marking([verb?.word], 'verb') : marking(translation, 'pronoun')),
  ];
  return { source: excerptsOf(source, inSource, []), target: excerptsOf(target, inTarget, translating) };
}

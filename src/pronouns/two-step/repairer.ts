import { setImmediate } from 'node:timers/promises';
import type { TargetLanguage } from '../../languages/grammar/target-language.ts';
import { languageOf, pronounReadings } from '../../languages/registry.ts';
import { groupBy, sum } from '../../support/collections.ts';
import type { BestTranslation, Feature, PhraseOption } from '../../translate/translation.ts';
import type { ListOptions, SystemTranslator } from '../../translate/translator.ts';
import { fitOf } from '../chain/expectation.ts';
import { type Judgement, judgePronouns, type Verdict } from '../judge.ts';
import { assess } from '../probability/assess.ts';
import type { Context } from '../probability/evidence.ts';
import { proposeRepairs } from '../repair.ts';
import type { SourcePronoun } from '../source/pronouns.ts';
import { TracedPair } from './pair.ts';
import { sourceSentences, type TranslatedDocument } from './two-step.ts';

/** In units of the language model's weight, since a model's scores have no fixed scale. Chosen on a dev set. */
const WEIGHTS = { phrase: 1, sentence: 3 };
/** Leaving a pronoun out is right in a pro-drop language, so it is worth nearly as much as agreement. */
const VALUES: Record<Verdict, number> = {
  agrees: 1,
  dropped: 0.5,
  other: 0,
  unknown: 0,
  disagrees: -1,
};

/** Repairs a system's pronouns: by agreement features in its search and on its n-best lists, then by rewriting. */
export class PronounRepairer {
  constructor(
    private readonly translator: SystemTranslator,
    private readonly target: TargetLanguage,
    private readonly list: ListOptions,
  ) {}

  async repair(document: TranslatedDocument): Promise<BestTranslation[]> {
    const { source, tags, automatic } = document;
    const pronouns = document.pronouns.filter(({ entity }) => entity);
    const { target, translator } = this;
    const translations = [...document.translations];
    const pair = new TracedPair(source, translations, target.morphology.language);
    const sentences = sourceSentences([source], tags);
    for (const [index, inSentence] of groupBy(pronouns, ({ word }) => word.sentence)) {
      const judgements = judgePronouns(pair, target, inSentence);
      if (judgements.every(({ verdict }) => verdict === 'agrees')) continue;
      const features = [this.phraseFeature(judgements), this.sentenceFeature(pair, index, inSentence)];
      translations[index] = translator.translateWith(sentences[index], features, [], this.list);
      pair.replace(index, translations[index]);
      await setImmediate();
    }
    const context: Context = { ...target, pair, basis: automatic ? 'rules' : 'given' };
    const assessments = judgePronouns(pair, target, pronouns).map((judgement) => assess(judgement, context));
    for (const { forms } of proposeRepairs(assessments, context).filter(({ obstacle }) => !obstacle)) {
      for (const [{ sentence, ord }, form] of forms) {
        const words = translations[sentence].words.with(ord - 1, form);
        translations[sentence] = { ...translations[sentence], words, text: translator.codec.textOf(words) };
      }
    }
    return translations;
  }

  /** Brings phrases with an agreeing pronoun into the search, where the table limit or the beam would lose them. */
  private phraseFeature(judgements: readonly Judgement[]): Feature {
    const language = languageOf(this.target.morphology.language);
    const byPosition = new Map(judgements.map((judgement) => [judgement.pronoun.word.ord - 1, judgement]));
    const fitOfLink = (link: PhraseOption['links'][number], words: readonly string[]): number => {
      const judgement = byPosition.get(link.source);
      const readings = judgement
        ? pronounReadings(language, words[link.target]).filter(({ person }) => person === 3)
        : [];
      if (!judgement || readings.length === 0) return 0;
      const { agrees, disagrees } = fitOf(judgement, readings);
      return agrees - disagrees;
    };
    return {
      name: 'PhraseAgreement0',
      weight: WEIGHTS.phrase * this.translator.languageModelWeight,
      appliesTo: ({ start, end }) => [...byPosition.keys()].some((position) => position >= start && position < end),
      // A phrase that says a pronoun twice gains no more than one that says it once.
      scorePhrase: ({ links, words }) =>
        Math.min(
          sum(links, (link) => fitOfLink(link, words)),
          1,
        ),
    };
  }

  /** Judges a whole candidate in the document as it stands, so it also sees verbs, reflexives and new antecedents. */
  private sentenceFeature(pair: TracedPair, index: number, pronouns: readonly SourcePronoun[]): Feature {
    return {
      name: 'Agreement0',
      weight: WEIGHTS.sentence * this.translator.languageModelWeight,
      scoreTranslation: (translation) => {
        pair.replace(index, translation);
        return sum(judgePronouns(pair, this.target, pronouns), ({ verdict }) => VALUES[verdict]);
      },
    };
  }
}

import { setImmediate } from 'node:timers/promises';
import type { TargetLanguage } from '../../languages/grammar/target-language.ts';
import { languageOf, pronounReadings } from '../../languages/registry.ts';
import { beadViews } from '../../pronouns/chain/bead-view.ts';
import { fitOf } from '../../pronouns/chain/expectation.ts';
import type { Verdict } from '../../pronouns/results/counts.ts';
import type { SourcePronoun } from '../../pronouns/source/pronouns.ts';
import type { TracedPronoun } from '../../pronouns/trace.ts';
import { TracedPair } from '../../pronouns/two-step/pair.ts';
import { sourceSentences, type TranslatedDocument } from '../../pronouns/two-step/two-step.ts';
import { groupBy, sum } from '../../support/collections.ts';
import type { BestTranslation, Feature, PhraseOption } from '../../translate/translation.ts';
import type { ListOptions, SystemTranslator } from '../../translate/translator.ts';
import type { Basis } from '../examine.ts';
import { DEFAULT_THRESHOLD } from '../finding.ts';
import { type Evidence, withPronouns } from './evidence.ts';
import { judgePronouns, verdictOf } from './judge.ts';
import { proposeRepairs } from './repair.ts';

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

function verdictsOf(evidence: Evidence): Verdict[] {
  return judgePronouns(evidence).map((judgement) => verdictOf(judgement, DEFAULT_THRESHOLD));
}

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
      const evidence = this.evidenceOf(pair, inSentence, 'given');
      if (verdictsOf(evidence).every((verdict) => verdict === 'agrees')) continue;
      const features = [this.phraseFeature(evidence.pronouns), this.sentenceFeature(pair, index, inSentence)];
      translations[index] = translator.translateWith(sentences[index], features, [], this.list);
      pair.replace(index, translations[index]);
      await setImmediate();
    }
    const evidence = this.evidenceOf(pair, pronouns, automatic ? 'rules' : 'given');
    for (const { forms } of proposeRepairs(judgePronouns(evidence), evidence).filter(({ obstacle }) => !obstacle)) {
      for (const [{ sentence, ord }, form] of forms) {
        const words = translations[sentence].words.with(ord - 1, form);
        translations[sentence] = { ...translations[sentence], words, text: translator.codec.textOf(words) };
      }
    }
    return translations;
  }

  /** The search follows the chain that was chosen, as if it were given. No line is taken to be faulty. */
  private evidenceOf(pair: TracedPair, pronouns: readonly SourcePronoun[], basis: Basis): Evidence {
    const { source, target, beads } = pair;
    const views = { viewOf: beadViews(pair), sourcesOf: () => [] };
    return withPronouns({ source, target, beads, ...this.target, ...views, basis, faults: new Map() }, pronouns);
  }

  /** Brings phrases with an agreeing pronoun into the search, where the table limit or the beam would lose them. */
  private phraseFeature(judgements: readonly TracedPronoun[]): Feature {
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
        return sum(verdictsOf(this.evidenceOf(pair, pronouns, 'given')), (verdict) => VALUES[verdict]);
      },
    };
  }
}

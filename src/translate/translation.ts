/** Word positions from `start` up to, but not including, `end`, counted from 0. */
export interface WordRange {
  start: number;
  end: number;
}

export interface Translation {
  text: string;
  /** The words of the input and of `text`, which the positions below count. */
  source: readonly string[];
  words: readonly string[];
  /** In the order of the translation. */
  phrases: readonly { source: WordRange; target: WordRange }[];
  links: readonly { source: number; target: number }[];
  /** Unweighted values by the name of the feature. */
  features: Record<string, number[]>;
  score: number;
}

export interface BestTranslation extends Translation {
  /** The rest of the n-best list, best first. */
  alternatives: readonly Translation[];
}

/** One way to translate the source words in `source`. */
export interface PhraseOption {
  source: WordRange;
  /** As the model has them: in lower case, unless it was trained on tokenized text. */
  words: readonly string[];
  /** `source` is a position in the sentence, and `target` one in `words`. */
  links: readonly { source: number; target: number }[];
}

/** The document so far. */
export interface FeatureContext {
  /** The words of the sentence in hand. */
  source: readonly string[];
  /** The chosen translations of the sentences before it. */
  previous: readonly Translation[];
}

/** A caller's feature function. Its value times its weight adds to a translation's score. */
export interface Feature {
  name: string;
  weight: number;
  /** Is asked about every option before the search, and so steers it. */
  scorePhrase?(option: PhraseOption, context: FeatureContext): number;
  /** Saves time: `scorePhrase` counts as 0 for source words of which this is false. */
  appliesTo?(source: WordRange, context: FeatureContext): boolean;
  /** Is asked about each translation of the n-best list, which is then sorted again. */
  scoreTranslation?(translation: Translation, context: FeatureContext): number;
}

import type { AlignerOptions } from '../../corpus/aligners.ts';
import type { Document } from '../../document/model.ts';
import type { ReadOptions } from '../../formats/corpora/format.ts';
import type { ModelOptions } from '../../pipeline/options.ts';
import type { StepCounts } from '../../pronouns/two-step/two-step.ts';
import type { BestTranslation } from '../../translate/translation.ts';
import type { ListOptions } from '../../translate/translator.ts';
import type { TranslatorOptions } from './translator.ts';

export interface MtTranslateOptions
  extends TranslatorOptions,
    ListOptions,
    ModelOptions,
    Pick<AlignerOptions, 'aligner' | 'alignerModel'> {
  output?: string;
  /** Where to write the n-best lists. Without it, `nbest` writes them in place of the translation. */
  nbestFile?: string;
  /** Where to write phrase and word alignments, as a line of JSON for each sentence. */
  trace?: string;
  /** Stop after the first step of a two-step model. */
  baseline?: boolean;
  /** Make pronouns agree with their antecedents, in the search and after it. */
  mend?: boolean;
  /** Shell commands that translate lines in place of a model: one for both steps, or one for each. */
  engine?: readonly string[];
  /** More parallel text for the aligner that traces an engine. */
  bitextSource?: readonly string[];
  bitextTarget?: readonly string[];
  sourceFormat?: string;
  /** Which text is read, in a file that holds several. */
  sourceText?: string;
  sourceDocs?: string;
  blankLines?: 'sentences' | 'documents';
  lexicon?: readonly string[];
}

export interface MtTranslateResult {
  sentences: number;
  /** Set after two steps. */
  steps?: StepCounts;
  /** Set with `mend`: the sentences that it changed. */
  mended?: number;
  /** Set where pronouns were looked at: whether the input had coreference, or the resolver found it. */
  coreference?: 'given' | 'automatic';
}

/** A way to translate documents. It fills in the result as it goes. */
export interface Method {
  reading: Pick<ReadOptions, 'language' | 'tokenized'>;
  /** How much of the input it must see at once. */
  needs: 'sentences' | 'documents' | 'everything';
  /** A translation for each sentence of the documents, in order. */
  translate(documents: readonly Document[]): Promise<BestTranslation[]>;
  close(): Promise<void>;
}

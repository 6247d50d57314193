import { openParallelText } from '../../corpus/text.ts';
import type { DocumentPair } from '../../document/alignment.ts';
import { nextPair, type TranslatedDocument } from '../../pipeline/examining.ts';
import { countWrongTranslations, withWrongHead } from '../../pronouns/results/gold-errors.ts';
import { findPronouns, type SourcePronoun } from '../../pronouns/source/pronouns.ts';
import type { TracedPronoun } from '../../pronouns/trace.ts';
import { AntecedeError } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import { openTranslations } from '../parallel.ts';
import { LINKING, type PronounOptions } from './setup.ts';

export interface GoldOptions {
  /** The source again, with right antecedents and heads. */
  goldHeads?: string;
  /** Right word links as Pharaoh files: for the translations in order, then for the references. */
  goldAlignment?: readonly string[];
}

/** Compares what was found with gold heads and links, a document at a time. */
export class GoldCheck {
  /** Absent without gold heads. */
  wrongHeads?: number;
  /** For each text that has gold links: antecedents with the right head but the wrong translation. */
  readonly wrongTranslations: number[];

  private constructor(
    private readonly heads: AsyncIterator<DocumentPair> | undefined,
    private readonly links: readonly AsyncIterator<DocumentPair>[],
  ) {
    this.wrongHeads = heads && 0;
    this.wrongTranslations = links.map(() => 0);
  }

  static async open(
    source: string,
    texts: readonly string[],
    options: PronounOptions & GoldOptions,
  ): Promise<GoldCheck> {
    const { goldHeads, goldAlignment = [], sentenceAlignment = [] } = options;
    if (goldAlignment.length > texts.length) {
      const hint = 'give it at most once for each translation and then for each reference, in their order';
      throw new AntecedeError('BAD_CALL', `{ goldAlignment } names ${goldAlignment.length} files`, { hint });
    }
    const reading = { ...options, sourceLang: 'en', saveSentenceAlignment: undefined, reporter: SILENT };
    const ofHeads = {
      ...reading,
      sourceFormat: undefined,
      sourceDocs: undefined,
      sentenceAlignment: sentenceAlignment[0],
    };
    const heads = goldHeads === undefined ? undefined : await openParallelText(goldHeads, texts[0], ofHeads, LINKING);
    const { length } = goldAlignment;
    const ofLinks = {
      alignment: goldAlignment,
      sentenceAlignment: sentenceAlignment.slice(0, length),
      aligner: undefined,
      alignerModel: undefined,
    };
    const linked =
      length > 0 ? await openTranslations(source, texts.slice(0, length), { ...reading, ...ofLinks }, LINKING) : [];
    return new GoldCheck(
      heads?.pairs()[Symbol.asyncIterator](),
      linked.map((corpus) => corpus.pairs()[Symbol.asyncIterator]()),
    );
  }

  /** `traced` has those of each text. */
  async add(
    { pairs: [{ source }], pronouns }: TranslatedDocument,
    traced: readonly (readonly TracedPronoun[])[],
  ): Promise<void> {
    let wrong = new Set<SourcePronoun>();
    if (this.heads) {
      wrong = withWrongHead(pronouns, findPronouns((await nextPair(this.heads, source)).source));
      this.wrongHeads = (this.wrongHeads ?? 0) + wrong.size;
    }
    for (const [text, stream] of this.links.entries()) {
      const withRightHead = traced[text].filter(({ pronoun }) => pronoun.entity && !wrong.has(pronoun));
      this.wrongTranslations[text] += countWrongTranslations(withRightHead, await nextPair(stream, source));
    }
  }

  async close(): Promise<void> {
    for (const stream of [this.heads, ...this.links]) await stream?.return?.();
  }
}

import type { Document, Node } from '../../document/model.ts';
import { segmentsOf } from '../../document/segments.ts';
import { loadPronounGrammar } from '../../languages/grammar/target-language.ts';
import { annotatePronouns } from '../../pronouns/annotate.ts';
import { annotatedForms, markedForms } from '../../pronouns/manual/markup.ts';
import type { CoreferenceOrigin } from '../../pronouns/results/evaluation.ts';
import { tracePronouns } from '../../pronouns/trace.ts';
import { writeOutput } from '../../support/output.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { segmentLine } from '../../text/spacing.ts';
import { checkOutputs } from '../clashes.ts';
import { onlyCorpus, openPronounTexts, type PronounOptions } from './setup.ts';

export interface AnnotateOptions extends PronounOptions {
  output?: string;
  /** Write this text in the markup for human judges, instead of the annotated source. */
  markup?: 'source' | 'translation';
}

export interface AnnotateResult {
  pronouns: number;
  coreferential: number;
  annotated: number;
  coreference: CoreferenceOrigin;
}

/** Writes the source, a sentence a line, with the gender and number of each pronoun's translated antecedent. */
export async function pronounsAnnotate(
  source: string,
  translation: string,
  options: AnnotateOptions = {},
): Promise<AnnotateResult> {
  await checkOutputs('pronouns annotate', { source, translation }, options);
  const { output, markup, reporter = SILENT } = options;
  const texts = await openPronounTexts(source, [translation], options, markup ? 'judge' : 'annotate');
  await onlyCorpus(texts);
  const { documents, morphology, coreference } = texts;
  const grammar = markup && (await loadPronounGrammar(morphology.language));
  const result: AnnotateResult = { pronouns: 0, coreferential: 0, annotated: 0, coreference };

  async function* text(): AsyncGenerator<string> {
    let separator = '';
    for await (const { pairs, pronouns } of documents()) {
      const [pair] = pairs;
      const traced =
        grammar &&
        tracePronouns(
          pair,
          { morphology, grammar },
          pronouns.filter(({ entity }) => entity),
        );
      const annotations = traced ?? annotatePronouns(pair, morphology, pronouns);
      result.pronouns += pronouns.length;
      result.coreferential += annotations.length;
      result.annotated += annotations.filter(({ tag }) => tag).length;
      const forms = traced ? markedForms(traced) : annotatedForms(annotations);
      yield separator + linesOf(markup === 'translation' ? pair.target : pair.source, forms);
      if (options.blankLines === 'documents') separator = '\n';
    }
  }

  if (output === undefined) for await (const _ of text());
  else await writeOutput(output, text());
  reporter.info(`annotated ${result.annotated} of ${counted(result.coreferential, 'coreferential pronoun')}`);
  return result;
}

function linesOf({ sentences }: Document, forms: ReadonlyMap<Node, string>): string {
  return segmentsOf({ sentences })
    .map((segment) => `${segmentLine(segment, forms)}\n`)
    .join('');
}

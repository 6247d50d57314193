import { readText, type TextOptions } from '../corpus/single-text.ts';
import { antecedentsOf, mentionsOf } from '../document/coreference.ts';
import type { Document, Mention } from '../document/model.ts';
import { writeCorpus } from '../formats/corpora/corpus.ts';
import { outputFormatFor } from '../formats/corpora/registry.ts';
import { mentionType } from '../languages/classify-mention.ts';
import { type Models, withModels } from '../pipeline/models.ts';
import type { ModelOptions } from '../pipeline/options.ts';
import { planRun } from '../pipeline/plan.ts';
import { announce, openStages, resolverSettings } from '../pipeline/stages.ts';
import { type CorrectionOptions, openCorrector } from '../project/corrections/open.ts';
import { ProjectionReport } from '../report/html/projection-report.ts';
import { type DraftPage, withReportFile } from '../report/html/report-file.ts';
import type { EntityOptions, Resolver } from '../resolve/resolver.ts';
import { signature } from '../support/package.ts';
import { counted, SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';
import { correctedReading } from './corrected-reading.ts';
import { refuseCoreference } from './existing.ts';
import { isResultFormat, openTextResult, writeResult } from './result-formats.ts';
import { checkedText } from './single-text.ts';

export interface ResolveOptions extends TextOptions, ModelOptions, EntityOptions, CorrectionOptions {
  output?: string;
  /** A corpus format, `json` for the result of `load()`, or `resolved` for its `resolvedText`. Default: by the output's extension, else CoNLL-U. */
  to?: string;
  /** What to do with coreference that the input already has. Default: `refuse`. */
  existing?: 'refuse' | 'replace';
  /** Where to write a page that shows the entities. */
  report?: string;
}

export interface ResolveResult {
  documents: number;
  entities: number;
  mentions: number;
  /** Pronouns that were given an antecedent. */
  linkedPronouns: number;
  signature: string;
}

/** Finds the mentions and entities of a text. Without `output` it only counts. */
export async function resolve(input: string, options: ResolveOptions = {}): Promise<ResolveResult> {
  await checkOutputs('resolve', { input }, options);
  if (options.output !== undefined && !isResultFormat(options.to))
    outputFormatFor('coreference', options.output, options.to);
  return withModels(options, (models) =>
    withReportFile(options, (draft) => resolveFile(input, options, models, draft)),
  );
}

async function resolveFile(
  input: string,
  options: ResolveOptions,
  models: Models,
  draft?: DraftPage,
): Promise<ResolveResult> {
  const { output, to: format, reporter = SILENT } = options;
  const corrector = await openCorrector(options);
  const plan = planRun('resolve', {}, options);
  const reading = await correctedReading([{ path: input, format: options.sourceFormat }], corrector, options, (tried) =>
    readText(input, { ...options, ...tried, reporter: SILENT }),
  );
  const { words, documents } = await checkedText(input, { ...options, ...reading }, (document) => {
    if (options.existing !== 'replace') refuseCoreference(document, 'file');
  });
  const stages = await openStages(plan, models);
  const resolver = stages.resolver as Resolver;
  announce(stages, words, reporter);
  const settings = signature({
    ...resolverSettings(stages, options),
    corrections: corrector?.digest,
  });
  const report = draft && new ProjectionReport([], input, draft);
  const result = { documents: 0, entities: 0, mentions: 0, linkedPronouns: 0, signature: settings };

  async function* resolveAll(): AsyncGenerator<Document> {
    for await (const given of documents) {
      const resolved = await resolver.resolve(given, options);
      const corrected = corrector?.correctResolved(resolved, given);
      report?.addResolved(corrected ?? resolved);
      const document = corrected?.target ?? resolved;
      const mentions = mentionsOf(document);
      const linked = document.entities.flatMap((entity) =>
        entity.mentions.filter((_, at) => antecedentsOf(entity, at).length > 0),
      );
      result.documents++;
      result.entities += document.entities.length;
      result.mentions += mentions.length;
      result.linkedPronouns += linked.filter((mention) => isPronoun(document, mention)).length;
      yield document;
    }
    corrector?.checkAllUsed();
    await report?.write({ signature: settings, corrections: corrector?.documents });
  }

  if (output === undefined) for await (const _ of resolveAll());
  else if (isResultFormat(format)) {
    const found = await openTextResult(input, options.sourceFormat);
    for await (const document of resolveAll()) found.add(document);
    const text = found.result();
    await writeResult(output, format, { ...text, signature: settings }, text.resolvedText);
  } else await writeCorpus(output, resolveAll(), { format, reporter });
  reporter.info(summary(result));
  return result;
}

function isPronoun(document: Document, mention: Mention): boolean {
  return mention.head.upos === 'PRON' || mentionType(document, mention).endsWith('pronoun');
}

function summary({ documents, entities, mentions, linkedPronouns }: ResolveResult): string {
  const chains = `${counted(mentions, 'mention')} in ${counted(entities, 'entity', 'entities')}`;
  return `linked ${counted(linkedPronouns, 'pronoun')} in ${counted(documents, 'document')}: ${chains}`;
}

import type { Document } from '../../document/model.ts';
import { readCorpus } from '../../formats/corpora/corpus.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readLineBatches } from '../../support/input.ts';
import { type Sink, writeOutputs } from '../../support/outputs.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { DecoderPool } from '../../translate/decoder/pool.ts';
import { nbestLine } from '../../translate/moses/nbest.ts';
import { inBatches, readPieces } from '../../translate/sources.ts';
import { modelPaths } from '../../translate/storage/load.ts';
import { lineSplitter, singleWord } from '../../translate/training/corpus.ts';
import type { BestTranslation } from '../../translate/translation.ts';
import { SystemTranslator } from '../../translate/translator.ts';
import { checkOutputs } from '../clashes.ts';
import type { Method, MtTranslateOptions, MtTranslateResult } from './options.ts';
import { sourceResolver } from './resolver.ts';
import { openModel } from './translator.ts';

const DEFAULT_NBEST = 100;
/** Stands for a blank line that ends a document. */
const BLANK: BestTranslation = {
  text: '',
  source: [],
  words: [],
  phrases: [],
  links: [],
  features: {},
  score: 0,
  alternatives: [],
};

/** Translations of consecutive lines; `first` counts from 0. */
interface Lines {
  first: number;
  translations: BestTranslation[];
}

/** Translates a file, a line for each line or sentence, with a trained folder, a moses.ini, or else an engine. */
export async function mtTranslate(
  model: string | undefined,
  input: string,
  given: MtTranslateOptions = {},
): Promise<MtTranslateResult> {
  const options = { ...given, nbest: given.nbest ?? (given.nbestFile === undefined ? undefined : DEFAULT_NBEST) };
  const modelFiles = model === undefined || options.engine?.length ? model : await modelPaths(model);
  await checkOutputs('mt translate', { model: modelFiles, input }, options);
  const sinks = sinksOf(options);
  const result: MtTranslateResult = { sentences: 0 };
  const method = options.engine?.length
    ? await (await import('./engine-method.ts')).engineMethod(model, options, result)
    : await modelMethod(model, options, result);
  try {
    await writeOutputs(translateFile(input, method, options, result), sinks);
  } finally {
    await method.close();
  }
  for (const message of summary(result)) options.reporter?.info(message);
  return result;
}

async function modelMethod(
  path: string | undefined,
  options: MtTranslateOptions,
  result: MtTranslateResult,
): Promise<Method> {
  if (path === undefined) throw new AntecedeError('BAD_CALL', 'no model', { hint: 'name a model, or give { engine }' });
  const model = await openModel(path, options);
  const pool = new DecoderPool(options.threads);
  const common = { reading: { language: model.sourceLanguage, tokenized: model.tokenized }, close: () => pool.close() };
  if (options.mend || (model.annotated && !options.baseline)) {
    const { pronounTranslation } = await import('./pronoun-translation.ts');
    const resolver = sourceResolver(options);
    const translate = await pronounTranslation(model, pool, options, result, resolver);
    return { ...common, needs: 'documents', translate, close: () => pool.close().finally(() => resolver.close()) };
  }
  const system = new SystemTranslator(model, model.baseline, pool);
  const wordsOf = ({ sentences }: Document): { words: string[] }[] =>
    sentences.map(({ words }) => ({ words: words.map(({ form }) => singleWord(form)) }));
  return {
    ...common,
    needs: 'sentences',
    translate: (documents) => system.translate(documents.flatMap(wordsOf), options),
  };
}

async function* translateFile(
  input: string,
  method: Method,
  options: MtTranslateOptions,
  result: MtTranslateResult,
): AsyncGenerator<Lines> {
  const { sourceFormat: format, sourceText: textName, sourceDocs: docs, blankLines, reporter = SILENT } = options;
  const reading = {
    ...method.reading,
    format,
    textName,
    side: 'source',
    sentences: 'lines',
    writtenWords: true,
    docs,
    blankLines,
    reporter,
  } as const;
  const split = await lineSplitter({ ...reading, path: input });
  const documents =
    split && method.needs === 'sentences' ? readPieces(input, reading, split) : readCorpus(input, reading);
  let lineCount = 0;
  if (split) for await (const lines of readLineBatches(input)) lineCount += lines.length;
  const progress = reporter.progress('translating', lineCount || undefined);
  let first = 0;
  for await (const batch of inBatches(documents, method.needs === 'everything')) {
    const made = await method.translate(batch);
    const translations: BestTranslation[] = [];
    for (const [at, { line }] of batch.flatMap(({ sentences }) => sentences).entries()) {
      while (split && first + translations.length < line - 1) translations.push(BLANK);
      translations.push(made[at]);
    }
    yield { first, translations };
    first += translations.length;
    result.sentences += made.length;
    progress.advance(translations.length);
  }
  yield { first, translations: new Array(Math.max(lineCount - first, 0)).fill(BLANK) };
  progress.finish();
}

function traceLine(index: number, { source, words, phrases, links, features, score }: BestTranslation): string {
  const alignment = links.map((link) => `${link.source}-${link.target}`).join(' ');
  return `${JSON.stringify({ line: index + 1, source, words, phrases, alignment, features, score })}\n`;
}

function nbestLines(index: number, best: BestTranslation): string {
  return best === BLANK
    ? ''
    : [best, ...best.alternatives].map((translation) => nbestLine(index, translation)).join('');
}

function sinksOf({
  output,
  nbest,
  nbestFile = nbest === undefined ? undefined : output,
  trace,
}: MtTranslateOptions): Sink<Lines>[] {
  const sink = (file: string | undefined, lineOf: typeof traceLine): Sink<Lines>[] =>
    file === undefined
      ? []
      : [
          {
            file,
            textOf: ({ first, translations }) => translations.map((best, at) => lineOf(first + at, best)).join(''),
          },
        ];
  return [
    ...sink(nbestFile === output ? undefined : output, (_, { text }) => `${text}\n`),
    ...sink(nbestFile, nbestLines),
    ...sink(trace, traceLine),
  ];
}

function* summary({ sentences, steps, mended, coreference }: MtTranslateResult): Generator<string> {
  yield `translated ${counted(sentences, 'sentence')}`;
  if (coreference === 'automatic') yield 'the source has no coreference: antecedents were found automatically';
  if (steps) {
    yield `annotated ${steps.annotated} of ${counted(steps.coreferential, 'coreferential pronoun')}; ` +
      `for ${steps.changedAntecedents} of them the antecedent's translation changed between the steps`;
  }
  if (mended !== undefined) yield `repair changed ${counted(mended, 'sentence')}`;
}

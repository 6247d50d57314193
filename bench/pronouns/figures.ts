import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import type { PronounOptions } from '../../src/commands/pronouns/setup.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import type { SystemEvaluation } from '../../src/pronouns/results/evaluation.ts';
import type { PronounItem, WordSpan } from '../../src/pronouns/results/items.ts';
import { findPronouns } from '../../src/pronouns/source/pronouns.ts';
import { percentage } from '../../src/support/percentage.ts';
import { data } from '../../test/support/environment.ts';
import { type ContrastSet, linesOf } from './sets.ts';

export const isFlag = ({ verdict }: PronounItem): boolean => verdict === 'disagrees';

/** The lines as `repair` would leave them. A test checks that it makes the automatic suggestions, and only those. */
function repairedLines(file: string, items: readonly PronounItem[]): string[] {
  const lines = linesOf(file).map((line) => [...line.normalize()]);
  const edits = items.flatMap(({ suggestion }) => (suggestion?.automatic ? suggestion.words : []));
  for (const { line, start, from, to } of edits.sort((a, b) => b.start - a.start))
    lines[line - 1].splice(start, [...from].length, to);
  return lines.map((line) => line.join(''));
}

/** Percentages of the lines in which the translations differ, and figures of all lines of the right one. */
export interface ContrastFigures {
  contrasts: number;
  wrongFlagged: number;
  /** The flag is on the very word that was changed. */
  wordFlagged: number;
  rightFlagged: number;
  wrongRestored: number;
  rightChanged: number;
  flagsPer100: number;
  linesChanged: number;
  faultyLines: number;
}

export async function evaluateSet(set: ContrastSet, settings: PronounOptions): Promise<SystemEvaluation[]> {
  return (await pronounsEvaluate(set.source, [set.right, set.wrong], { ...set.options, ...settings })).systems;
}

export async function contrastFigures(
  set: ContrastSet,
  systems: readonly SystemEvaluation[],
  isChosen: (document: number) => boolean,
): Promise<ContrastFigures> {
  const chosen: boolean[] = [];
  let pronouns = 0;
  for await (const document of readCorpus(set.source, { docs: set.options.sourceDocs, language: 'en' })) {
    chosen.push(...document.sentences.map(() => isChosen(document.index)));
    if (isChosen(document.index)) pronouns += findPronouns(document).length;
  }
  const [right, wrong] = [set.right, set.wrong].map((file) => linesOf(file).map((line) => line.normalize()));
  const [ofRight, ofWrong] = systems.map(({ items }) => items.filter((item) => isFlag(item) && chosen[item.line - 1]));
  const [fromRight, fromWrong] = [repairedLines(set.right, ofRight), repairedLines(set.wrong, ofWrong)];
  const contrasts = [...right.keys()].filter((at) => chosen[at] && right[at] !== wrong[at]);
  const share = (test: (at: number) => boolean): number => percentage(contrasts.filter(test).length, contrasts.length);
  const isOnChange = ({ span }: PronounItem, at: number): boolean => {
    const change = [...wrong[at]].findIndex((sign, position) => sign !== [...right[at]][position]);
    return span?.line === at + 1 && span.start <= change && change <= span.end;
  };
  return {
    contrasts: contrasts.length,
    wrongFlagged: share((at) => ofWrong.some(({ line }) => line === at + 1)),
    wordFlagged: share((at) => ofWrong.some((item) => item.line === at + 1 && isOnChange(item, at))),
    rightFlagged: share((at) => ofRight.some(({ line }) => line === at + 1)),
    wrongRestored: share((at) => fromWrong[at] === right[at]),
    rightChanged: share((at) => fromRight[at] !== right[at]),
    flagsPer100: percentage(ofRight.length, pronouns),
    linesChanged: right.filter((line, at) => line !== fromRight[at]).length,
    faultyLines: systems[0].faultyLines.filter(({ line }) => chosen[line - 1]).length,
  };
}

const THIRD_PERSON = /^(?:er|sie|es|ih[nm]|ihnen|(?:ihr|sein)(?:e[mnrs]?)?)$/i;

export interface MqmFigures {
  /** Each pronoun that was checked, and whether the raters marked it. */
  items: { item: PronounItem; isMarked: boolean }[];
  precision: number;
  recall: number;
}

export const mqmFile = (name: string): string => data(`pronouns/mqm-ted-en-de/${name}`);

export interface RatedSpan extends WordSpan {
  file: string;
  /** It is marked for the form of a word, and not for register or spelling. */
  isForm: boolean;
}

export function spansOn(spans: readonly RatedSpan[], word: WordSpan | undefined): RatedSpan[] {
  return spans.filter(({ line, start, end }) => line === word?.line && start <= word.start && word.end <= end);
}

export function ratedSpans(): RatedSpan[] {
  return linesOf(mqmFile('errors.tsv'))
    .slice(1)
    .map((row) => row.split('\t'))
    .map(([system, line, start, end, text, category]) => ({
      file: mqmFile(`${system}.de`),
      line: Number(line),
      start: Number(start),
      end: Number(end),
      text,
      isForm: !/Register|Spelling/.test(category),
    }));
}

export async function evaluateMqm(settings: PronounOptions & { reference?: string[] }): Promise<SystemEvaluation[]> {
  const files = [...new Set(ratedSpans().map(({ file }) => file))].filter((file) => file !== mqmFile('ref.de'));
  const options = { sourceDocs: mqmFile('source.docs'), targetLang: 'de', ...settings };
  return (await pronounsEvaluate(mqmFile('source.en'), files, options)).systems;
}

/** A flag is right if its word lies in a marked span. Recall is over the spans of one pronoun, less register and spelling. */
export function mqmFigures(systems: readonly Pick<SystemEvaluation, 'file' | 'items'>[]): MqmFigures {
  const marked = ratedSpans().filter(({ file }) => systems.some((system) => system.file === file));
  const covers = (span: RatedSpan, file: string, item: PronounItem): boolean =>
    span.file === file && spansOn([span], item.span).length > 0;
  const items = systems.flatMap(({ file, items }) =>
    items.map((item) => ({ file, item, isMarked: marked.some((span) => covers(span, file, item)) })),
  );
  const flags = items.filter(({ item }) => isFlag(item));
  const errors = marked.filter(({ text, isForm }) => THIRD_PERSON.test(text) && isForm);
  const found = errors.filter((span) => flags.some(({ file, item }) => covers(span, file, item)));
  return {
    items: items.filter(({ item }) => item.errorProbability > 0),
    precision: percentage(flags.filter(({ isMarked }) => isMarked).length, flags.length),
    recall: percentage(found.length, errors.length),
  };
}

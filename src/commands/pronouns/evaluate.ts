import { judgePronouns } from '../../pronouns/judge.ts';
import { compareSystems } from '../../pronouns/results/comparison.ts';
import { accuraciesOf, addToTally, emptyTally, type PronounTally } from '../../pronouns/results/counts.ts';
import type { EvaluateResult, SystemEvaluation } from '../../pronouns/results/evaluation.ts';
import { itemsOf, type PronounItem } from '../../pronouns/results/items.ts';
import { matchReferences } from '../../pronouns/results/references.ts';
import { pronounReport } from '../../report/html/pronoun-pages.ts';
import { withReportFile } from '../../report/html/report-file.ts';
import { sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { signature } from '../../support/package.ts';
import { percentage } from '../../support/percentage.ts';
import { GoldCheck, type GoldOptions } from './gold.ts';
import { openPronounTexts, type PronounOptions } from './setup.ts';

export interface EvaluateOptions extends PronounOptions, GoldOptions {
  /** Human translations. Their `alignment` files follow those of the systems. */
  reference?: readonly string[];
  /** Where to write an HTML page that compares the systems and shows each pronoun in context. */
  report?: string;
}

interface System {
  file: string;
  tally: PronounTally;
  items: PronounItem[];
}

/** Checks, for each translation of an English source, whether its pronouns agree with their antecedents. */
export function pronounsEvaluate(
  source: string,
  translations: readonly string[],
  options: EvaluateOptions = {},
): Promise<EvaluateResult> {
  return withReportFile(options, [source, ...translations], async (draft) => {
    const result = await evaluateFiles(source, translations, options);
    await draft?.(await pronounReport(source, result));
    return result;
  });
}

async function evaluateFiles(
  source: string,
  translations: readonly string[],
  options: EvaluateOptions,
): Promise<EvaluateResult> {
  if (translations.length === 0) throw new AntecedeError('BAD_CALL', 'no translation', { hint: 'name at least one' });
  const { reference: references = [] } = options;
  const files = [...translations, ...references];
  const gold = await GoldCheck.open(source, files, options);
  const { documents, morphology, grammar, coreference, settings } = await openPronounTexts(
    source,
    files,
    options,
    'judge',
  );
  const systems = translations.map((file): System => ({ file, tally: emptyTally(), items: [] }));
  const chains: string[] = [];
  try {
    for await (const document of documents()) {
      const { pairs, pronouns } = document;
      const judgements = pairs.map((pair) => judgePronouns(pair, { morphology, grammar }, pronouns));
      const ofReferences = judgements.slice(systems.length);
      for (const { pronoun } of judgements[0]) chains.push(`${pairs[0].source.index} ${pronoun.entity?.id}`);
      for (const [place, { tally, items }] of systems.entries()) {
        addToTally(tally, pronouns.length, judgements[place]);
        for (const [at, item] of itemsOf(pairs[place], judgements[place]).entries()) {
          const theirs = ofReferences.map((reference) => reference[at]);
          items.push(theirs.length > 0 ? { ...item, reference: matchReferences(judgements[place][at], theirs) } : item);
        }
      }
      await gold.add(document, judgements);
    }
  } finally {
    await gold.close();
  }
  return {
    systems: systems.map((system, place) =>
      evaluationOf(system, systems, references.length > 0, goldErrorsOf(gold, place, systems.length)),
    ),
    comparisons: compareSystems(
      systems.map(({ items }) => items),
      chains,
    ),
    coreference,
    language: morphology.language,
    signature: signature({ ...settings, references: references.length }),
  };
}

function evaluationOf(
  { file, tally, items }: System,
  all: readonly System[],
  hasReferences: boolean,
  goldErrors: SystemEvaluation['goldErrors'],
): SystemEvaluation {
  const accuracies = accuraciesOf(tally);
  const better = all.filter((other) => accuraciesOf(other.tally).accuracyWithDrops > accuracies.accuracyWithDrops);
  const matching = (...matches: PronounItem['reference'][]): number =>
    percentage(items.filter(({ reference }) => matches.includes(reference)).length, items.length);
  const referenceMatch = hasReferences
    ? { identical: matching('identical'), withVariants: matching('identical', 'variant') }
    : undefined;
  return { file, ...accuracies, rank: better.length + 1, ...tally, referenceMatch, goldErrors, items };
}

function goldErrorsOf(
  { wrongHeads, wrongTranslations }: GoldCheck,
  place: number,
  systems: number,
): SystemEvaluation['goldErrors'] {
  if (wrongHeads === undefined && wrongTranslations.length === 0) return undefined;
  const ofReferences = wrongTranslations.slice(systems);
  return {
    wrongHead: wrongHeads ?? null,
    wrongHeadTranslation: wrongTranslations[place] ?? null,
    wrongTrainingAlignment: ofReferences.length > 0 ? sum(ofReferences, Number) : null,
  };
}

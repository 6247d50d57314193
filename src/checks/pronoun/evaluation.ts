import type { FaultyLine } from '../../align/faulty-lines/faults.ts';
import type { Compared } from '../../pronouns/results/comparison.ts';
import { accuraciesOf, emptyTally, isAcceptable } from '../../pronouns/results/counts.ts';
import type { SystemEvaluation } from '../../pronouns/results/evaluation.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { matchReferences } from '../../pronouns/results/references.ts';
import { type Credit, scoreFrom } from '../../pronouns/results/score.ts';
import { percentage } from '../../support/percentage.ts';
import type { Examination } from '../examine.ts';
import { DEFAULT_THRESHOLD } from '../finding.ts';
import type { Evidence } from './evidence.ts';
import { itemOf } from './items.ts';
import { isFlagged, type Judgement, judgePronouns } from './judge.ts';
import { proposeRepairs } from './repair.ts';
import { addToTally } from './tallying.ts';

/** From this `errorProbability` on, a pronoun that is not coreferential is an item too. */
const LISTED = 0.3;

/** Gathers one system's results, a document at a time. */
export class SystemResults implements Compared {
  readonly items: PronounItem[] = [];
  readonly accepted: Credit[] = [];
  readonly credits: Credit[] = [];
  private readonly otherItems: PronounItem[] = [];
  private readonly faultyLines: FaultyLine[] = [];
  private readonly tally = emptyTally();

  constructor(
    private readonly threshold: number,
    private readonly hasReferences: boolean,
  ) {}

  add(evidence: Evidence, references: readonly Evidence[]): void {
    const judgements = judgePronouns(evidence, references);
    const repairs = proposeRepairs(judgements, evidence);
    addToTally(this.tally, judgements, this.threshold);
    for (const line of faultyLinesOf(evidence)) this.faultyLines.push(line);
    for (const [at, judgement] of judgements.entries()) {
      const credit = creditOf(judgement, evidence.source.index);
      this.credits.push(credit);
      if (!judgement.pronoun.entity && !isFlagged(judgement, Math.min(this.threshold, LISTED))) continue;
      const item = itemOf(judgement, repairs[at], evidence, this.threshold);
      if (this.hasReferences) {
        const theirs = references.map(({ pronouns }) => pronouns[at]);
        item.reference =
          judgement.fault === 'missing'
            ? 'different'
            : matchReferences(judgement, isFlagged(judgement, DEFAULT_THRESHOLD), theirs);
      }
      (item.coreferential ? this.items : this.otherItems).push(item);
      if (item.coreferential) this.accepted.push({ chain: credit.chain, earned: isAcceptable(item.verdict) });
    }
  }

  evaluation(): Omit<SystemEvaluation, 'file' | 'text' | 'rank' | 'goldErrors'> {
    const items = [...this.items, ...this.otherItems];
    const matching = (...matches: PronounItem['reference'][]): number =>
      percentage(this.items.filter(({ reference }) => matches.includes(reference)).length, this.items.length);
    return {
      ...scoreFrom(this.credits),
      flagged: items.filter(({ verdict }) => verdict === 'disagrees').length,
      faultyLines: this.faultyLines,
      ...accuraciesOf(this.tally),
      ...this.tally,
      referenceMatch: this.hasReferences
        ? { identical: matching('identical'), withVariants: matching('identical', 'variant') }
        : undefined,
      items,
    };
  }
}

/** All or nothing, so that a pronoun about which there is some doubt earns no less than a paraphrase. */
function creditOf(judgement: Judgement, document: number): Credit {
  const { entity, word } = judgement.pronoun;
  return {
    chain: `${document} ${entity?.id ?? `${word.sentence}:${word.ord}`}`,
    earned: !judgement.fault && !isFlagged(judgement, DEFAULT_THRESHOLD),
  };
}

export function faultyLinesOf({ target, faults }: Examination): FaultyLine[] {
  return [...faults].map(([bead, fault]) => ({
    line: (target.sentences[bead.target.start] ?? target.sentences.at(-1))?.line ?? 1,
    fault,
  }));
}

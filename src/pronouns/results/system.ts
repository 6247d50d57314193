import type { FaultyLine } from '../../align/faulty-lines/faults.ts';
import { percentage } from '../../support/percentage.ts';
import type { Examination } from '../examine.ts';
import { type Finding, isFlagged } from '../findings.ts';
import type { Compared } from './comparison.ts';
import { accuraciesOf, emptyTally, isAcceptable } from './counts.ts';
import type { SystemEvaluation } from './evaluation.ts';
import { itemOf } from './itemize.ts';
import type { PronounItem } from './items.ts';
import { matchReferences } from './references.ts';
import { type Credit, creditOf, scoreFrom } from './score.ts';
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

  add(examination: Examination, findings: readonly Finding[], references: readonly Examination[]): void {
    addToTally(this.tally, findings, this.threshold);
    for (const line of faultyLinesOf(examination)) this.faultyLines.push(line);
    for (const [at, finding] of findings.entries()) {
      const credit = creditOf(finding, examination.pair.source.index);
      this.credits.push(credit);
      if (!finding.judgement.pronoun.entity && !isFlagged(finding, Math.min(this.threshold, LISTED))) continue;
      const item = itemOf(finding, examination, this.threshold);
      if (this.hasReferences) {
        const theirs = references.map(({ judgements }) => judgements[at]);
        item.reference = finding.fault === 'missing' ? 'different' : matchReferences(finding.judgement, theirs);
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

export function faultyLinesOf({ pair: { target }, faults }: Examination): FaultyLine[] {
  return [...faults].map(([bead, fault]) => ({
    line: (target.sentences[bead.target.start] ?? target.sentences.at(-1))?.line ?? 1,
    fault,
  }));
}

import { type Bead, type DocumentPair, wordsIn } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { chanceOf } from '../pronouns/results/comparison.ts';
import { increment, sum } from '../support/collections.ts';
import { percentage } from '../support/percentage.ts';
import type { CheckedSystem, RateComparison } from './result.ts';
import type { CheckedSuspicion } from './run.ts';

/** Findings come in clusters, so stretches of a document of so many sentences are what varies by chance. */
const STRETCH = 20;
const PER_WORDS = 1000;
const Z_95 = 1.96;

const countWords = (words: readonly Node[]): number => words.filter(({ form }) => /[\p{L}\p{N}]/u.test(form)).length;

/** Counts one system's findings against the words of its source. */
export class Rate {
  private readonly words = new Map<string, number>();
  private readonly findings = new Map<string, number>();
  private uncovered = 0;

  get sourceWords(): number {
    return sum(this.words.values(), Number);
  }

  add({ source, beads }: DocumentPair, findings: readonly CheckedSuspicion[]): void {
    const stretchOf = (bead: Bead): string => `${source.index} ${Math.floor(bead.source.start / STRETCH)}`;
    for (const bead of beads) increment(this.words, stretchOf(bead), countWords(wordsIn(source, bead.source)));
    for (const { bead, check, conflicts } of findings) {
      increment(this.findings, stretchOf(bead));
      if (check === 'coverage') this.uncovered += sum(conflicts, ({ words }) => countWords(words));
    }
  }

  /** The score interval of a Poisson count, widened by as much as the stretches vary more than such counts would. */
  figures(): Pick<CheckedSystem, 'rate' | 'interval'> & { coverage: number } {
    const [words, count] = [Math.max(this.sourceWords, 1), sum(this.findings.values(), Number)];
    const variance = sum(
      this.words,
      ([stretch, size]) => ((this.findings.get(stretch) ?? 0) - (count * size) / words) ** 2,
    );
    const dispersion = count > 0 ? Math.max(variance / count, 1) : 1;
    const pull = dispersion * Z_95 ** 2;
    const [centre, reach] = [count + pull / 2, Math.sqrt(pull * count + pull ** 2 / 4)];
    const rateOf = (findings: number): number => (PER_WORDS * Math.max(findings, 0)) / words;
    return {
      rate: rateOf(count),
      interval: { low: rateOf(centre - reach), high: rateOf(centre + reach) },
      coverage: percentage(words - this.uncovered, words),
    };
  }

  /** Against the next system's, swapping whole stretches. */
  comparedWith(other: Rate): Pick<RateComparison, 'difference' | 'p'> {
    const stretches = new Set([...this.findings.keys(), ...other.findings.keys()]);
    const gains = [...stretches].map(
      (stretch) => (other.findings.get(stretch) ?? 0) - (this.findings.get(stretch) ?? 0),
    );
    return { difference: other.figures().rate - this.figures().rate, p: chanceOf(gains.filter((gain) => gain !== 0)) };
  }
}

import { type Counts, type Margins, slotOf } from './counts.ts';
import { FULL_WEIGHT, LINK_SIZE, sourceOf, targetOf } from './links.ts';
import { SETTINGS } from './settings.ts';
import { SpellingMatcher } from './similarity.ts';
import { UNKNOWN } from './vocabulary.ts';
import { type Matrices, type Stretch, WINDOW, type Window } from './window.ts';

/** What one level's counts say of each word of one side, without the pair's own share. */
class SideCounts {
  readonly units: Int32Array = new Int32Array(WINDOW);
  /** The first position with the same unit. */
  readonly first: Int32Array = new Int32Array(WINDOW);
  readonly ownWeight: Float64Array = new Float64Array(WINDOW);
  /** 1 / p(unit). */
  readonly rarity: Float64Array = new Float64Array(WINDOW);
  /** 1 / (the weight of the unit's links + the weight of the prior). */
  readonly scale: Float64Array = new Float64Array(WINDOW);

  findUnits({ words, records }: Stretch, level: number): void {
    const { units, first } = this;
    for (let at = 0; at < words.length; at++) {
      const unit = records[words[at] + level];
      units[at] = unit;
      let earlier = 0;
      while (units[earlier] !== unit) earlier++;
      first[at] = earlier;
      this.ownWeight[at] = 0;
    }
  }

  weigh(length: number, { occurrences, linked, words }: Margins, prior: number): void {
    for (let at = 0; at < length; at++) {
      const unit = this.units[at];
      const known = unit !== UNKNOWN && occurrences[unit] > 0;
      this.rarity[at] = known ? words / occurrences[unit] : 0;
      this.scale[at] = 1 / (prior + (known ? Math.max(0, linked[unit] - this.ownWeight[this.first[at]]) : 0));
    }
  }
}

/**
 * Scores how well each word explains each word of the other side, as p(word | other) / p(word). Spelling gives a prior,
 * which the counts of ever longer stems refine. A pair's own counts are left out, or rare words would collect links.
 */
export class Emissions implements Matrices {
  readonly forward: Float64Array = new Float64Array(WINDOW * WINDOW);
  readonly reverse: Float64Array = new Float64Array(WINDOW * WINDOW);
  private readonly own = new Float64Array(WINDOW * WINDOW);
  private readonly source = new SideCounts();
  private readonly target = new SideCounts();
  private readonly matcher = new SpellingMatcher();

  score(window: Window, levels: readonly Counts[]): void {
    this.setPriors(window);
    for (const [level, counts] of levels.entries()) {
      this.source.findUnits(window.source, level);
      this.target.findUnits(window.target, level);
      this.sumOwnLinks(window);
      this.source.weigh(window.source.words.length, counts.source, SETTINGS.alpha);
      this.target.weigh(window.target.words.length, counts.target, SETTINGS.alpha);
      this.refine(window, counts, SETTINGS.alpha);
    }
  }

  private setPriors({ source, target }: Window): void {
    let cell = 0;
    for (let i = 0; i < source.words.length; i++) {
      this.matcher.setWord(source.records, source.words[i]);
      for (let j = 0; j < target.words.length; j++, cell++) {
        const prior = 1 + SETTINGS.similarity * this.matcher.similarity(target.records, target.words[j]);
        this.forward[cell] = prior;
        this.reverse[cell] = prior;
      }
    }
  }

  private sumOwnLinks({ source, target, ownLinks }: Window): void {
    const [rows, columns] = [source.words.length, target.words.length];
    this.own.fill(0, 0, rows * columns);
    for (let at = 0; at < ownLinks.length; at += LINK_SIZE) {
      const i = sourceOf(ownLinks[at]) - source.offset;
      const j = targetOf(ownLinks[at]) - target.offset;
      if (i < 0 || j < 0 || i >= rows || j >= columns) continue;
      const weight = ownLinks[at + 1] / FULL_WEIGHT;
      this.own[this.source.first[i] * columns + this.target.first[j]] += weight;
      this.source.ownWeight[this.source.first[i]] += weight;
      this.target.ownWeight[this.target.first[j]] += weight;
    }
  }

  private refine(window: Window, { starts, slots }: Counts, prior: number): void {
    const { source, target, own, forward, reverse } = this;
    const counts = new Float32Array(slots.buffer);
    const columns = window.target.words.length;
    for (let i = 0, cell = 0; i < window.source.words.length; i++) {
      const unit = source.units[i];
      const start = unit === UNKNOWN ? 0 : starts[unit];
      const mask = unit === UNKNOWN ? 0 : starts[unit + 1] - start - 1;
      const ownRow = source.first[i] * columns;
      for (let j = 0; j < columns; j++, cell++) {
        const total = mask === 0 ? 0 : counts[slotOf(slots, start, mask, target.units[j]) + 1];
        const count = total === 0 ? 0 : Math.max(0, total - own[ownRow + target.first[j]]);
        forward[cell] = (count * target.rarity[j] + prior * forward[cell]) * source.scale[i];
        reverse[cell] = (count * source.rarity[i] + prior * reverse[cell]) * target.scale[j];
      }
    }
  }
}

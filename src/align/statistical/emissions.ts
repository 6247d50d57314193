import type { Counts, Margins } from './counts.ts';
import { FULL_WEIGHT, LINK_SIZE, sourceOf, targetOf } from './links.ts';
import { firstHash, type PairTable, secondHash } from './pair-table.ts';
import { applyPriors } from './priors.ts';
import { LEVEL, UNKNOWN } from './record.ts';
import { type Matrices, newMatrix, newRow, type Stretch, WINDOW, type Window } from './window.ts';

/** At each level, how many links the estimate of the level before is worth. */
const BACK_OFF = [1000, 10, 3, 3];
/** The share of a word that has no link, before counts refine it, and how many occurrences that guess is worth. */
const USUAL_UNLINKED = 0.4;
const UNLINKED_BACK_OFF = 3;
/** How far a word that often has no link loses its pull on the other side's words. */
const UNLINKED_DISCOUNT = 1.15;

/** What the counts say of each word of one side, without the pair's own share. */
class SideCounts {
  readonly units = new Int32Array(WINDOW);
  readonly firstHashes = new Int32Array(WINDOW);
  readonly secondHashes = new Int32Array(WINDOW);
  /** The first position with the same unit. */
  readonly first = new Int32Array(WINDOW);
  readonly ownWeight = newRow();
  /** 1 / p(unit). */
  readonly rarity = newRow();
  /** 1 / (the weight of the unit's links + the back-off). */
  readonly scale = newRow();

  /** For each unit plus 1, where it was first seen. A window's positions fit a byte. */
  private positions = new Uint8Array(0);

  /** `unlinked` receives how much likelier than usual each word is to have no link. */
  constructor(private readonly unlinked: Float64Array) {}

  findUnits({ words, records }: Stretch, level: number, { linked }: Margins): void {
    if (this.positions.length <= linked.length) this.positions = new Uint8Array(linked.length + 1);
    const { units, first, positions } = this;
    for (let at = 0; at < words.length; at++) {
      const unit = records[words[at] + level];
      units[at] = unit;
      this.firstHashes[at] = firstHash(unit);
      this.secondHashes[at] = secondHash(unit);
      this.ownWeight[at] = 0;
      // An entry left by an earlier sentence fails this check.
      const earlier = positions[unit + 1];
      first[at] = earlier < at && units[earlier] === unit ? earlier : at;
      positions[unit + 1] = first[at];
    }
  }

  weigh(length: number, { occurrences, linked, words }: Margins, level: number): void {
    const { units, unlinked, scale } = this;
    for (let at = 0; at < length; at++) {
      const seen = units[at] === UNKNOWN ? 0 : occurrences[units[at]];
      const others = Math.max(0, seen - 1);
      const links = seen === 0 ? 0 : Math.max(0, linked[units[at]] - this.ownWeight[this.first[at]]);
      const guess = level === LEVEL.wordClass ? 1 : unlinked[at];
      const missing = Math.max(0, others - links) / USUAL_UNLINKED;
      unlinked[at] = (missing + UNLINKED_BACK_OFF * guess) / (others + UNLINKED_BACK_OFF);
      this.rarity[at] = seen === 0 ? 0 : words / seen;
      scale[at] = 1 / (BACK_OFF[level] + links);
      if (level === LEVEL.form) scale[at] *= 1 + UNLINKED_DISCOUNT * USUAL_UNLINKED * (1 - unlinked[at]);
    }
  }
}

/**
 * Scores how well each word explains each word of the other side, as p(word | other) / p(word). The counts of each
 * level refine the estimate of the coarser one. A pair's own counts are left out, or rare words would collect links.
 */
export class Emissions implements Matrices {
  readonly forward: Float64Array = newMatrix();
  readonly reverse: Float64Array = newMatrix();
  /** How well having no link explains each word. */
  readonly sourceNulls: Float64Array = newRow();
  readonly targetNulls: Float64Array = newRow();
  private readonly own = newMatrix();
  private readonly source = new SideCounts(this.sourceNulls);
  private readonly target = new SideCounts(this.targetNulls);

  score(window: Window, levels: readonly Counts[]): void {
    const [rows, columns] = [window.source.words.length, window.target.words.length];
    this.forward.fill(1, 0, rows * columns);
    this.reverse.fill(1, 0, rows * columns);
    for (const [level, counts] of levels.entries()) {
      this.source.findUnits(window.source, level, counts.source);
      this.target.findUnits(window.target, level, counts.target);
      this.sumOwnLinks(window, rows, columns);
      this.source.weigh(rows, counts.source, level);
      this.target.weigh(columns, counts.target, level);
      this.refine(counts.table, BACK_OFF[level], rows, columns);
      if (level === LEVEL.wordClass) applyPriors(window, this);
    }
  }

  private sumOwnLinks({ source, target, ownLinks }: Window, rows: number, columns: number): void {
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

  /** The hottest loop of the aligner: `weightOf` is spelled out, with products in place of branches. */
  private refine({ starts, keys, weights }: PairTable, backOff: number, rows: number, columns: number): void {
    const { source, own, forward, reverse } = this;
    const { units, first, firstHashes, secondHashes, rarity, scale } = this.target;
    for (let i = 0, cell = 0; i < rows; i++) {
      const unit = source.units[i];
      const sourceScale = source.scale[i];
      if (unit === UNKNOWN) {
        for (let j = 0; j < columns; j++, cell++) {
          forward[cell] *= backOff * sourceScale;
          reverse[cell] *= backOff * scale[j];
        }
        continue;
      }
      const start = starts[unit];
      const mask = starts[unit + 1] - start - 1;
      const ownRow = source.first[i] * columns;
      const sourceRarity = source.rarity[i];
      for (let j = 0; j < columns; j++, cell++) {
        const one = (start + (firstHashes[j] & mask)) << 1;
        const two = (start + (secondHashes[j] & mask)) << 1;
        const total = weights[one | 1] * +(keys[one] === units[j]) + weights[two | 1] * +(keys[two] === units[j]);
        const others = total - own[(ownRow + first[j]) | 0];
        const count = 0.5 * (others + Math.abs(others));
        forward[cell] = (count * rarity[j] + backOff * forward[cell]) * sourceScale;
        reverse[cell] = (count * sourceRarity + backOff * reverse[cell]) * scale[j];
      }
    }
  }
}

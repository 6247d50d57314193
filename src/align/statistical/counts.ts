import { sharedArray } from '../../support/arrays/column.ts';
import { type Rows, rowCount } from '../../support/arrays/rows.ts';
import { FULL_WEIGHT, LINK_SIZE, sourceOf, targetOf } from './links.ts';
import { insert, newTable, type PairTable } from './pair-table.ts';
import { RECORD } from './record.ts';

/** Sentences whose words are indexes into `records`. */
export interface EncodedSentences {
  sentences: Rows;
  records: Int32Array;
  /** A run of content words ends in its noun. */
  headLast: boolean;
}

/** Sentence pairs, and the links that the counts hold for them. Pairs past the last row of `links` have none. */
export interface Bitext {
  source: EncodedSentences;
  target: EncodedSentences;
  links: Rows;
}

/** For each unit of one side: how often it occurs, and the weight of its links. */
export interface Margins {
  occurrences: Float32Array;
  linked: Float32Array;
  words: number;
}

/** How much weight links each pair of units at one level. */
export interface Counts {
  table: PairTable;
  source: Margins;
  target: Margins;
}

/** Sums the links of a bitext at one level. `units` says how many each side has. */
export function countLinks(bitext: Bitext, level: number, units: { source: number; target: number }): Counts {
  const pairs = rowCount(bitext.links);
  const source = margins(bitext.source, pairs, level, units.source);
  const target = margins(bitext.target, pairs, level, units.target);
  const grouped = groupBySource(bitext, level, units.source);
  const table = newTable(distinctTargets(grouped, units.target));
  const sums = new Float64Array(units.target);
  const targetTotals = new Float64Array(units.target);
  const { values } = grouped;
  for (let unit = 0; unit < units.source; unit++) {
    const [from, to] = [grouped.starts[unit], grouped.starts[unit + 1]];
    for (let at = from; at < to; at += LINK_SIZE) sums[values[at]] += values[at + 1] / FULL_WEIGHT;
    let total = 0;
    for (let at = from; at < to; at += LINK_SIZE) {
      const other = values[at];
      if (sums[other] === 0) continue;
      insert(table, unit, other, sums[other]);
      total += sums[other];
      targetTotals[other] += sums[other];
      sums[other] = 0;
    }
    source.linked[unit] = total;
  }
  target.linked.set(targetTotals);
  return { table, source, target };
}

function margins({ sentences, records }: EncodedSentences, pairs: number, level: number, units: number): Margins {
  const occurrences = sharedArray<Float32Array>(Float32Array, units);
  const words = sentences.starts[pairs];
  for (let at = 0; at < words; at++) occurrences[records[sentences.values[at] * RECORD + level]]++;
  return { occurrences, linked: sharedArray<Float32Array>(Float32Array, units), words };
}

/** A row for each source unit, with the target unit and the weight of each of its links: a counting sort. */
function groupBySource({ source, target, links }: Bitext, level: number, units: number): Rows {
  const unitAt = ({ sentences, records }: EncodedSentences, pair: number, position: number): number =>
    records[sentences.values[sentences.starts[pair] + position] * RECORD + level];
  const starts = new Int32Array(units + 1);
  for (let pair = 0; pair < rowCount(links); pair++) {
    for (let at = links.starts[pair]; at < links.starts[pair + 1]; at += LINK_SIZE) {
      starts[unitAt(source, pair, sourceOf(links.values[at])) + 1] += LINK_SIZE;
    }
  }
  for (let unit = 0; unit < units; unit++) starts[unit + 1] += starts[unit];
  const ends = starts.slice();
  const values = new Int32Array(starts[units]);
  for (let pair = 0; pair < rowCount(links); pair++) {
    for (let at = links.starts[pair]; at < links.starts[pair + 1]; at += LINK_SIZE) {
      const unit = unitAt(source, pair, sourceOf(links.values[at]));
      values[ends[unit]++] = unitAt(target, pair, targetOf(links.values[at]));
      values[ends[unit]++] = links.values[at + 1];
    }
  }
  return { starts, values };
}

function distinctTargets(grouped: Rows, targetUnits: number): Int32Array {
  const distinct = new Int32Array(rowCount(grouped));
  const lastRow = new Int32Array(targetUnits).fill(-1);
  for (let unit = 0; unit < distinct.length; unit++) {
    for (let at = grouped.starts[unit]; at < grouped.starts[unit + 1]; at += LINK_SIZE) {
      if (lastRow[grouped.values[at]] !== unit) distinct[unit]++;
      lastRow[grouped.values[at]] = unit;
    }
  }
  return distinct;
}

import { rowCount, rowOf } from '../../support/arrays/rows.ts';
import type { Bitext, EncodedSentences } from './counts.ts';
import { RECORD } from './record.ts';
import { type Model, scoreWindow } from './scoring.ts';
import { type Matrices, type Stretch, WINDOW } from './window.ts';

/** Receives a cell's positions and its posterior in each direction, in the order of the positions. */
export type Visitor = (source: number, target: number, forward: number, reverse: number) => void;

const NO_LINKS = new Int32Array(0);
/** The share of a window's rows that is kept when the pair goes on, and that the next window sees again. */
const KEPT_SHARE = 0.7;
const OVERLAP_SHARE = 0.15;
const CONFIDENT = 0.5;
const FEWEST_ANCHORS = 5;

function stretch({ sentences, records }: EncodedSentences, pair: number, offset: number, length: number): Stretch {
  const start = sentences.starts[pair] + offset;
  const words = sentences.values.slice(start, start + length);
  for (let at = 0; at < words.length; at++) words[at] *= RECORD;
  return { words, records, offset };
}

/**
 * Visits the cells of a pair whose two posteriors sum to at least `least`. A long pair is scored in overlapping
 * windows that follow its links, so time grows only with its length.
 */
export function visitPosteriors(model: Model, bitext: Bitext, pair: number, least: number, visit: Visitor): void {
  const ownLinks = pair < rowCount(bitext.links) ? rowOf(bitext.links, pair) : NO_LINKS;
  const sourceWords = rowOf(bitext.source.sentences, pair).length;
  const targetWords = rowOf(bitext.target.sentences, pair).length;
  let [top, left, done] = [0, 0, 0];
  while (done < sourceWords && left < targetWords) {
    const share = Math.min(1, WINDOW / Math.max(sourceWords - top, targetWords - left));
    const rows = Math.max(done - top + 1, Math.round(share * (sourceWords - top)));
    const columns = Math.max(1, Math.round(share * (targetWords - left)));
    const source = stretch(bitext.source, pair, top, rows);
    const target = stretch(bitext.target, pair, left, columns);
    const posteriors = scoreWindow(model, { source, target, ownLinks });
    const { forward, reverse } = posteriors;
    const kept = share === 1 ? rows : Math.max(done - top + 1, Math.floor(KEPT_SHARE * rows));
    for (let i = done - top, cell = i * columns; i < kept; i++) {
      for (let j = 0; j < columns; j++, cell++) {
        if (forward[cell] + reverse[cell] >= least) visit(top + i, left + j, forward[cell], reverse[cell]);
      }
    }
    done = top + kept;
    if (done === sourceWords) return;
    const nextRow = kept - Math.floor(OVERLAP_SHARE * rows);
    left += columnAt(posteriors, nextRow, rows, columns);
    top += nextRow;
  }
}

/** Where the links pass a row: on the diagonal, moved by the median offset of the confident links around it. */
function columnAt({ forward, reverse }: Matrices, row: number, rows: number, columns: number): number {
  const slope = columns / rows;
  const reach = Math.floor(OVERLAP_SHARE * rows);
  const offsets: number[] = [];
  for (let i = Math.max(0, row - reach); i < Math.min(rows, row + reach); i++) {
    for (let j = 0, cell = i * columns; j < columns; j++, cell++) {
      if (forward[cell] * reverse[cell] > CONFIDENT) offsets.push(j - i * slope);
    }
  }
  const offset = offsets.length < FEWEST_ANCHORS ? 0 : offsets.sort((a, b) => a - b)[offsets.length >> 1];
  return Math.max(0, Math.min(columns - 1, Math.round(row * slope + offset)));
}

import { rowCount, rowOf } from './arrays.ts';
import type { Bitext, Counts, Side } from './counts.ts';
import { Emissions } from './emissions.ts';
import { diagonalPosteriors, Hmm } from './hmm.ts';
import { RECORD } from './vocabulary.ts';
import { type Stretch, WINDOW, type Window } from './window.ts';

export interface Model {
  /** Empty before the first round. */
  levels: Counts[];
  /** Word order follows an HMM, or else only the diagonal. */
  hmm: boolean;
}

/** Receives a cell's positions and its posterior in each direction, in the order of the positions. */
export type Visitor = (source: number, target: number, forward: number, reverse: number) => void;

const NO_LINKS = new Int32Array(0);
const emissions = new Emissions();
const hmm = new Hmm();

function stretch({ sentences, records }: Side, pair: number, offset: number, length: number): Stretch {
  const words = rowOf(sentences, pair).slice(offset, offset + length);
  for (let at = 0; at < words.length; at++) words[at] *= RECORD;
  return { words, records, offset };
}

function scoreWindow(model: Model, window: Window): void {
  const [rows, columns] = [window.source.words.length, window.target.words.length];
  emissions.score(window, model.levels);
  for (const trellis of [
    { cells: emissions.forward, steps: columns, states: rows, stepStride: 1, stateStride: columns },
    { cells: emissions.reverse, steps: rows, states: columns, stepStride: columns, stateStride: 1 },
  ]) {
    if (model.hmm) hmm.posteriors(trellis);
    else diagonalPosteriors(trellis);
  }
}

/** Visits the cells of a pair whose two posteriors sum to at least `least`. */
export function visitPosteriors(model: Model, bitext: Bitext, pair: number, least: number, visit: Visitor): void {
  const ownLinks = pair < rowCount(bitext.links) ? rowOf(bitext.links, pair) : NO_LINKS;
  const sourceWords = rowOf(bitext.source.sentences, pair).length;
  const targetWords = rowOf(bitext.target.sentences, pair).length;
  const pieces = Math.ceil(Math.max(sourceWords, targetWords) / WINDOW);
  const { forward, reverse } = emissions;
  for (let piece = 0; piece < pieces; piece++) {
    const part = (side: Side, words: number): Stretch => {
      const start = Math.floor((piece * words) / pieces);
      return stretch(side, pair, start, Math.floor(((piece + 1) * words) / pieces) - start);
    };
    const [source, target] = [part(bitext.source, sourceWords), part(bitext.target, targetWords)];
    if (source.words.length === 0 || target.words.length === 0) continue;
    scoreWindow(model, { source, target, ownLinks });
    for (let i = 0, cell = 0; i < source.words.length; i++) {
      for (let j = 0; j < target.words.length; j++, cell++) {
        if (forward[cell] + reverse[cell] < least) continue;
        visit(source.offset + i, target.offset + j, forward[cell], reverse[cell]);
      }
    }
  }
}

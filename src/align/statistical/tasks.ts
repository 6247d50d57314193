import { type Rows, RowsBuilder, rowCount, rowOf } from '../../support/arrays/rows.ts';
import type { WordLink } from '../aligner.ts';
import type { Symmetrization } from '../symmetrizations.ts';
import { byPosition } from '../symmetrize.ts';
import type { Words } from './attachment.ts';
import { type Bitext, type Counts, countLinks, type EncodedSentences } from './counts.ts';
import { type Candidate, chooseLinks } from './decoding.ts';
import { FULL_WEIGHT, packPositions } from './links.ts';
import { visitPosteriors } from './posteriors.ts';
import { FIELD, RECORD } from './record.ts';
import type { Model } from './scoring.ts';
import { type WordBlock, writeBlockTraits } from './traits.ts';

const LEAST_ALTERNATIVE = 0.02;

interface Inputs {
  traits: WordBlock;
  /** New links for the pairs from `from` up to `to`; lighter ones than `leastWeight` are dropped. */
  expect: { model: Model; bitext: Bitext; from: number; to: number; leastWeight: number };
  count: { bitext: Bitext; level: number; units: { source: number; target: number } };
  decode: { model: Model; bitext: Bitext; method: Symmetrization };
}

interface Results {
  traits: undefined;
  expect: Rows;
  count: Counts;
  /** Two rows of links for each pair: those chosen, then the alternatives. */
  decode: Rows;
}

export type TaskName = keyof Inputs;
export type TaskInput<N extends TaskName> = Inputs[N];
export type TaskResult<N extends TaskName> = Results[N];

/** A link weighs the product of its posteriors, so that the directions learn to agree (Liang, Taskar and Klein 2006). */
function expect({ model, bitext, from, to, leastWeight }: Inputs['expect']): Rows {
  const links = new RowsBuilder();
  const keep = (source: number, target: number, forward: number, reverse: number): void => {
    if (forward * reverse < leastWeight) return;
    links.push(packPositions(source, target));
    links.push(Math.round(forward * reverse * FULL_WEIGHT));
  };
  for (let pair = from; pair < to; pair++) {
    visitPosteriors(model, bitext, pair, 2 * Math.sqrt(leastWeight), keep);
    links.endRow();
  }
  return links.view();
}

function wordsOf({ sentences, records, headLast }: EncodedSentences, pair: number): Words {
  const field = (offset: number): Int32Array => rowOf(sentences, pair).map((word) => records[word * RECORD + offset]);
  return { roles: field(FIELD.role), lengths: field(FIELD.length), headLast };
}

function decode({ model, bitext, method }: Inputs['decode']): Rows {
  const rows = new RowsBuilder();
  const write = (links: readonly WordLink[]): void => {
    for (const { source, target, probability } of links) {
      rows.push(packPositions(source, target));
      rows.push(Math.min(FULL_WEIGHT, Math.ceil(probability * FULL_WEIGHT)));
    }
    rows.endRow();
  };
  for (let pair = 0; pair < rowCount(bitext.source.sentences); pair++) {
    const candidates: Candidate[] = [];
    visitPosteriors(model, bitext, pair, 2 * LEAST_ALTERNATIVE, (source, target, forward, reverse) => {
      candidates.push({ source, target, forward, reverse, probability: (forward + reverse) / 2 });
    });
    const words = { source: wordsOf(bitext.source, pair), target: wordsOf(bitext.target, pair) };
    const links = chooseLinks(candidates, method, words);
    write(links);
    write(without(candidates, links));
  }
  return rows.view();
}

/** Both lists are sorted by position. */
function without(candidates: readonly Candidate[], links: readonly WordLink[]): Candidate[] {
  let next = 0;
  return candidates.filter((candidate) => {
    while (next < links.length && byPosition(links[next], candidate) < 0) next++;
    return next === links.length || byPosition(links[next], candidate) > 0;
  });
}

const TASKS: { [N in TaskName]: (input: Inputs[N]) => Results[N] } = {
  traits: (block) => void writeBlockTraits(block),
  expect,
  count: ({ bitext, level, units }) => countLinks(bitext, level, units),
  decode,
};

/** A task's result depends on its input alone, so it is the same on any thread. */
export function runTask<N extends TaskName>({ name, input }: { name: N; input: Inputs[N] }): Results[N] {
  return TASKS[name](input);
}

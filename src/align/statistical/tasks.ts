import type { Symmetrization } from '../symmetrizations.ts';
import { type Rows, RowsBuilder, rowCount } from './arrays.ts';
import { type Bitext, type Counts, countLinks } from './counts.ts';
import { type Candidate, chooseLinks, probabilityOf } from './decoding.ts';
import { FULL_WEIGHT, packPositions } from './links.ts';
import { type Model, visitPosteriors } from './posteriors.ts';

const LEAST_ALTERNATIVE = 0.02;

interface Inputs {
  /** New links for the pairs from `from` up to `to`; lighter ones than `leastWeight` are dropped. */
  expect: { model: Model; bitext: Bitext; from: number; to: number; leastWeight: number };
  count: { bitext: Bitext; level: number; units: { source: number; target: number } };
  decode: { model: Model; bitext: Bitext; method: Symmetrization };
}

interface Results {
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

function decode({ model, bitext, method }: Inputs['decode']): Rows {
  const rows = new RowsBuilder();
  for (let pair = 0; pair < rowCount(bitext.source.sentences); pair++) {
    const candidates: Candidate[] = [];
    visitPosteriors(model, bitext, pair, 2 * LEAST_ALTERNATIVE, (source, target, forward, reverse) => {
      candidates.push({ source, target, forward, reverse });
    });
    const chosen = new Set(chooseLinks(candidates, method));
    for (const links of [chosen, candidates.filter((candidate) => !chosen.has(candidate))]) {
      for (const link of links) {
        rows.push(packPositions(link.source, link.target));
        rows.push(Math.ceil(probabilityOf(link) * FULL_WEIGHT));
      }
      rows.endRow();
    }
  }
  return rows.view();
}

const TASKS: { [N in TaskName]: (input: Inputs[N]) => Results[N] } = {
  expect,
  count: ({ bitext, level, units }) => countLinks(bitext, level, units),
  decode,
};

/** A task's result depends on its input alone, so it is the same on any thread. */
export function runTask<N extends TaskName>({ name, input }: { name: N; input: Inputs[N] }): Results[N] {
  return TASKS[name](input);
}

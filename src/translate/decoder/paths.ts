import FlatQueue from 'flatqueue';
import { NO_STEP } from './lattice.ts';
import type { Lattice } from './search.ts';

/** A way through the lattice, in the order of the translation. */
export interface Path {
  moves: number[];
  options: number[];
  score: number;
}

/** Taking a rival in place of the hypothesis that beat it. */
interface Detour {
  hypothesis: number;
  rival: number;
  loss: number;
}

/** The route `parent` and then, nearer to the sentence's start, the detour `choices[rank]`. */
interface Route {
  parent: Route | undefined;
  choices: readonly Detour[];
  rank: number;
  loss: number;
}

/** The detours along the best path to a hypothesis, cheapest first. */
function detoursBefore({ kept, rivals }: Lattice, last: number): Detour[] {
  const detours: Detour[] = [];
  for (let hypothesis = last; hypothesis > 0; hypothesis = kept.previous.values[hypothesis]) {
    for (let rival = kept.rivals.values[hypothesis]; rival !== NO_STEP; rival = rivals.rivals.values[rival]) {
      detours.push({ hypothesis, rival, loss: kept.scores.values[hypothesis] - rivals.scores.values[rival] });
    }
  }
  return detours.sort((a, b) => a.loss - b.loss);
}

function follow({ kept, rivals, goal }: Lattice, route?: Route): Path {
  const detours: Detour[] = [];
  for (let part = route; part; part = part.parent) detours.push(part.choices[part.rank]);
  const moves: number[] = [];
  const options: number[] = [];
  for (let hypothesis = goal; hypothesis > 0; ) {
    const detour = detours.at(-1)?.hypothesis === hypothesis ? detours.pop() : undefined;
    const steps = detour ? rivals : kept;
    const step = detour ? detour.rival : hypothesis;
    moves.push(steps.moves.values[step]);
    options.push(steps.options.values[step]);
    hypothesis = steps.previous.values[step];
  }
  return { moves: moves.reverse(), options: options.reverse(), score: kept.scores.values[goal] - (route?.loss ?? 0) };
}

/** All paths, best first. Each one found adds at most two to the queue, as in Eppstein (1998). */
export function* bestPaths(lattice: Lattice): Generator<Path> {
  yield follow(lattice);
  const known = new Map<number, Detour[]>();
  const queue = new FlatQueue<Route>();
  const offer = (parent: Route | undefined, choices: readonly Detour[], rank: number): void => {
    if (rank >= choices.length) return;
    const loss = (parent?.loss ?? 0) + choices[rank].loss;
    queue.push({ parent, choices, rank, loss }, loss);
  };
  offer(undefined, detoursBefore(lattice, lattice.goal), 0);
  for (let route = queue.pop(); route && route.loss < Infinity; route = queue.pop()) {
    yield follow(lattice, route);
    const rejoined = lattice.rivals.previous.values[route.choices[route.rank].rival];
    const earlier = known.get(rejoined) ?? detoursBefore(lattice, rejoined);
    known.set(rejoined, earlier);
    offer(route.parent, route.choices, route.rank + 1);
    offer(route, earlier, 0);
  }
}

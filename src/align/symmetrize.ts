import type { Symmetrization } from './symmetrizations.ts';

export interface Point {
  source: number;
  target: number;
}

/** Above any sentence's length, so that a point is one number. */
const ROW = 2 ** 20;
const NEIGHBOURS = [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1];

const keyOf = ({ source, target }: Point): number => source * ROW + target;

export const byPosition = (a: Point, b: Point): number => a.source - b.source || a.target - b.target;

/** Links, and the words that they cover. */
class Chosen<P extends Point> {
  readonly points: Map<number, P> = new Map();
  private readonly sources = new Set<number>();
  private readonly targets = new Set<number>();

  add(point: P): void {
    this.points.set(keyOf(point), point);
    this.sources.add(point.source);
    this.targets.add(point.target);
  }

  unlinkedEnds({ source, target }: Point): number {
    return Number(!this.sources.has(source)) + Number(!this.targets.has(target));
  }

  touches(point: Point): boolean {
    return NEIGHBOURS.some((step) => this.points.has(keyOf(point) + step));
  }
}

/**
 * Joins the links of two directions (Koehn, Och and Marcu 2003), visiting them in the order of fast_align's atools.
 * `forward` has at most one link for each target word, `reverse` for each source word.
 */
export function symmetrize<P extends Point>(
  forward: readonly P[],
  reverse: readonly P[],
  method: Exclude<Symmetrization, 'posterior'>,
): P[] {
  const directions = [forward.toSorted(byPosition), reverse.toSorted(byPosition)];
  if (method === 'forward') return directions[0];
  if (method === 'reverse') return directions[1];
  const union = [...new Map(directions.flat().map((point) => [keyOf(point), point])).values()].sort(byPosition);
  if (method === 'union') return union;

  const chosen = new Chosen<P>();
  const reverseKeys = new Set(reverse.map(keyOf));
  for (const point of forward) if (reverseKeys.has(keyOf(point))) chosen.add(point);
  if (method !== 'intersect') growDiagonally(chosen, union);
  if (method === 'grow-diag-final' || method === 'grow-diag-final-and') {
    const needed = method === 'grow-diag-final' ? 1 : 2;
    for (const point of directions.flat()) if (chosen.unlinkedEnds(point) >= needed) chosen.add(point);
  }
  return [...chosen.points.values()].sort(byPosition);
}

function growDiagonally<P extends Point>(chosen: Chosen<P>, union: readonly P[]): void {
  let before: number;
  do {
    before = chosen.points.size;
    for (const point of union) if (chosen.unlinkedEnds(point) > 0 && chosen.touches(point)) chosen.add(point);
  } while (chosen.points.size > before);
}

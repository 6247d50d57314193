import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws whole numbers from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first draws of neighbouring seeds are alike.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function shuffled<V>(values: readonly V[], random: Random): V[] {
  const result = [...values];
  for (let last = result.length - 1; last > 0; last--) {
    const drawn = random(last + 1);
    [result[last], result[drawn]] = [result[drawn], result[last]];
  }
  return result;
}

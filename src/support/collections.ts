export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

export function increment<K>(counts: Map<K, number>, key: K, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function sum<V>(values: Iterable<V>, amountOf: (value: V) => number): number {
  let total = 0;
  for (const value of values) total += amountOf(value);
  return total;
}

/** The value with the highest score; the first of them in a tie. */
export function maxBy<V>(values: Iterable<V>, scoreOf: (value: V) => number): V | undefined {
  let best: V | undefined;
  let bestScore = -Infinity;
  for (const value of values) {
    const score = scoreOf(value);
    if (best === undefined || score > bestScore) [best, bestScore] = [value, score];
  }
  return best;
}

export async function collect<V>(values: AsyncIterable<V>): Promise<V[]> {
  const all: V[] = [];
  for await (const value of values) all.push(value);
  return all;
}

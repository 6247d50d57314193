export type Clash = 'same-span' | 'crossing';

/**
 * Why CorefUD forbids two mentions together, given their nodes' places in one sentence.
 * The report's page asks this too, so that it offers no correction that would be overruled.
 */
export function clashOf(a: readonly number[], b: readonly number[], ofOneEntity: boolean): Clash | undefined {
  if (a[a.length - 1] < b[0] || b[b.length - 1] < a[0]) return undefined;
  const members = new Set(b);
  const shared = a.filter((place) => members.has(place)).length;
  if (shared === a.length && shared === b.length) return 'same-span';
  const cross = shared > 0 && shared < Math.min(a.length, b.length);
  return ofOneEntity && (cross || (hasGap(a) && hasGap(b))) ? 'crossing' : undefined;
}

function hasGap(places: readonly number[]): boolean {
  return places[places.length - 1] - places[0] >= places.length;
}

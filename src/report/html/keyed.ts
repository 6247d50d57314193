/** Something that a person works on in a page. */
export interface Keyed {
  /** Changes with what they are shown. The browser keeps their work under it. */
  key: string;
  /** What earlier releases may have kept it under. */
  formerKeys: string[];
}

export const keysOf = ({ key, formerKeys }: Keyed): string[] => [key, ...formerKeys];

/** `own`, with the keys that `earlier` have for the same things, and those of `earlier` that are other things. */
export function joinKeyed<T extends Keyed>(own: readonly T[], earlier: readonly T[]): [own: T[], others: T[]] {
  const [joined, others]: T[][] = [own.map((one) => ({ ...one })), []];
  const byKey = new Map(joined.flatMap((one) => keysOf(one).map((key) => [key, one] as const)));
  for (const one of earlier) {
    const twin = byKey.get(one.key) ?? one.formerKeys.map((key) => byKey.get(key)).find(Boolean);
    if (twin) twin.formerKeys = [...new Set([...keysOf(twin), ...keysOf(one)])].slice(1);
    else byKey.set(one.key, others[others.push({ ...one }) - 1]);
  }
  return [joined, others];
}

/** One list of both, in which what only `earlier` has is marked. */
export function withEarlier<T extends Keyed & { isEarlier?: boolean }>(own: readonly T[], earlier: readonly T[]): T[] {
  const [joined, others] = joinKeyed(own, earlier);
  return [...joined, ...others.map((one) => ({ ...one, isEarlier: true }))];
}

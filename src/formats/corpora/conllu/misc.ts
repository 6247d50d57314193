/** Adds attributes where they fall in the alphabet, and leaves the order of the others alone. */
export function withAttributes(misc: string, attributes: readonly string[] | undefined): string {
  if (!attributes) return misc;
  const pairs = misc === '_' ? [] : misc.split('|');
  for (const attribute of attributes) {
    const next = pairs.findIndex((pair) => pair > attribute);
    pairs.splice(next < 0 ? pairs.length : next, 0, attribute);
  }
  return pairs.join('|');
}

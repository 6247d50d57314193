const POSITION_BITS = 16;

/** A word link as one integer. Such integers sort by source position, then by target position. */
export function packLink(source: number, target: number): number {
  return (source << POSITION_BITS) | target;
}

export function linkSource(link: number): number {
  return link >>> POSITION_BITS;
}

export function linkTarget(link: number): number {
  return link & ((1 << POSITION_BITS) - 1);
}

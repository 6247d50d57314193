/**
 * The model's whole state is a row of weighted links for each training pair; all counts follow from them.
 * A link is two integers: its two positions, and its weight in units of 1 / FULL_WEIGHT.
 */
export const LINK_SIZE = 2;
export const FULL_WEIGHT = 65_536;
/** The most words on one side of a pair, since a position has 16 bits. */
export const MOST_WORDS = 65_535;

export const packPositions = (source: number, target: number): number => (source << 16) | target;
export const sourceOf = (positions: number): number => positions >>> 16;
export const targetOf = (positions: number): number => positions & 0xffff;

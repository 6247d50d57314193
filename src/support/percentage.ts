/** 0 where there is no whole. Dividing first makes a whole part exactly 100. */
export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : 100 * (part / whole);
}

/** What modified Kneser-Ney takes from a count of 0, 1, 2, and 3 or more. */
export type Discounts = readonly number[];

export const FIXED_DISCOUNTS: Discounts = [0, 0.5, 1, 1.5];

/** Counts from 1 up to this one decide the discounts. */
export const TALLIED_COUNTS = 4;

/**
 * Equation 26 of Chen and Goodman (1998); `n[k]` is how many events were seen k times.
 * Gives nothing where the data is too small for a discount between 0 and its count.
 */
export function estimateDiscounts(n: ArrayLike<number>): Discounts | undefined {
  const y = n[1] / (n[1] + 2 * n[2]);
  const discounts = [1, 2, 3].map((count) => count - ((count + 1) * y * n[count + 1]) / n[count]);
  return discounts.every((discount, at) => discount > 0 && discount < at + 1) ? [0, ...discounts] : undefined;
}

export function discountOf(discounts: Discounts, count: number): number {
  return discounts[Math.min(count, discounts.length - 1)];
}

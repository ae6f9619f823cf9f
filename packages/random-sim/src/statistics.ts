/** A figure from a sample, and how far from the true one it is likely to be. */
export interface Estimate {
  readonly value: number;
  readonly standardError: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The mean of `count` values, from their sum and the sum of their squares. */
export function meanOf(total: number, squares: number, count: number): Estimate {
  const value = total / count;
  // Rounding can leave the variance of equal values a little below zero.
  const variance = Math.max(0, squares / count - value ** 2);
  return { value, standardError: Math.sqrt(variance / count) };
}

export function shareOf(hits: number, count: number): Estimate {
  return meanOf(hits, hits, count);
}

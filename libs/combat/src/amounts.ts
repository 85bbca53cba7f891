// Amounts that are equal on paper may differ in their last digits.

/** Amounts that differ by less than this are equal. */
export const AMOUNT_SLACK = 1e-9;

/** For choosing among amounts, where a tie goes to the first. `scale` is the largest number that they were worked out from. */
export const isClearlyLess = (one: number, other: number, scale = other): boolean =>
  one < other - scale * 1e-12;

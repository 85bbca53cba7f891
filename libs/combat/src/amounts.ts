// Amounts that are equal on paper may differ in their last digits, and that must decide nothing.

/** Amounts that differ by less than this are equal. */
export const AMOUNT_SLACK = 1e-9;

/** For choosing among amounts or shares of any size, none negative, where a tie goes to the first. */
export const isClearlyLess = (one: number, other: number): boolean => one < other * (1 - 1e-12);

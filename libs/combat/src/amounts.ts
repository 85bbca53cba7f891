// Amounts that are equal on paper may differ in their last digits.
import type { Subunits } from '@quintain/model';

/** Amounts that differ by less than this are equal. */
export const AMOUNT_SLACK = 1e-9;

/** For choosing among amounts, where a tie goes to the first. `scale` is the largest number that they were worked out from. */
export const isClearlyLess = (one: number, other: number, scale = other): boolean =>
  one < other - scale * 1e-12;

/** Distances that differ by less than this are equal, so that edges are included and ties are ties. */
export const DISTANCE_SLACK: Subunits = 1e-6;
/** Shrinks a squared distance enough that an equal one does not beat it. */
export const TIE_BREAK = 1 - 1e-10;

/** Compares two squared distances. */
export const isNearer = (squared: number, least: number, winsTie: boolean): boolean =>
  winsTie ? squared * TIE_BREAK <= least : squared < least * TIE_BREAK;

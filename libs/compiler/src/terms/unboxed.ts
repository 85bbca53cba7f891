/** The same number. Where one branch gives a call's result, V8 would otherwise allocate a box for that of every branch. */
export const unboxed = (value: number): number => value - 0;

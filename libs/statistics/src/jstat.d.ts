declare module 'jstat' {
  const jStat: {
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
    /** The regularized incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
  };
  export default jStat;
}

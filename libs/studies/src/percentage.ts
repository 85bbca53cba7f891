/** From a percentage that the request's schema has checked. */
export function shareOf(percentage: string): number {
  return Number.parseFloat(percentage) / 100;
}

/** Exact up to far more than a sweep may have cells. */
export function binomial(items: number, chosen: number): number {
  if (chosen > items) return 0;
  let ways = 1;
  for (let taken = 1; taken <= Math.min(chosen, items - chosen); taken++) {
    ways = (ways * (items - taken + 1)) / taken;
  }
  return Math.round(ways);
}

/** The combination at this place in lexicographic order, without listing those before it. */
export function combinationAt<Item>(items: readonly Item[], chosen: number, place: number): Item[] {
  const combination: Item[] = [];
  for (let index = 0; combination.length < chosen; index++) {
    const startingHere = binomial(items.length - index - 1, chosen - combination.length - 1);
    if (place < startingHere) combination.push(items[index]!);
    else place -= startingHere;
  }
  return combination;
}

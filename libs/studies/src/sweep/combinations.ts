/** Exact up to far more than a sweep may have cells. */
function binomial(items: number, chosen: number): number {
  if (chosen > items) return 0;
  let ways = 1;
  for (let taken = 1; taken <= Math.min(chosen, items - chosen) && ways < Infinity; taken++) {
    ways = (ways * (items - taken + 1)) / taken;
  }
  return Math.round(ways);
}

/** With `repeats`, an item may be chosen more than once. */
export function countCombinations(items: number, chosen: number, repeats: boolean): number {
  return binomial(repeats ? items + chosen - 1 : items, chosen);
}

/** The combination at this place in lexicographic order, without listing those before it. */
export function combinationAt<Item>(
  items: readonly Item[],
  chosen: number,
  repeats: boolean,
  place: number,
): Item[] {
  const combination: Item[] = [];
  for (let index = 0; combination.length < chosen;) {
    const next = repeats ? index : index + 1;
    const startingHere = countCombinations(items.length - next, chosen - combination.length - 1, repeats);
    if (place < startingHere) {
      combination.push(items[index]!);
      index = next;
    } else {
      place -= startingHere;
      index++;
    }
  }
  return combination;
}

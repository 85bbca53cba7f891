// What a build may wear and take.
import { append, isEventName, LIMITS, type Path } from '@quintain/model';
import type { Linker } from './linker';

/** The items or passives that a build has at its level, each with its place in the list. */
export type Taken = readonly (readonly [id: string, index: number])[];

export function checkItems(linker: Linker, items: Taken, path: Path): void {
  const bySlot = new Map<string, string[]>();
  for (const [id] of items) append(bySlot, linker.entry('items', id)!.slot.toLowerCase(), `item:${id}`);
  for (const [slot, worn] of bySlot) {
    const room =
      Object.entries(linker.setting('slots')).findLast(([name]) => name.toLowerCase() === slot)?.[1] ?? 1;
    if (worn.length <= room) continue;
    const message = `The slot ${slot} holds ${room} but is given ${worn.length}: ${worn.join(', ')}. \`balance.slots.${slot}\` gives it more room`;
    linker.report('invalid-value', [...path, 'items'], message);
  }
}

/** A passive is in reach if a chain of taken passives leads to it from one that needs none. */
export function checkPassives(
  linker: Linker,
  passives: Taken,
  characterClass: string | undefined,
  path: Path,
): void {
  const taken = new Map(passives.map(([id]) => [id, linker.entry('passives', id)!]));
  const leadsTo = new Map<string, string[]>();
  const reached = new Set<string>();
  for (const [id, { after }] of taken) {
    if (after.length === 0) reached.add(id);
    for (const before of after) append(leadsTo, before, id);
  }
  for (const id of reached) for (const next of leadsTo.get(id) ?? []) reached.add(next);

  passives.forEach(([id, index]) => {
    const passive = taken.get(id)!;
    const refuse = (reason: string): void =>
      linker.report(
        'invalid-value',
        [...path, 'passives', index],
        `passive:${id} is out of reach: ${reason}`,
      );
    if (passive.class !== undefined && passive.class !== characterClass) {
      refuse(
        `it belongs to class:${passive.class}, and this build has ${characterClass === undefined ? 'no class' : `class:${characterClass}`}`,
      );
    } else if (!reached.has(id)) {
      refuse(
        `it needs one of these, taken and itself in reach: ${passive.after.map((before) => `passive:${before}`).join(', ')}`,
      );
    }
  });
}

/** Each name of a row is an event of its own. */
export function checkRowNames(linker: Linker): void {
  if (linker.catalog.ruleset.rows.length <= LIMITS.rowNames) return;
  const { tables } = linker.definitions();
  const names = new Set(
    tables
      .flatMap(({ definition }) => definition.map(({ name }) => name))
      .filter((name) => !isEventName(name)),
  );
  if (names.size <= LIMITS.rowNames) return;
  const message = `The hit tables of one fight have ${names.size} names of rows, and the limit is ${LIMITS.rowNames} besides crit and miss`;
  linker.report('limit-exceeded', ['tables', tables.at(-1)!.id], message);
}

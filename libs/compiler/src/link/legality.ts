// What a build may wear and take.
import { append, type Build, type Path } from '@quintain/model';
import type { Linker } from './linker';

export function checkItems(linker: Linker, { items }: Build, path: Path): void {
  const bySlot = new Map<string, string[]>();
  const weapons: string[] = [];
  for (const id of items) {
    const { slot, weapon } = linker.entry('items', id)!;
    append(bySlot, slot.toLowerCase(), `item:${id}`);
    if (weapon) weapons.push(`item:${id}`);
  }
  for (const [slot, worn] of bySlot) {
    const room =
      Object.entries(linker.setting('slots')).findLast(([name]) => name.toLowerCase() === slot)?.[1] ?? 1;
    if (worn.length <= room) continue;
    const message = `The slot ${slot} holds ${room} but is given ${worn.length}: ${worn.join(', ')}. \`balance.slots.${slot}\` gives it more room`;
    linker.report('invalid-value', [...path, 'items'], message);
  }
  if (weapons.length > 1) {
    linker.report(
      'invalid-value',
      [...path, 'items'],
      `A build has one weapon, but these are all weapons: ${weapons.join(', ')}`,
    );
  }
}

/** A passive is in reach if a chain of taken passives leads to it from one that needs none. */
export function checkPassives(linker: Linker, build: Build, path: Path): void {
  const taken = new Map(build.passives.map((id) => [id, linker.entry('passives', id)!]));
  const leadsTo = new Map<string, string[]>();
  const reached = new Set<string>();
  for (const [id, { after }] of taken) {
    if (after.length === 0) reached.add(id);
    for (const before of after) append(leadsTo, before, id);
  }
  for (const id of reached) for (const next of leadsTo.get(id) ?? []) reached.add(next);

  build.passives.forEach((id, index) => {
    const passive = taken.get(id)!;
    const refuse = (reason: string): void =>
      linker.report(
        'invalid-value',
        [...path, 'passives', index],
        `passive:${id} is out of reach: ${reason}`,
      );
    if (passive.class !== undefined && passive.class !== build.class) {
      refuse(
        `it belongs to class:${passive.class}, and this build has ${build.class === undefined ? 'no class' : `class:${build.class}`}`,
      );
    } else if (!reached.has(id)) {
      refuse(
        `it needs one of these, taken and itself in reach: ${passive.after.map((before) => `passive:${before}`).join(', ')}`,
      );
    }
  });
}

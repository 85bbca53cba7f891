// The checks that need rows matched to parts: the caps on a part, and `no-effect`.
import { Definitions } from '../definitions';
import { checkPartCaps } from './caps';
import { Holder, shareStatuses } from './holder';
import type { Linker } from './linker';
import type { Loadout } from './loadout';
import { checkEffect } from './no-effect';

/** Checks the actors of one side, each with every status that it or an ally can give it. */
export function checkRows(linker: Linker, allies: readonly Loadout[]): void {
  if (linker.hasErrors) return;
  const definitions = new Definitions(linker.definitions());
  const holders = allies.map((loadout) => new Holder(loadout.plan, loadout.startsWith, definitions));
  shareStatuses(holders);
  allies.forEach(({ path, paths, sources }, index) => {
    const holder = holders[index]!;
    for (const reach of holder.usableParts()) checkPartCaps(linker, path, reach);
    for (const source of sources)
      checkEffect(
        linker,
        paths.get(source.id)!,
        source,
        holder.actor.rowsBySource.get(source.id)!,
        holder.parts,
      );
  });
}

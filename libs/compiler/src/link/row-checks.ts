// The checks that need an actor worked out: its stats, its lanes and weapons, the caps on a part, and `no-effect`.
import { usesWeapon } from '@quintain/mechanics';
import { LIMITS, mentionsIn } from '@quintain/model';
import { Definitions } from '../definitions';
import { checkPartCaps } from './caps';
import { Holder, shareStatuses } from './holder';
import { Linker } from './linker';
import type { Loadout } from './loadout';
import { checkEffect, checkOwnRows } from './no-effect';
import { checkSlips } from './slips';

/** With every stat that the pack reads of other actors, since any enemy may read it of these. */
export function definitionsForChecks(linker: Linker): Definitions {
  const { sharedStats, ruleset } = linker.catalog;
  const own = [...sharedStats].filter((stat) => ruleset.stats.get(stat)?.domain === 'formulas');
  if (own.length === 0) return new Definitions(linker.definitions());
  const wider = new Linker(linker.catalog);
  wider.include(linker);
  for (const stat of own) wider.shareStat(stat);
  return new Definitions((wider.hasErrors ? linker : wider).definitions());
}

function checkSkills(linker: Linker, { path, paths }: Loadout, { kit, reach }: Holder): void {
  if (kit.lanes.length > LIMITS.lanes) {
    linker.report(
      'limit-exceeded',
      [...path, 'skills'],
      `These skills have ${kit.lanes.length} lanes, and the limit is ${LIMITS.lanes}`,
    );
  }
  for (const { id, needsWeapon, weaponSource, definition } of kit.skills.slice(0, kit.listedSkills)) {
    if (weaponSource !== undefined) continue;
    // Monsters carry no weapons, and may well share a skill with builds that do.
    if (!needsWeapon && usesWeapon(definition) && path[0] === 'builds')
      linker.report(
        'no-effect',
        paths.get(`skill:${id}`)!,
        `${id} has \`weaponDamage\`, but there is no weapon.`,
      );
    if (!needsWeapon) continue;
    const weapon = definition.weapon === undefined ? 'a weapon' : `a weapon in the slot ${definition.weapon}`;
    linker.report(
      'no-effect',
      paths.get(`skill:${id}`)!,
      `${id} can never be used: it needs ${weapon}, and there is none.`,
    );
  }
  for (const { id, definition } of path[0] === 'builds' ? kit.skills : []) {
    // Its rows may be for its minions.
    const { modifiers: _modifiers, behaviors: _behaviors, ...own } = definition;
    if (
      !Object.values(own)
        .flatMap(mentionsIn)
        .some((mention) => mention.kind === 'name' && mention.of === 'owner')
    )
      continue;
    const message = `A formula of ${id} reads its \`owner\`, but only a minion has one.`;
    linker.report('invalid-value', paths.get(`skill:${id}`) ?? [...path, 'skills'], message);
  }
  for (const { id, entries } of kit.lanes) {
    if (!entries.at(-1)?.isWait) continue;
    linker.report(
      'no-effect',
      [...path, 'skills'],
      `A wait holds nothing back: no skill of the lane ${id} comes after it.`,
    );
  }
  for (const minion of reach.minions) {
    const summoning = minion.kit.skills
      .slice(0, minion.kit.listedSkills)
      .find(({ definition }) => definition.summon);
    if (summoning === undefined) continue;
    linker.report(
      'invalid-value',
      [...path, 'skills'],
      `A minion may not summon, but one that this summons has the skill ${summoning.id}`,
    );
  }
  const minions = kit.skills.reduce(
    (sum, { definition: { summon } }) => sum + (summon?.limit ?? summon?.count ?? 0),
    0,
  );
  if (minions > LIMITS.minions) {
    linker.report(
      'limit-exceeded',
      [...path, 'skills'],
      `These skills allow ${minions} minions at once, and the limit is ${LIMITS.minions}`,
    );
  }
}

/** Checks the actors of one side, each with every status that it or an ally can give it. */
export function checkRows(linker: Linker, allies: readonly Loadout[]): void {
  if (linker.hasErrors || allies.length === 0) return;
  const definitions = definitionsForChecks(linker);
  const holders = allies.flatMap(
    ({ path, buildPlan, isImmortal }) =>
      linker.attempt(path, () => new Holder({ ...buildPlan, isImmortal }, definitions)) ?? [],
  );
  if (!linker.hasErrors) linker.attempt(allies[0]!.path, () => shareStatuses(holders));
  if (linker.hasErrors) return;
  allies.forEach((loadout, index) => {
    const { path, paths, sources } = loadout;
    const holder = holders[index]!;
    checkSkills(linker, loadout, holder);
    for (const reach of holder.usableParts()) {
      const { id, isInnate } = reach.part.skill;
      checkSlips(linker, [...path, 'skills'], reach, holder.kit);
      if (!isInnate) checkPartCaps(linker, paths.get(`skill:${id}`) ?? [...path, 'skills'], reach);
    }
    for (const { id } of sources)
      checkEffect(linker, paths.get(id)!, id, holder.kit.rowsBySource.get(id)!, holder);
    checkOwnRows(linker, holder);
  });
}

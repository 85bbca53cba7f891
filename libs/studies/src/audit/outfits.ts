// The builds that an audit fights: one of the pack's, stripped or as it is written, with a few options put on.
import type { PackCatalog } from '@quintain/catalog';
import { equippedId, Refusal, type Written } from '@quintain/model';
import { buildOf } from '../search/builder';
import { openSpace } from '../search/open-space';
import { inSlot, less, wearing, type Candidate, type Space } from '../search/space';
import type { Overrides, PackSet } from '../pack-set';

/** Counting a build's pairs takes the square of this. */
const MOST_OPTIONS = 5_000;
/** Even a build with no passives has them tried in combinations of this many. */
const FEWEST_POINTS = 4;

function treeLifted(catalog: PackCatalog, passives: readonly string[]): Overrides {
  const gated = passives.filter((id) => catalog.entry('passives', id)!.after.length > 0);
  return Object.fromEntries(gated.map((id) => [`passives.${id}.after`, []]));
}

/** The pack with no passive behind another, so that each can be judged apart from the way to it. */
export function auditedCatalog(packSet: PackSet, set: Overrides): PackCatalog {
  const catalog = packSet.catalog(set);
  return packSet.catalog({ ...set, ...treeLifted(catalog, catalog.ids('passives')) });
}

export function auditedSpace(catalog: PackCatalog, build: string): Space {
  const points = Math.max(FEWEST_POINTS, catalog.entry('builds', build)?.passives.length ?? 0);
  const space = openSpace(catalog, { build, vary: ['items', 'supports', 'passives'], points });
  if (space.options.length <= MOST_OPTIONS) return space;
  const message = `${build} could take ${space.options.length} supports, items and passives, and an audit's limit is ${MOST_OPTIONS}.`;
  throw Refusal.of('limit-exceeded', `builds.${build}`, message);
}

function isWeapon({ options, catalog }: Space, option: number): boolean {
  const { kind, id } = options[option]!;
  return kind === 'item' && catalog.entry('items', id)!.weapon !== undefined;
}

/** Stripping leaves the weapon, without which many skills deal nothing. */
export function stripped(space: Space): Candidate {
  return wearing(
    space.start,
    space.start.worn.filter((option) => isWeapon(space, option)),
  );
}

/** Undefined if there is no room. In a full slot, a weapon takes the place of one that is there. */
export function dressed(space: Space, base: Candidate, options: readonly number[]): Candidate | undefined {
  const slotOf = (option: number): number => space.options[option]!.slot;
  let worn = [...base.worn, ...options];
  for (const slot of options.filter((option) => isWeapon(space, option)).map(slotOf)) {
    const old = less(inSlot(space, worn, slot), options).filter((option) => isWeapon(space, option));
    if (inSlot(space, worn, slot).length > space.slots[slot]!.room) worn = less(worn, old.slice(-1));
  }
  const fits = options
    .map(slotOf)
    .every((slot) => inSlot(space, worn, slot).length <= space.slots[slot]!.room);
  return fits ? wearing(base, worn) : undefined;
}

/** What makes the pack's build this candidate. `plain` is the pack with its tree as it is written. */
export function overridesFor(space: Space, candidate: Candidate, plain: PackCatalog): Overrides {
  const [before, after] = [space.build, buildOf(space, candidate)];
  const lists: [string, readonly string[], readonly string[]][] = [
    ['passives', before.passives.map(equippedId), after.passives.map(equippedId)],
    ['items', before.items.map(equippedId), after.items.map(equippedId)],
    ...after.skills.map(({ supports }, place): (typeof lists)[number] => [
      `skills.${place}.supports`,
      before.skills[place]!.supports,
      supports,
    ]),
  ];
  const changed = lists.filter(([, old, now]) => old.join() !== now.join());
  return {
    ...(changed[0]?.[0] === 'passives' && treeLifted(plain, changed[0][2])),
    ...Object.fromEntries(
      changed.map(([field, , now]): [string, Written] => [`builds.${space.id}.${field}`, now]),
    ),
  };
}

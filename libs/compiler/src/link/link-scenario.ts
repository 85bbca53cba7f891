import type { Catalog, Diagnostic, Scenario } from '@quintain/model';
import { checkRowNames } from './legality';
import { Linker } from './linker';
import { linkEncounter, linkParty } from './sides';

interface LinkedScenario {
  readonly scenario: Scenario;
  /** What results call each member. */
  readonly members: readonly string[];
  readonly warnings: Diagnostic[];
}

/** Enough for a grid of that many builds and encounters, in some tens of megabytes. */
const MOST_REMEMBERED_SIDES = 2_000;
const rememberedSides = new WeakMap<Catalog, Map<string, unknown>>();

/** A study asks for each build against each encounter, and need link each only once. */
function remembered<Side>(catalog: Catalog, name: readonly string[], link: () => Side): Side {
  let sides = rememberedSides.get(catalog);
  if (!sides || sides.size > MOST_REMEMBERED_SIDES) rememberedSides.set(catalog, (sides = new Map()));
  const key = JSON.stringify(name);
  if (!sides.has(key)) sides.set(key, link());
  return sides.get(key) as Side;
}

/**
 * Gathers all that a fight of this build or party needs. Throws a `Refusal` if any of it is faulty.
 * `alike` is a catalog that differs only in its builds, so that the monsters linked for it will serve. Its rivals will not.
 */
export function linkScenario(
  catalog: Catalog,
  choice: { build: string; encounter: string },
  alike = catalog,
  rivals = catalog,
): LinkedScenario {
  const encounter = catalog.entry('encounters', choice.encounter);
  const affixes = encounter?.partyAffixes ?? [];
  const party = remembered(catalog, ['party', choice.build, ...affixes], () =>
    linkParty(catalog, choice.build, affixes),
  );
  const hasRivals = encounter?.waves.some((wave) => wave.monsters.some(({ build }) => build !== undefined));
  const foes = hasRivals ? rivals : alike;
  const monsters = remembered(foes, ['monsters', choice.encounter], () =>
    linkEncounter(foes, choice.encounter),
  );
  const linker = new Linker(catalog);
  linker.include(party.linker);
  linker.include(monsters.linker);
  checkRowNames(linker);
  linker.refuseErrors();

  const { duration, durationSpread, windows } = encounter!;
  const scenario: Scenario = {
    ...linker.definitions(),
    party: party.plans,
    monsters: monsters.plans,
    encounter: { duration, durationSpread, windows, waves: monsters.waves },
  };
  return { scenario, members: party.names, warnings: linker.diagnostics };
}

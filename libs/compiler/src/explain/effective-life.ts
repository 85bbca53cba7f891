// How much of an enemy's damage each member can take, as a fight between them opens.
import { expectedHits, Fight, type Actor, type ExpectedHit } from '@quintain/combat';
import type { EffectiveLife } from '@quintain/contracts';
import { Refusal, SECOND, UNIT, type Catalog, type Scenario } from '@quintain/model';
import { checkRowNames } from '../link/legality';
import { Linker } from '../link/linker';
import { linkMinions, linkWaves, type PartySide } from '../link/sides';
import { ScenarioCompiler } from '../scenario-compiler';

/** Only a formula that reads `timeLeft` can tell. */
const DURATION = 60 * SECOND;

/** What must be used up for an actor to die. `types` has a bit for each type of damage that it takes. */
interface Reserve {
  readonly name: string;
  readonly amount: number;
  readonly types: number;
}

const ANY_TYPE = -1;

function scenarioOf(
  catalog: Catalog,
  party: PartySide,
  against: string,
  held: ReadonlyMap<string, number>,
): Scenario {
  if (catalog.defines('parties', against) && !catalog.defines('monsters', against))
    throw Refusal.of('invalid-value', 'against', `${against} is a party. Name one of its builds.`);
  const isRival = catalog.defines('builds', against) && !catalog.defines('monsters', against);
  if (!isRival && !catalog.entry('monsters', against))
    throw new Refusal(catalog.diagnosticsOf('monsters', against));
  const group = {
    [isRival ? 'build' : 'monster']: against,
    at: [UNIT, 0] as const,
    count: 1,
    scatter: 0,
    priority: 0,
  };
  const enemy = linkWaves(new Linker(catalog), [{ affixes: [], monsters: [group] }]);
  const linker = new Linker(catalog);
  linker.include(party.linker);
  linker.include(enemy.linker);
  for (const status of held.keys()) linker.reachStatus(status);
  linkMinions(linker);
  checkRowNames(linker);
  linker.refuseErrors();
  const stacks = [...held].flatMap(([status, count]) => Array<string>(count).fill(status));
  return {
    ...linker.definitions(),
    party: party.plans.map((plan) => ({
      ...plan,
      startsWith: [...plan.startsWith.filter((status) => !held.has(status)), ...stacks],
    })),
    monsters: enemy.plans,
    encounter: { duration: DURATION, durationSpread: 0, windows: [], waves: enemy.waves },
  };
}

/** In the order in which damage meets them. */
function reservesOf({ auras, shields, life }: Actor): Reserve[] {
  const wards: Reserve[] = [];
  for (let instance = auras.firstDefensive; instance !== null; instance = instance.nextDefensive) {
    const { id, absorb, types } = instance.status;
    if (absorb !== null && !instance.dormant) wards.push({ name: id, amount: instance.strength, types });
  }
  const pools = [...(shields ?? []), life].map((pool) => ({
    name: pool.resource.id,
    amount: pool.settle(),
    types: ANY_TYPE,
  }));
  return [...wards, ...pools].filter(({ amount }) => amount > 0);
}

/** With hits of this damage by type, and their fractions. Infinite if they do none. */
function hitsToEmpty(reserves: readonly Reserve[], damage: readonly number[]): number {
  let left = reserves;
  let hits = 0;
  // Each type drains the first reserve that takes it, until one runs out.
  while (left.some(({ types }) => types === ANY_TYPE)) {
    const drains = left.map(() => 0);
    for (const [type, amount] of damage.entries())
      drains[left.findIndex(({ types }) => (types & (1 << type)) !== 0)]! += amount;
    const lasts = left.map(({ amount }, place) => amount / drains[place]!);
    const soonest = Math.min(...lasts);
    if (soonest === Infinity) return Infinity;
    hits += soonest;
    left = left
      .map((reserve, place) => ({ ...reserve, amount: reserve.amount - drains[place]! * soonest }))
      .filter((_, place) => lasts[place]! > soonest);
  }
  return hits;
}

function rowOf(
  { mean, largest, ...hit }: ExpectedHit,
  reserves: readonly Reserve[],
): EffectiveLife['hits'][number] {
  const total = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);
  const hits = hitsToEmpty(reserves, mean);
  const isEndless = hits === Infinity;
  return {
    ...hit,
    taken: total(mean),
    largest: total(largest),
    killsAtOnce: hitsToEmpty(reserves, largest) <= 1 + 1e-9,
    hitsToDie: isEndless ? null : hits,
    effectiveLife: isEndless ? null : hits * hit.raw,
  };
}

/** For each member. `against` is a monster, or else a build. */
export function effectiveLives(
  catalog: Catalog,
  party: PartySide,
  against: string,
  held: ReadonlyMap<string, number>,
): EffectiveLife[] {
  const { facts } = new ScenarioCompiler(scenarioOf(catalog, party, against, held));
  const actors = new Fight({ ...facts, beginsAtEnd: false }, {}).open();
  const enemy = actors.find(({ side, owner }) => !side.isParty && owner === null)!;
  return actors
    .filter(({ side, owner }) => side.isParty && owner === null)
    .map((member) => {
      const reserves = reservesOf(member);
      return {
        against,
        holds: facts.statuses
          .map(({ id, index }) => ({ status: id, stacks: member.stacks[index]! }))
          .filter(({ stacks }) => stacks > 0),
        reserves: reserves.map(({ name, amount }) => ({ name, amount })),
        hits: expectedHits(enemy, member).map((hit) => rowOf(hit, reserves)),
      };
    });
}

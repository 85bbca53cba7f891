// What a hit would do on average, with every roll weighed and none made. It goes through a real hit's own steps.
import type { Actor } from '../actors/actor';
import { ON_CRIT, type TableFacts } from '../facts';
import { readFormulas } from './hit';
import { chanceAfter } from './hit-table';
import { mitigate, readReductions } from './mitigation';
import type { PartState } from './part-state';

/** Armor and rounding bend a range of damage, so it is sampled at this many even steps. */
const DAMAGE_STEPS = 200;
const ROW_STEPS = 16;

/** One way for a hit to land. */
interface Landing {
  readonly chance: number;
  readonly multiplier: number;
  /** Of the ways that it stands for. */
  readonly highest: number;
  readonly crit: boolean;
}

interface Odds {
  readonly landings: readonly Landing[];
  /** How often each row comes up, or a miss and a crit. */
  readonly rolls: { name: string; chance: number; lands: boolean }[];
}

export interface ExpectedHit extends Pick<Odds, 'rolls'> {
  readonly skill: string;
  readonly part: string;
  /** The mean of a plain hit, before any defense and after them all. */
  readonly raw: number;
  readonly plain: number;
  /** By damage type: the mean of all attempts, and the most that one can deal. */
  readonly mean: readonly number[];
  readonly largest: readonly number[];
}

const PLAIN: Landing = { chance: 1, multiplier: 1, highest: 1, crit: false };

function builtInOdds({ hitChance, critChance, part }: PartState): Odds {
  const [lands, crits] = [Math.min(1, hitChance), Math.min(1, Math.max(0, critChance))];
  const { critMultiplier } = part.odds;
  return {
    landings: [
      { ...PLAIN, chance: lands * (1 - crits) },
      { chance: lands * crits, multiplier: critMultiplier, highest: critMultiplier, crit: true },
    ],
    rolls: [
      { name: 'miss', chance: 1 - lands, lands: false },
      { name: 'crit', chance: lands * crits, lands: true },
    ],
  };
}

/** Joins those that are all but equal, or each further table would multiply their number. */
function merged(landings: readonly Landing[]): Landing[] {
  const alike = new Map<string, Landing>();
  for (const landing of landings.filter(({ chance }) => chance > 0)) {
    const key = `${landing.crit} ${landing.multiplier.toPrecision(2)}`;
    const known = alike.get(key) ?? { ...landing, chance: 0 };
    const chance = known.chance + landing.chance;
    const multiplier = known.multiplier + ((landing.multiplier - known.multiplier) * landing.chance) / chance;
    alike.set(key, { ...known, chance, multiplier, highest: Math.max(known.highest, landing.highest) });
  }
  return [...alike.values()];
}

function tableOdds(tables: readonly TableFacts[]): Odds {
  let landings = [PLAIN];
  const rolls: Odds['rolls'] = [];
  for (const { rows } of tables) {
    const reached = landings.reduce((sum, { chance }) => sum + chance, 0);
    const bands: Landing[] = [];
    let earlier = 0;
    for (const row of rows) {
      const { name, lands, low, high, events } = row;
      const chance = chanceAfter(earlier, row);
      earlier += chance;
      rolls.push({ name, chance: reached * chance, lands });
      for (let step = 0.5; lands && step < ROW_STEPS; step++) {
        const multiplier = low + ((high - low) * step) / ROW_STEPS;
        bands.push({ chance: chance / ROW_STEPS, multiplier, highest: high, crit: (events & ON_CRIT) !== 0 });
      }
    }
    landings = merged(
      landings.flatMap((before) =>
        [...bands, { ...PLAIN, chance: 1 - earlier }].map((band) => ({
          chance: before.chance * band.chance,
          multiplier: before.multiplier * band.multiplier,
          highest: before.highest * band.highest,
          crit: before.crit || band.crit,
        })),
      ),
    );
  }
  return { landings, rolls };
}

function expectedHit(state: PartState, victim: Actor): ExpectedHit {
  const { slot, part, damage } = state;
  const cast = slot.blankCast();
  cast.target = victim;
  cast.part = slot.part;
  readFormulas(cast, state, victim);

  const nothing = (): number[] => victim.arena.facts.damageTypes.map(() => 0);
  const deal = (
    into: number[],
    weight: number,
    roll: number,
    multiplier: number,
    crit: boolean,
  ): number[] => {
    readReductions(cast, damage, victim, (damage.low + damage.span * roll) * multiplier, crit);
    mitigate(damage, roll, multiplier, victim);
    if (victim.defense.round !== null) damage.round(victim.defense.round);
    for (let component = damage.first; component !== null; component = component.next)
      into[component.type]! += weight * component.amount;
    return into;
  };
  const meanOf = (landings: readonly Landing[]): number[] => {
    const steps = damage.span === 0 ? 1 : DAMAGE_STEPS;
    const sums = nothing();
    for (const { chance, multiplier, crit } of landings)
      for (let step = 0.5; step < steps; step++) deal(sums, chance / steps, step / steps, multiplier, crit);
    return sums;
  };
  const total = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

  const { landings, rolls } = part.odds.tables === null ? builtInOdds(state) : tableOdds(part.odds.tables);
  const [largest = nothing()] = landings
    .filter(({ chance }) => chance > 0)
    .map(({ highest, crit }) => deal(nothing(), 1, 1, highest, crit))
    .sort((a, b) => total(b) - total(a));
  const expected = {
    skill: damage.skill,
    part: damage.part,
    rolls: rolls.filter(({ chance }) => chance > 0),
    raw: damage.low + damage.span / 2,
    plain: total(meanOf([PLAIN])),
    mean: meanOf(landings),
    largest,
  };
  cast.letGo();
  return expected;
}

/** For each part of the attacker's that deals damage, as both actors are now. It spoils the fight's meters. */
export function expectedHits(attacker: Actor, victim: Actor): ExpectedHit[] {
  return attacker.slots
    .flatMap((slot) => {
      const first = slot.currentState();
      return slot.part.impact === null ? [first] : [first, slot.impactState(slot.part.impact)];
    })
    .filter(({ part }) => part.power.components.length > 0)
    .map((state) => expectedHit(state, victim))
    .filter(({ raw }) => raw > 0);
}

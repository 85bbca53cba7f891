import { everyoneOf, isWithin, mostThreatening, type Actor } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import { keepRange, type Archetype } from '../archetype';

/** How far from their target the monster's bursts, impacts, forks and chains reach. */
function widestSpread(monster: Actor): Subunits {
  let widest = 0;
  for (let entry = monster.main.firstEntry; entry !== null; entry = entry.next) {
    const { slot } = entry;
    slot.refresh();
    const { shape, impact, melee } = slot.part;
    const leaps = shape.chain + shape.fork > 0 ? shape.chainRange : 0;
    widest = Math.max(widest, melee ? 0 : shape.radius, leaps, impact?.shape.radius ?? 0);
  }
  return widest;
}

function crowdAround(center: Actor, spread: Subunits): number {
  let crowd = 0;
  for (const other of everyoneOf(center.side, center)) if (isWithin(center, other, spread)) crowd++;
  return crowd;
}

/** Threat settles a tie. */
function centerOfCrowd(monster: Actor): Actor | null {
  let found = mostThreatening(monster);
  if (found === null || monster.enemies.living.length === 1) return found;
  const spread = widestSpread(monster);
  let largest = crowdAround(found, spread);
  for (const enemy of monster.enemies.living) {
    const crowd = crowdAround(enemy, spread);
    if (crowd <= largest) continue;
    largest = crowd;
    found = enemy;
  }
  return found;
}

export const caster: Archetype<{ casterRetreat: Subunits }> = {
  name: 'caster',
  doc: 'Keeps its range, and aims where its widest area covers the most enemies.',
  fields: {},
  knobs: {
    casterRetreat: defaulted(of.distance(), 1, 'The most ground that a caster gives between two uses.'),
  },
  controller: (knobs) => ({
    chooseTarget: centerOfCrowd,
    keepsTarget: false,
    decide: (lane) => keepRange(lane, knobs.casterRetreat),
    aim: null,
  }),
};

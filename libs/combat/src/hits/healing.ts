// Life and other resources that are given or taken outright.
import { LIFE, PHYSICAL } from '@quintain/model';
import type { Cast } from '../actions/cast';
import type { Actor } from '../actors/actor';
import { POOLS } from '../actors/changes';
import { LANDINGS } from '../clock/moments';
import { orToken } from '../luck-meters';
import type { Meter } from '../meters';
import { everyoneOf } from '../space/search';
import type { Damage } from './damage';
import { takeLife } from './dealing';

/** Returns the life that it restored at once. */
export const heal = (patient: Actor, meter: Meter, amount: number): number => {
  if (patient.absent || patient.isDying) return 0;
  const { arena, side } = patient;
  const { settlement } = arena;
  if (settlement !== null && settlement.isNeededFor(side)) {
    settlement.add(heal, patient, meter, amount);
    return 0;
  }
  const healer = meter.source;
  const gained = patient.life.add(amount);
  if (healer.side === side) {
    meter.healed += gained;
    side.healed += gained;
    meter.overhealed += amount - gained;
    side.overhealed += amount - gained;
  }
  if (gained <= 0) return 0;
  if (healer.side === side && side.isParty && side.capacity > 1) addHealingThreat(healer, gained);
  if (arena.recorder !== null) arena.recorder.heal(patient, meter, gained);
  patient.announceLife();
  return gained;
};

const addHealingThreat = (healer: Actor, gained: number): void => {
  const scale = healer.defenseAgainst(null).threat;
  for (const { threat, facts } of everyoneOf(healer.enemies, healer)) {
    if (threat.length > 0) threat[healer.index]! += gained * facts.threat!.healing * scale;
  }
};

/** The landing of a heal, which rolls its range and may crit. */
export const castHeal = (cast: Cast, patient: Actor): void => {
  const { user, slot, part } = cast;
  const { power, odds } = part;
  const state = slot.hitState.joinedTo(part);
  power.live?.update(user, patient, cast);
  odds.live?.update(user, patient, cast);
  const { healLow, healSpan } = power;
  const critStake = orToken((healLow + healSpan / 2) * (odds.critMultiplier - 1));
  const crit = odds.critChance > 0 && state.crits.passes(odds.critChance, state.critLuck, critStake);
  const multiplier = crit ? odds.critMultiplier : 1;
  const roll = healSpan === 0 ? 0.5 : state.rolls.next();
  state.rollLuck.add(roll - 0.5, healSpan * multiplier);
  heal(patient, state.damage, (healLow + healSpan * roll) * multiplier);
};

/** Adds to a pool, or takes from it. Life that is taken is damage, which nothing lessens. */
export const gain = (recipient: Actor, meter: Damage, resource: number, amount: number): void => {
  if (recipient.absent || amount === 0) return;
  if (resource === LIFE)
    return amount > 0 ? void heal(recipient, meter, amount) : drainLife(recipient, meter, -amount);
  const pool = recipient.pools[resource]!;
  const change = amount > 0 ? pool.add(amount) : -Math.min(-amount, Math.max(0, pool.settle()));
  if (change < 0) pool.take(-change);
  if (recipient.side.isParty && meter.source.side.isParty && recipient.owner === null) {
    if (amount < 0) pool.spent -= change;
    else meter.noteGain(recipient, resource, change, amount - change);
  }
  if (change === 0) return;
  recipient.arena.recorder?.gain(recipient, meter, resource, change);
  recipient.announce(POOLS);
};

const drainLife = (victim: Actor, damage: Damage, amount: number): void => {
  if (victim.absent) return;
  const { settlement, turn } = victim.arena;
  // It must not cut in ahead of the victim's own ticks.
  if (settlement !== null && turn < LANDINGS && settlement.isNeededFor(victim.side))
    return settlement.add(drainLife, victim, damage, amount);
  (damage.first ??= damage.componentOf(PHYSICAL)).renew(amount);
  damage.total = amount;
  takeLife(victim, damage, 0);
};

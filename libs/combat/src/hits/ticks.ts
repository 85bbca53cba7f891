// A tick meets the resistance of its type, `damageTaken`, wards and shields, and nothing else of a hit's.
import type { Actor } from '../actors/actor';
import type { AuraInstance } from '../auras/aura-instance';
import { queueTick } from '../auras/status-events';
import { ON_CRIT } from '../facts';
import type { Damage } from './damage';
import { deal } from './dealing';
import { heal } from './healing';
import { rollTables } from './hit-table';

export const dealTick = (instance: AuraInstance, victim: Actor, owed: number, ticks = 1): void => {
  if (owed <= 0) return;
  const { meter } = instance;
  const { side } = meter;
  const raw = instance.tickOdds === null ? owed : rollTick(instance, victim, owed);
  if (raw === 0) return;
  if (side !== victim.side) side.counts.ticks += ticks;
  const dealt = instance.shared ? dealLayers(instance, victim, raw) : dealShare(instance, victim, meter, raw);
  if ((meter.applier !== null || instance.shared) && instance.status.pay !== null)
    queueTick(instance, raw, dealt);
};

export const healTick = (instance: AuraInstance, owed: number): void => {
  const { holder, meter } = instance;
  const raw = instance.tickOdds === null ? owed : rollTick(instance, holder, owed);
  const healed = heal(holder, meter, raw);
  if (meter.applier !== null || instance.shared) queueTick(instance, raw, healed);
};

const rollTick = ({ tickOdds, meter }: AuraInstance, victim: Actor, owed: number): number => {
  const odds = tickOdds!;
  if (odds.live !== null) odds.live.update(meter.source, victim, null);
  const { first } = meter;
  const stake = first === null ? 0 : owed * victim.defenseAgainst(meter.source).passes[first.type]!;
  const { multiplier, events } = rollTables(odds, meter, stake);
  meter.crit = (events & ON_CRIT) !== 0;
  return owed * multiplier;
};

/** Stacks that different skills added are dealt one by one, so that each earns its own. */
const dealLayers = (instance: AuraInstance, victim: Actor, raw: number): number => {
  const { strength, stacks } = instance;
  const { layerMeters, layerStrengths } = instance.aura;
  let dealt = 0;
  for (let layer = 0; layer < stacks && victim.alive; layer++) {
    const meter = layerMeters[layer]!;
    // One roll serves them all.
    meter.tables?.forEach((table, index) => (table.latest = instance.meter.tables![index]!.latest));
    dealt += dealShare(instance, victim, meter, (raw * layerStrengths[layer]!) / strength);
  }
  return dealt;
};

const dealShare = (instance: AuraInstance, victim: Actor, damage: Damage, raw: number): number => {
  const component = damage.first!;
  const amount =
    raw * victim.defenseAgainst(damage.source).passes[component.type]! * victim.damageTakenWhileUsing;
  component.renew(amount);
  damage.total = amount;
  damage.triggered = instance.triggered;
  victim.arena.events++;
  deal(victim, damage);
  return damage.total;
};

// The last steps that hits and ticks share: wards, life, and the books.
import type { Actor } from './actor';
import type { Effect } from './effect';
import type { LedgerLine } from './ledger';
import { AMOUNT_SLACK } from './pool';
import { kill } from './presence';

/** Deals the arena's blow, which has met the victim's defenses. */
export const dealBlow = (victim: Actor, line: LedgerLine): void => {
  const { arena, life, side } = victim;
  const blow = arena.blow;
  const guarded = victim.guards > 0;
  if (guarded) offerToWards(victim);

  const kills = blow.total >= life.settle(arena.now) - AMOUNT_SLACK && blow.total > 0;
  if (kills) blow.limitTo(life.value);
  life.value -= blow.total;
  if (guarded) blow.includeAbsorbed();

  if (line.source.side === side) {
    side.damageFromAllies += blow.total;
  } else {
    for (let index = 0; index < blow.count; index++) {
      const entry = blow.entries[index]!;
      line.byType[entry.type]! += entry.amount;
    }
    victim.damageFromEnemies += blow.total;
    side.damageFromEnemies += blow.total;
    if (arena.tracksThreat) addThreat(victim, line.source);
  }

  if (arena.recorder !== null) arena.recorder.blow(victim, line);
  if (guarded) blow.absorbed = 0;
  if (victim.hasThresholds) arena.script.checkThresholds(victim);
  if (kills) kill(victim, line.source);
  else victim.announceState();
};

const addThreat = ({ monster, threat, arena }: Actor, source: Actor): void => {
  if (monster === null) return;
  const weight = arena.blow.isTick ? monster.threat.ticks : monster.threat.hits;
  threat[source.index]! += arena.blow.total * weight * source.defense.threat;
};

const offerToWards = (victim: Actor): void => {
  const blow = victim.arena.blow;
  let effect = victim.firstEffect;
  while (effect !== null && blow.total > 0) {
    const absorb = effect.dormant ? null : effect.status.absorb;
    // A ward that ends may wake an older one, so the search starts again.
    effect = absorb !== null && absorb(effect, blow) ? victim.firstEffect : effect.next;
  }
};

/** Deals `effect.owed` as a tick. */
export const dealTick = (effect: Effect, victim: Actor): void => {
  if (effect.owed <= 0) return;
  const side = effect.line.source.side;
  if (side !== victim.side) side.counts.ticks++;
  if (effect.shared) dealLayers(effect, victim);
  else dealPortion(effect, victim, effect.line);
};

const dealLayers = (effect: Effect, victim: Actor): void => {
  const { owed, strength, stacks, layerLines, layerStrengths } = effect;
  for (let layer = 0; layer < stacks && victim.alive; layer++) {
    effect.owed = (owed * layerStrengths[layer]!) / strength;
    dealPortion(effect, victim, layerLines[layer]!);
  }
};

const dealPortion = (effect: Effect, victim: Actor, line: LedgerLine): void => {
  const { arena, defense } = victim;
  const blow = arena.blow;
  const type = effect.status.type;
  const taken = defense.damageTaken[type]! * victim.damageTakenWhileUsing;
  const amount = effect.owed * (1 - defense.resist[type]!) * taken;
  const entry = blow.entries[0]!;
  entry.type = type;
  entry.amount = amount;
  blow.count = 1;
  blow.total = amount;
  blow.isTick = true;
  arena.events++;
  dealBlow(victim, line);
};

export const heal = (patient: Actor, healer: Actor, amount: number): void => {
  if (!patient.alive) return;
  const arena = patient.arena;
  const gained = patient.life.restore(amount, arena.now);
  if (gained <= 0) return;
  if (arena.tracksThreat && healer.side.isParty && patient.side.isParty) {
    for (const enemy of healer.enemies.living) {
      enemy.threat[healer.index]! += gained * enemy.monster!.threat.healing * healer.defense.threat;
    }
  }
  if (arena.recorder !== null) arena.recorder.heal(patient, healer, gained);
  patient.announceState();
};

// The last steps that hits and ticks share: wards, life, and the books.
import type { Actor } from './actor';
import type { Effect } from './effect';
import type { LedgerLine } from './ledger';
import { AMOUNT_SLACK } from './pool';
import { kill } from './presence';

/** Deals the arena's blow, which has met the victim's defenses, and sets its `dealt`. */
export function dealBlow(victim: Actor, line: LedgerLine): void {
  const arena = victim.arena;
  const blow = arena.blow;
  if (victim.guards > 0) offerToWards(victim);

  const life = victim.life.settle(arena.now);
  let lost = blow.total;
  const kills = lost >= life - AMOUNT_SLACK && lost > 0;
  if (kills) {
    for (let entry = 0; entry < blow.count; entry++) blow.amounts[entry]! *= life / lost;
    lost = life;
  }
  victim.life.value = life - lost;
  blow.dealt = lost;
  if (blow.absorbed > 0) countAbsorbed(victim);

  const source = line.source;
  if (source.side === victim.side) {
    victim.side.damageFromAllies += blow.dealt;
  } else {
    for (let entry = 0; entry < blow.count; entry++) line.byType[blow.types[entry]!]! += blow.amounts[entry]!;
    victim.damageFromEnemies += blow.dealt;
    victim.side.damageFromEnemies += blow.dealt;
    if (arena.tracksThreat && victim.monster !== null) {
      const weight = blow.isTick ? victim.monster.threat.ticks : victim.monster.threat.hits;
      victim.threat[source.index]! += blow.dealt * weight * source.defense.threat;
    }
  }

  if (arena.recorder !== null) arena.recorder.blow(victim, line);
  blow.absorbed = 0;
  if (victim.hasThresholds) arena.script.checkThresholds(victim);
  if (kills) kill(victim, source);
  else victim.announceState();
}

function offerToWards(victim: Actor): void {
  const blow = victim.arena.blow;
  let effect = victim.firstEffect;
  while (effect !== null && blow.total > 0) {
    const absorb = effect.dormant ? null : effect.status.absorb;
    // A ward that ends may wake an older one, so the search starts again.
    effect = absorb !== null && absorb(effect, blow) ? victim.firstEffect : effect.next;
  }
}

/** What wards took is damage dealt too. */
function countAbsorbed(victim: Actor): void {
  const blow = victim.arena.blow;
  for (let entry = 0; entry < blow.count; entry++) {
    blow.amounts[entry]! += blow.absorbedAmounts[entry]!;
    blow.absorbedAmounts[entry] = 0;
  }
  blow.dealt += blow.absorbed;
}

/** Deals `effect.owed` as a tick. */
export function dealTick(effect: Effect, victim: Actor): void {
  if (effect.owed <= 0) return;
  const side = effect.line.source.side;
  if (side !== victim.side) side.counts.ticks++;
  if (!effect.shared) return dealPortion(effect, victim, effect.line);

  const { owed, strength, stacks, layerLines, layerStrengths } = effect;
  for (let layer = 0; layer < stacks && victim.alive; layer++) {
    effect.owed = (owed * layerStrengths[layer]!) / strength;
    dealPortion(effect, victim, layerLines[layer]!);
  }
}

function dealPortion(effect: Effect, victim: Actor, line: LedgerLine): void {
  const { arena, defense } = victim;
  const blow = arena.blow;
  const type = effect.status.type;
  const taken = defense.damageTaken[type]! * victim.damageTakenWhileUsing;
  const amount = effect.owed * (1 - defense.resist[type]!) * taken;
  blow.types[0] = type;
  blow.amounts[0] = amount;
  blow.count = 1;
  blow.total = amount;
  blow.isTick = true;
  arena.events++;
  dealBlow(victim, line);
}

export function heal(patient: Actor, healer: Actor, amount: number): void {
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
}

// The last steps that hits and ticks share: wards, life, and the books.
import type { Actor } from './actor';
import { AMOUNT_SLACK } from './amounts';
import type { Effect } from './effect';
import type { LedgerLine } from './ledger';
import { kill } from './presence';

/** Deals a blow that has met the victim's defenses. */
export const dealBlow = (victim: Actor, blow: LedgerLine, crit: boolean): void => {
  if (victim.firstGuard !== null) offerToWards(victim, blow);
  const { life, side } = victim;
  const { total, absorbed } = blow;
  const left = life.settle(victim.arena.now);
  const kills = total >= left - AMOUNT_SLACK && total > 0;
  const lost = kills ? left : total;
  life.value = left - lost;

  const isFromAlly = blow.source.side === side;
  if (isFromAlly) {
    side.damageFromAllies += lost + absorbed;
  } else {
    victim.damageFromEnemies += lost + absorbed;
    side.damageFromEnemies += lost + absorbed;
  }

  if (kills) {
    blow.limitTo(left);
    followUp(victim, blow, crit);
    kill(victim, blow.source);
    return;
  }
  if (absorbed > 0 || isFromAlly || victim.isFollowed) followUp(victim, blow, crit);
  victim.announceState();
};

/** What most blows have no need of. */
const followUp = (victim: Actor, blow: LedgerLine, crit: boolean): void => {
  const { arena } = victim;
  if (blow.absorbed > 0) blow.includeAbsorbed();
  if (arena.recorder !== null) arena.recorder.blow(victim, blow, crit);
  blow.absorbed = 0;
  if (blow.source.side === victim.side) blow.limitTo(0);
  else if (arena.tracksThreat) addThreat(victim, blow);
  victim.checkAlarm();
};

const addThreat = ({ monster, threat }: Actor, { source, total, isTick }: LedgerLine): void => {
  if (monster === null) return;
  const weight = isTick ? monster.threat.ticks : monster.threat.hits;
  threat[source.index]! += total * weight * source.defense.threat;
};

const offerToWards = (victim: Actor, blow: LedgerLine): void => {
  let guard = victim.firstGuard;
  while (guard !== null && blow.total > 0) {
    const { absorb } = guard.status;
    const hasEnded = absorb !== null && !guard.dormant && absorb(guard, blow);
    // A ward that ends may wake an older one, so the search starts again.
    guard = hasEnded ? victim.firstGuard : guard.nextGuard;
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
  const { owed, strength, stacks } = effect;
  const { layerLines, layerStrengths } = effect.holding;
  for (let layer = 0; layer < stacks && victim.alive; layer++) {
    effect.owed = (owed * layerStrengths[layer]!) / strength;
    dealPortion(effect, victim, layerLines[layer]!);
  }
};

const dealPortion = (effect: Effect, victim: Actor, line: LedgerLine): void => {
  const portion = line.first!;
  const amount = effect.owed * victim.defense.passes[portion.type]! * victim.damageTakenWhileUsing;
  portion.renew(amount);
  line.total = amount;
  victim.arena.events++;
  dealBlow(victim, line, false);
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

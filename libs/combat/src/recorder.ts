import {
  DAMAGE_TYPES,
  SECOND,
  UNIT,
  type DamageType,
  type FightEvent,
  type FightEventBody,
  type Outcome,
  type Point,
  type Window,
} from '@quintain/model';
import type { Actor } from './actor';
import type { StatusFacts } from './facts';
import type { Flight } from './flights';
import type { LedgerLine } from './ledger';
import type { SkillSlot } from './skill-slot';
import type { Use } from './use';

function point(x: number, y: number): Point {
  return [Math.round(x) / UNIT + 0, Math.round(y) / UNIT + 0];
}

function lifeOf({ life }: Actor): number | null {
  return life.max === Infinity ? null : life.value;
}

/** Turns what the resolver does into events. It only reads, so a recorded fight is the same fight. */
export class Recorder {
  constructor(
    private readonly record: (event: FightEvent) => void,
    private readonly clock: () => number,
  ) {}

  private emit(event: FightEventBody): void {
    this.record({ time: this.clock() / SECOND, ...event });
  }

  spawn(actor: Actor): void {
    const monster = actor.monster?.id ?? null;
    this.emit({
      kind: 'spawn',
      actor: actor.order,
      monster,
      at: point(actor.x, actor.y),
      life: lifeOf(actor),
    });
  }

  start({ user, facts, use }: SkillSlot): void {
    this.emit({
      kind: 'start',
      actor: user.order,
      skill: facts.id,
      landsAt: (this.clock() + use.time) / SECOND,
    });
  }

  land({ user, slot, target, triggered }: Use): void {
    const aimed = slot.facts.delivery.needsTarget ? (target?.order ?? null) : null;
    this.emit({ kind: 'land', actor: user.order, skill: slot.facts.id, target: aimed, triggered });
  }

  cancel(kind: 'wasted' | 'interrupted', { user, facts }: SkillSlot): void {
    this.emit({ kind, actor: user.order, skill: facts.id });
  }

  flight({ use, victim, fromX, fromY, arrivesAt }: Flight): void {
    this.emit({
      kind: 'flight',
      actor: use.user.order,
      skill: use.slot.facts.id,
      target: victim.order,
      from: point(fromX, fromY),
      arrivesAt: arrivesAt / SECOND,
    });
  }

  blow(
    victim: Actor,
    { source, skill, part, first, total, absorbed, isTick }: LedgerLine,
    crit: boolean,
  ): void {
    const byType: Partial<Record<DamageType, number>> = {};
    for (let portion = first; portion !== null; portion = portion.next) {
      byType[DAMAGE_TYPES[portion.type]!] = portion.amount;
    }
    const who = { actor: source.order, target: victim.order, skill, part };
    const damage = { ...who, amount: total, byType, absorbed, life: lifeOf(victim) };
    this.emit(isTick ? { kind: 'tick', ...damage } : { kind: 'hit', ...damage, crit });
  }

  miss(victim: Actor, { source, skill, part }: LedgerLine): void {
    this.emit({ kind: 'miss', actor: source.order, target: victim.order, skill, part });
  }

  heal(patient: Actor, healer: Actor, amount: number): void {
    this.emit({ kind: 'heal', actor: healer.order, target: patient.order, amount, life: patient.life.value });
  }

  status(holder: Actor, { id, index }: StatusFacts): void {
    if (holder.alive)
      this.emit({ kind: 'status', actor: holder.order, status: id, stacks: holder.stacks[index]! });
  }

  move(actor: Actor, how: 'step' | 'dash' | 'push'): void {
    this.emit({ kind: 'move', actor: actor.order, how, to: point(actor.x, actor.y) });
  }

  death(actor: Actor): void {
    this.emit({ kind: 'death', actor: actor.order });
  }

  window(window: Window['kind'], open: boolean): void {
    this.emit({ kind: 'window', window, open });
  }

  end(outcome: Outcome): void {
    this.emit({ kind: 'end', outcome });
  }
}

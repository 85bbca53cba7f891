import {
  SECOND,
  UNIT,
  type FightEvent,
  type FightEventBody,
  type Outcome,
  type Point,
  type Window,
} from '@quintain/model';
import type { Cast } from '../actions/cast';
import type { Flight } from '../actions/flights';
import type { Lane } from '../actions/lane';
import type { SkillSlot } from '../actions/skill-slot';
import type { Actor } from '../actors/actor';
import type { StatusFacts } from '../facts';
import type { Damage } from '../hits/damage';
import type { Meter } from '../meters';
import type { Recorder } from '../observers';

function point(x: number, y: number): Point {
  return [Math.round(x) / UNIT + 0, Math.round(y) / UNIT + 0];
}

function seconds(microseconds: number): number {
  return Math.round(microseconds) / SECOND;
}

function lifeOf({ life }: Actor): number | null {
  return life.max === Infinity ? null : life.value;
}

function rowsOf({ tables }: Damage): { rows?: string[] } {
  const rows = tables?.flatMap(({ latest }) => latest?.name ?? []) ?? [];
  return rows.length > 0 ? { rows } : {};
}

/** Turns what the resolver does into the events of a replay. */
export class EventLog implements Recorder {
  private readonly numbers = new Map<Actor, number>();
  private spawned = 0;

  constructor(
    private readonly record: (event: FightEvent) => void,
    private readonly clock: () => number,
  ) {}

  /** Each appearance has a number of its own, even that of a minion that comes again. */
  readonly numberOf = (actor: Actor): number => this.numbers.get(actor)!;

  private emit(event: FightEventBody): void {
    this.record({ time: seconds(this.clock()), ...event });
  }

  spawn(actor: Actor): void {
    const { facts, side, owner, summonedBy } = actor;
    this.numbers.set(actor, this.spawned++);
    this.emit({
      kind: 'spawn',
      actor: this.numberOf(actor),
      monster: side.isParty && owner === null ? null : facts.id,
      side: side.isParty ? 'party' : 'monsters',
      rival: facts.isBuild && !side.isParty,
      owner: owner && this.numberOf(owner),
      ...(summonedBy && { summonedBy: summonedBy.facts.id }),
      at: point(actor.x, actor.y),
      life: lifeOf(actor),
    });
  }

  leave(minion: Actor): void {
    this.emit({ kind: 'leave', actor: this.numberOf(minion) });
  }

  start({ actor, facts, at, endsAt, lockedUntil }: Lane, slot: SkillSlot): void {
    const times = { landsAt: seconds(at), endsAt: seconds(Math.max(at, endsAt, lockedUntil)) };
    this.emit({ kind: 'start', actor: this.numberOf(actor), skill: slot.facts.id, lane: facts.id, ...times });
  }

  land({ user, slot, target, triggered }: Cast): void {
    const aimed = slot.facts.delivery.aim !== 'none' && target !== null ? this.numberOf(target) : null;
    this.emit({ kind: 'land', actor: this.numberOf(user), skill: slot.facts.id, target: aimed, triggered });
  }

  cancel(kind: 'wasted' | 'interrupted', { user, facts }: SkillSlot): void {
    this.emit({ kind, actor: this.numberOf(user), skill: facts.id });
  }

  flight({ cast, victim, fromX, fromY, arrivesAt }: Flight): void {
    this.emit({
      kind: 'flight',
      actor: this.numberOf(cast.user),
      skill: cast.slot.facts.id,
      target: this.numberOf(victim),
      from: point(fromX, fromY),
      arrivesAt: seconds(arrivesAt),
    });
  }

  private who({ source, skill }: Meter, target: Actor): { actor: number; target: number; skill: string } {
    return { actor: this.numberOf(source), target: this.numberOf(target), skill };
  }

  damage(victim: Actor, damage: Damage): void {
    const { part, first, total, absorbed, isTick, crit } = damage;
    const byType: Record<string, number> = {};
    for (let component = first; component !== null; component = component.next) {
      byType[victim.arena.facts.damageTypes[component.type]!] = component.amount;
    }
    const figures = { amount: total, byType, absorbed, life: lifeOf(victim), ...rowsOf(damage) };
    const event = { ...this.who(damage, victim), part, ...figures };
    this.emit(isTick ? { kind: 'tick', ...event } : { kind: 'hit', ...event, crit });
  }

  miss(victim: Actor, damage: Damage): void {
    this.emit({ kind: 'miss', ...this.who(damage, victim), part: damage.part, ...rowsOf(damage) });
  }

  heal(patient: Actor, meter: Meter, amount: number): void {
    this.emit({ kind: 'heal', ...this.who(meter, patient), amount, life: patient.life.value });
  }

  gain(recipient: Actor, meter: Meter, resource: number, amount: number): void {
    this.emit({
      kind: 'gain',
      ...this.who(meter, recipient),
      resource: recipient.pools[resource]!.resource.id,
      amount,
    });
  }

  status(holder: Actor, { id, index }: StatusFacts): void {
    if (holder.absent) return;
    this.emit({ kind: 'status', actor: this.numberOf(holder), status: id, stacks: holder.stacks[index]! });
  }

  move(actor: Actor, how: 'step' | 'dash' | 'push'): void {
    this.emit({ kind: 'move', actor: this.numberOf(actor), how, to: point(actor.x, actor.y) });
  }

  death(victim: Actor, { source }: Damage): void {
    this.emit({ kind: 'death', actor: this.numberOf(victim), killer: this.numberOf(source) });
  }

  window(window: Window['kind'], open: boolean): void {
    this.emit({ kind: 'window', window, open });
  }

  end(outcome: Outcome): void {
    this.emit({ kind: 'end', outcome });
    this.spawned = 0;
  }
}

import {
  LIMITS,
  Refusal,
  SECOND,
  share,
  type FightEvent,
  type FightSummary,
  type FightTotals,
  type Microseconds,
} from '@quintain/model';
import type { Actor } from './actor';
import { Arena } from './arena';
import { decide } from './decisions';
import type { FightFacts } from './facts';
import { landNext } from './landing';
import type { LedgerLine } from './ledger';
import { dismiss, enter } from './presence';
import { Stream } from './random';
import { Recorder } from './recorder';
import { castMonsters, castParty } from './roster';
import { DECISIONS, EXPIRIES, LANDINGS, moment, MOMENTS_PER_INSTANT, ORDERS, TICKS } from './schedule';
import { applyStatus } from './stacking';
import { expireEffects, payAllEffects, tickEffects } from './statuses';
import { Timeline } from './timeline';

/** The `skill` that the breakdown credits for statuses held from the start. */
const STARTS_WITH = 'startsWith';

/** Whether its decision is the very next thing, as it mostly is after a landing. That saves a turn of the schedule. */
const decidesNext = (actor: Actor, decision: number, horizon: number): boolean => {
  const { arena } = actor;
  return (
    actor.actionDue === decision &&
    decision < horizon &&
    actor.effectsDue > decision &&
    actor.flightsDue > decision &&
    arena.outcome === null &&
    arena.schedule.othersAfter(actor.order, decision)
  );
};

/** The resolver. It fights one scenario again and again, and each fight depends only on its seed and number. */
export class Fight {
  private arena!: Arena;
  private party!: readonly Actor[];
  private startLines!: readonly (readonly LedgerLine[])[];
  private timeline!: Timeline;
  private readonly lengths = new Stream('duration');
  private eventsBeforeInstant = 0;
  private readonly summary: FightSummary = {
    outcome: 'timedOut',
    seconds: 0,
    dps: 0,
    damageTaken: 0,
    events: 0,
  };

  constructor(
    private readonly facts: FightFacts,
    private readonly record?: (event: FightEvent) => void,
  ) {
    this.allocate();
  }

  /** The summary is overwritten by the next run. A fight that throws also discards the totals. */
  run(seed: number, iteration: number): FightSummary {
    try {
      this.arena.luck.set(seed, iteration);
      this.begin();
      this.play(this.rollLength());
      return this.conclude();
    } catch (error) {
      this.allocate();
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(
        error.diagnostics.map((fault) => ({
          ...fault,
          message: `In iteration ${iteration}: ${fault.message}`,
        })),
      );
    }
  }

  /** The sums of all fights since the last call. */
  takeTotals(): FightTotals {
    return { ...this.arena.ledger.take(this.party), timeline: this.timeline.take() };
  }

  private allocate(): void {
    const { facts, record } = this;
    const arena: Arena = new Arena(facts, record ? new Recorder(record, () => arena.now) : null);
    this.arena = arena;
    this.party = castParty(arena);
    arena.script.cast(castMonsters(arena));
    this.startLines = this.party.map((member) =>
      facts.party[member.index]!.startsWith.map(({ status }) =>
        arena.ledger.openLine(member, STARTS_WITH, status.id),
      ),
    );
    this.timeline = new Timeline(
      Math.round(facts.encounter.duration * (1 + share(facts.encounter.durationSpread))),
    );
  }

  private rollLength(): Microseconds {
    const { duration, durationSpread } = this.facts.encounter;
    if (durationSpread === 0) return duration;
    this.lengths.seed(this.arena.luck);
    return Math.round(duration * (1 + share(durationSpread) * (2 * this.lengths.next() - 1)));
  }

  private begin(): void {
    const arena = this.arena;
    arena.now = 0;
    arena.phase = TICKS;
    arena.events = 0;
    arena.layout = 0;
    arena.appeared = 0;
    arena.outcome = null;
    arena.schedule.clear();
    arena.party.reset();
    arena.monsters.reset();
    this.eventsBeforeInstant = 0;
    this.timeline.start();
    for (const member of this.party) this.bringIn(member);
    arena.script.start();
  }

  private bringIn(member: Actor): void {
    const facts = this.facts.party[member.index]!;
    member.reset();
    member.x = facts.at[0];
    member.y = facts.at[1];
    enter(member);
    const applications = facts.startsWith;
    for (let index = 0; index < applications.length; index++) {
      this.arena.strength = applications[index]!.low;
      applyStatus(member, applications[index]!, this.startLines[member.index]![index]!);
    }
    if (applications.length > 0) member.fillPools();
  }

  private play(length: Microseconds): void {
    const { arena, timeline } = this;
    while (timeline.sliceEnd < length) {
      this.playUntil(moment(timeline.sliceEnd + 1, TICKS, 0));
      if (arena.outcome !== null) return;
      timeline.closeSlice(timeline.sliceEnd, arena.monsters.damageFromEnemies);
    }
    // What lands at the last instant counts, but nothing starts then.
    this.playUntil(moment(length, DECISIONS, 0));
    if (arena.outcome === null) arena.now = length;
  }

  private playUntil(horizon: number): void {
    const arena = this.arena;
    const { schedule, actors } = arena;
    let due = schedule.next;
    while (due < horizon && arena.outcome === null) {
      const turn = due & (MOMENTS_PER_INSTANT - 1);
      const time = (due - turn) * (1 / MOMENTS_PER_INSTANT);
      const order = turn & (ORDERS - 1);
      const phase = turn & ~(ORDERS - 1);
      if (time !== arena.now) this.eventsBeforeInstant = arena.events;
      arena.now = time;
      arena.phase = phase;

      if (order >= arena.appeared) {
        arena.script.run();
        due = schedule.next;
      } else {
        const actor = actors[order]!;
        if (phase === TICKS) tickEffects(actor);
        else if (phase === LANDINGS) landNext(actor);
        else if (phase === EXPIRIES) expireEffects(actor);
        if (
          phase === DECISIONS ||
          (phase === LANDINGS && decidesNext(actor, due - LANDINGS + DECISIONS, horizon))
        )
          decide(actor);
        due = actor.reschedule();
      }
      if (++arena.events > LIMITS.instantEvents) this.checkBudget();
    }
  }

  private checkBudget(): void {
    const { events, now } = this.arena;
    if (events > LIMITS.fightEvents) {
      const message = `the fight passed the limit of ${LIMITS.fightEvents} events after ${now / SECOND}s`;
      throw Refusal.of('limit-exceeded', 'encounter', message);
    }
    if (events - this.eventsBeforeInstant > LIMITS.instantEvents) {
      const message = `the fight passed the limit of ${LIMITS.instantEvents} events at one instant, at ${now / SECOND}s`;
      throw Refusal.of('limit-exceeded', 'encounter', message);
    }
  }

  private conclude(): FightSummary {
    const { arena, summary } = this;
    const { actors, appeared, party, monsters } = arena;
    for (let order = 0; order < appeared; order++) payAllEffects(actors[order]!);
    summary.outcome = arena.outcome ?? 'timedOut';
    summary.seconds = arena.now / SECOND;
    summary.dps = monsters.damageFromEnemies / summary.seconds;
    summary.damageTaken = (party.damageFromEnemies + party.damageFromAllies) / summary.seconds;
    summary.events = arena.events;
    arena.recorder?.end(summary.outcome);
    this.timeline.closeSlice(arena.now, monsters.damageFromEnemies);
    arena.ledger.closeFight();
    for (let order = 0; order < appeared; order++) dismiss(actors[order]!);
    return summary;
  }
}

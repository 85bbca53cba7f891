import {
  Refusal,
  SECOND,
  share,
  type FightEvent,
  type FightSummary,
  type FightTotals,
  type Microseconds,
} from '@quintain/model';
import type { Actor } from './actor';
import { apart } from './apart';
import { Arena } from './arena';
import type { FightFacts } from './facts';
import type { LedgerLine } from './ledger';
import { DECISIONS, moment } from './moments';
import { dismiss, enter } from './presence';
import { Stream } from './random';
import { Recorder } from './recorder';
import { castMonsters, castParty } from './roster';
import { applyStatus } from './stacking';
import { payAllEffects } from './statuses';
import { playUntil } from './turns';

/** The `skill` that the breakdown credits for statuses held from the start. */
const STARTS_WITH = 'startsWith';

/** The resolver. It fights one scenario again and again, and each fight depends only on its seed and number. */
export class Fight {
  private arena!: Arena;
  private party!: readonly Actor[];
  private startLines!: readonly (readonly LedgerLine[])[];
  private readonly lengths = new Stream('duration');
  private readonly summary: FightSummary;

  constructor(
    private readonly facts: FightFacts,
    private readonly record?: (event: FightEvent) => void,
  ) {
    this.allocate();
    this.summary = {
      outcome: 'timedOut',
      seconds: 0,
      length: 0,
      survival: 1,
      memberSurvival: 1,
      diedAt: new Float64Array(facts.party.length),
      dps: 0,
      damageTaken: 0,
      events: 0,
    };
  }

  /**
   * The summary is overwritten by the next run. A fight that throws also discards the totals.
   * `stopAt` cuts the same fight short, as if it had timed out.
   */
  run(seed: number, iteration: number, stopAt: Microseconds = Infinity): FightSummary {
    try {
      this.arena.luck.set(seed, iteration);
      this.begin();
      const length = this.rollLength();
      this.play(Math.min(length, stopAt));
      return this.conclude(length);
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
    return { ...this.arena.ledger.take(this.party), timeline: this.arena.timeline.take() };
  }

  private allocate(): void {
    const { facts, record } = this;
    const arena: Arena = new Arena(facts, record ? new Recorder(record, () => arena.now) : null);
    this.arena = arena;
    this.party = castParty(arena);
    arena.script.cast(castMonsters(arena));
    this.startLines = this.party.map((member) =>
      facts.party[member.index]!.startsWith.map(({ status }) =>
        arena.ledger.openStatusLine(member, STARTS_WITH, status),
      ),
    );
  }

  private rollLength(): Microseconds {
    const { duration, durationSpread } = this.facts.encounter;
    if (durationSpread === 0) return duration;
    this.lengths.seed(this.arena.luck);
    return Math.round(duration * (1 + share(durationSpread) * (2 * this.lengths.next() - 1)));
  }

  private readonly begin = apart((): void => {
    this.arena.reset();
    for (const member of this.party) this.bringIn(member);
    this.arena.script.start();
  });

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
    const { arena } = this;
    // What lands at the last instant counts, but nothing starts then.
    playUntil(arena, moment(length, DECISIONS, 0));
    if (arena.outcome === null) arena.now = length;
    arena.timeline.catchUp(arena.now - 0.5, arena.monsters.damageFromEnemies);
  }

  private noteSurvival(length: Microseconds): void {
    const { arena, party, summary } = this;
    let lived = 0;
    for (const member of party) {
      summary.diedAt[member.index] = member.alive ? Infinity : member.diedAt;
      lived += member.alive ? length : member.diedAt;
    }
    summary.length = length / SECOND;
    summary.survival = arena.outcome === 'lost' ? arena.now / length : 1;
    summary.memberSurvival = lived / party.length / length;
  }

  private readonly conclude = apart((length: Microseconds): FightSummary => {
    const { arena, summary } = this;
    const { actors, appeared, party, monsters } = arena;
    for (let order = 0; order < appeared; order++) payAllEffects(actors[order]!);
    summary.outcome = arena.outcome ?? 'timedOut';
    summary.seconds = arena.now / SECOND;
    summary.dps = monsters.damageFromEnemies / summary.seconds;
    summary.damageTaken = (party.damageFromEnemies + party.damageFromAllies) / summary.seconds;
    this.noteSurvival(length);
    summary.events = arena.events;
    arena.recorder?.end(summary.outcome);
    arena.timeline.closeSlice(arena.now, monsters.damageFromEnemies);
    arena.ledger.closeFight();
    for (let order = 0; order < appeared; order++) dismiss(actors[order]!);
    return summary;
  });
}

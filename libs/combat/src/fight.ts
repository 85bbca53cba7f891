import assert from 'node:assert/strict';
import { isDefeat, MILLISECOND, Refusal, SECOND, share } from '@quintain/model';
import type {
  FightEvent,
  FightSummary,
  FightTotals,
  FightUsage,
  Microseconds,
  PoolCurve,
} from '@quintain/model';
import type { Actor } from './actors/actor';
import { clearAway } from './actors/presence';
import { castMonsters, castParty, type Entrant } from './actors/roster';
import { apart } from './apart';
import { Arena } from './arena';
import { payAllAuras } from './auras/lifetime';
import { DECISIONS, INSTANT_END, moment } from './clock/moments';
import { playUntil } from './clock/turns';
import type { Collector } from './collectors/collector';
import { EventLog } from './collectors/event-log';
import { HolderCollector } from './collectors/holders';
import { IncomingCollector } from './collectors/incoming';
import { OutputCollector } from './collectors/output';
import { PoolCurves } from './collectors/pool-curves';
import { TimelineCollector } from './collectors/timeline';
import { mayRunDry, takeUsage } from './collectors/usage';
import type { FightFacts } from './facts';
import type { LuckMeter } from './luck-meters';
import { objectList } from './object-list';
import { Stream } from './random';

/** A use that lands at its start can end a fight at time 0, which has no length to divide by. */
const SHORTEST_FIGHT: Microseconds = MILLISECOND;

export interface FightOptions {
  /** Whether to collect all of `takeTotals`. Without it there are only summaries and usage, which is faster. */
  readonly totals?: boolean;
  /** Gets each event, for a replay. */
  readonly record?: (event: FightEvent) => void;
}

/** The resolver. It fights one scenario again and again, and each fight depends only on its seed and number. */
export class Fight {
  private arena!: Arena;
  private entrants!: readonly Entrant[];
  private party!: readonly Actor[];
  private collectors!: readonly Collector<Partial<FightTotals>>[];
  private curves: PoolCurves | null = null;
  private readonly lengths = new Stream('duration');
  private readonly summary: FightSummary;

  constructor(
    private readonly facts: FightFacts,
    private readonly options: FightOptions = { totals: true },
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
      healing: 0,
      overhealing: 0,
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
      this.begin(iteration);
      this.play(Math.min(this.arena.length, stopAt));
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

  /** The actors of a first fight, before any decides. It is left open, so no other can follow it. */
  open(): readonly Actor[] {
    this.arena.luck.set(1, 0);
    this.begin(0);
    this.play(0);
    return this.arena.actors.slice(0, this.arena.appeared);
  }

  /** How lucky the latest fight was. The list grows as fights meet new kinds of draw, so know them by their labels. */
  get luck(): readonly LuckMeter[] {
    return this.arena.meters.luck.all;
  }

  /** The life that a side's main victim had left after the latest fight. What a party's minion takes is in no figure. */
  lifeToSpare(ofParty: boolean): number {
    const { actors, appeared } = this.arena;
    const [victim] = actors
      .slice(0, appeared)
      .filter(({ side, owner }) => side.isParty === ofParty && (!ofParty || owner === null))
      .sort((one, other) => other.damageFromEnemies - one.damageFromEnemies);
    return victim === undefined || (ofParty && victim.damageFromEnemies === 0) ? 0 : victim.life.value;
  }

  /** Whether some fight may yet end up with an empty pool, for good. Ask before the sums are taken. */
  get mayRunDry(): boolean {
    return mayRunDry(this.party);
  }

  /** The sums of all fights since the last call of this or `takeTotals`. */
  takeUsage(): FightUsage {
    return takeUsage(this.arena, this.party);
  }

  takeTotals(): FightTotals {
    assert(this.options.totals, 'this fight collects no totals');
    return Object.assign(
      this.takeUsage(),
      ...this.collectors.map((collector) => collector.take()),
    ) as FightTotals;
  }

  /** Of a recorded fight. */
  takeCurves(): PoolCurve[] {
    return this.curves?.take() ?? [];
  }

  private allocate(): void {
    const { record, totals } = this.options;
    const log = record ? new EventLog(record, () => arena.now) : null;
    const arena: Arena = new Arena(this.facts, log);
    this.arena = arena;
    this.entrants = castParty(arena);
    this.party = this.entrants.map(({ actor }) => actor);
    arena.script.cast(castMonsters(arena));
    this.curves = log && new PoolCurves(arena, log.numberOf);
    this.collectors = totals
      ? [
          new OutputCollector(arena, this.party),
          new IncomingCollector(arena, this.party),
          new HolderCollector(arena),
          new TimelineCollector(arena),
        ]
      : objectList();
  }

  private rollLength(): Microseconds {
    const { duration, durationSpread } = this.facts.encounter;
    if (durationSpread === 0) return duration;
    this.lengths.seed(this.arena.luck);
    return Math.round(duration * (1 + share(durationSpread) * (2 * this.lengths.next() - 1)));
  }

  private readonly begin = apart((iteration: number): void => {
    const { arena } = this;
    arena.reset(this.rollLength());
    arena.meters.luck.openFight(arena.length);
    // Whatever edge going first still gives, such as in a step or a dash, each side has in half the fights.
    // The turns swap every 64 fights, since a paired interval compares sums of every 64th.
    const rivalsLead = arena.settlement !== null && ((iteration ^ (iteration >> 6)) & 1) === 1;
    if (rivalsLead) arena.script.admitOpeningWaves();
    for (const entrant of this.entrants) entrant.bringIn();
    arena.script.start();
    if (rivalsLead) arena.procQueue.sortByActor();
  });

  private play(end: Microseconds): void {
    const { arena } = this;
    // What lands at the last instant counts, but as a rule nothing starts then.
    const horizon = this.facts.beginsAtEnd ? moment(end + 1, 0, 0) : moment(end, DECISIONS, 0);
    playUntil(arena, horizon);
    const isTimedOut = arena.outcome === null;
    const instant = Math.ceil((isTimedOut ? end : arena.now) - INSTANT_END);
    arena.sample(instant);
    arena.pause = -Infinity;
    if (!isTimedOut) return;
    arena.now = end;
    arena.instantEnd = instant + INSTANT_END;
    arena.turn = DECISIONS;
  }

  private readonly conclude = apart((): FightSummary => {
    const { arena } = this;
    const { actors, appeared, procQueue } = arena;
    for (let order = 0; order < appeared; order++) payAllAuras(actors[order]!);
    arena.meters.luck.closeFight();
    // The last payments set nothing off.
    for (; procQueue.length > 0; procQueue.length--) procQueue.at(procQueue.length - 1).cast?.letGo();
    this.curves?.sample(arena.now);
    const summary = this.summarize();
    arena.recorder?.end(summary.outcome);
    for (const { alive, pools } of this.party) if (alive) for (const pool of pools) pool.settle();
    for (const collector of this.collectors) collector.closeFight(1 / summary.seconds);
    for (let order = 0; order < appeared; order++) clearAway(actors[order]!);
    return summary;
  });

  private summarize(): FightSummary {
    const { arena, party, summary } = this;
    const { length } = arena;
    const seconds = (arena.now < 0.5 ? SHORTEST_FIGHT : arena.now) / SECOND;
    let lived = 0;
    let taken = 0;
    for (const member of party) {
      summary.diedAt[member.index] = member.alive ? Infinity : member.diedAt;
      lived += member.alive ? length : member.diedAt;
      taken += member.damageFromEnemies + member.damageFromAllies;
    }
    summary.outcome = arena.outcome ?? 'timedOut';
    summary.seconds = seconds;
    summary.length = length / SECOND;
    summary.survival = isDefeat(summary.outcome) ? Math.min(1, arena.now / length) : 1;
    summary.memberSurvival = Math.min(1, lived / party.length / length);
    summary.dps = arena.monsters.damageFromEnemies / seconds;
    summary.damageTaken = taken / seconds;
    summary.healing = arena.party.healed / seconds;
    summary.overhealing = arena.party.overhealed / seconds;
    summary.events = arena.events;
    assert(Number.isFinite(summary.dps + summary.damageTaken + summary.healing), 'a figure is not finite');
    return summary;
  }
}

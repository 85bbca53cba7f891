import { LIMITS, Refusal, share, type Microseconds, type Start, type Window } from '@quintain/model';
import { noteHindrance } from '../actions/interrupts';
import type { Actor } from '../actors/actor';
import { admit } from '../actors/presence';
import type { Entrant } from '../actors/roster';
import { PLACES } from '../actors/changes';
import type { Arena } from '../arena';
import { costOfSearch } from '../budget';
import { AFTER_LANDINGS, LANDINGS, moment, SPAWNS, type Director } from '../clock/moments';

/** When something next happens: infinite while it awaits a condition, and once it is over. */
class Cue {
  at: Microseconds = Infinity;
  awaitsLife = false;

  constructor(readonly start: Start | undefined) {}

  reset(): void {
    this.at = typeof this.start === 'number' ? this.start : Infinity;
    this.awaitsLife = typeof this.start === 'object';
  }
}

/** The cues that await a share of the life of one kind of monster. */
export class Alarm {
  /** The highest that is still awaited. */
  share = NaN;
  readonly cues: { readonly cue: Cue; readonly share: number }[] = [];

  rearm(): void {
    this.share = 0;
    for (const awaited of this.cues)
      if (awaited.cue.awaitsLife) this.share = Math.max(this.share, awaited.share);
  }
}

interface WaveState {
  readonly cue: Cue;
  readonly entrants: readonly Entrant[];
  spawned: boolean;
  /** Set when it spawns. */
  alive: number;
}

interface WindowState {
  readonly cue: Cue;
  readonly window: Window;
  closesAt: Microseconds;
}

/** Runs an encounter's waves and windows. */
export class Script implements Director {
  due = Infinity;
  private at: Microseconds = NaN;
  private forcesMove = false;
  private waves: readonly WaveState[] = [];
  /** By monster. */
  private waveOf: readonly WaveState[] = [];
  private windows: readonly WindowState[] = [];
  private cues: readonly Cue[] = [];
  private readonly alarms = new Map<string, Alarm>();

  constructor(private readonly arena: Arena) {}

  /** Takes the entrants of each wave. */
  cast(entrants: readonly (readonly Entrant[])[]): void {
    const { waves, windows } = this.arena.facts.encounter;
    this.waves = waves.map((wave, index) => ({
      cue: new Cue(wave.start ?? (index === 0 ? 0 : undefined)),
      entrants: entrants[index]!,
      spawned: false,
      alive: 0,
    }));
    this.waveOf = this.waves.flatMap((wave) => wave.entrants.map(() => wave));
    this.windows = windows.map((window) => ({ cue: new Cue(window.start), window, closesAt: 0 }));
    this.cues = [...this.waves, ...this.windows].map(({ cue }) => cue);
    for (const cue of this.cues) {
      if (typeof cue.start !== 'object') continue;
      const alarm = this.alarms.get(cue.start.monster) ?? new Alarm();
      alarm.cues.push({ cue, share: share(cue.start.lifeBelow) });
      this.alarms.set(cue.start.monster, alarm);
    }
    for (const { actor } of entrants.flat()) {
      const alarm = this.alarms.get(actor.facts.id);
      if (alarm) actor.setAlarm(alarm);
    }
  }

  /** Puts those who come at once ahead of whoever is admitted next. */
  admitOpeningWaves(): void {
    for (const { cue, entrants } of this.waves) {
      if (cue.start === 0) for (const { actor } of entrants) admit(actor);
    }
  }

  start(): void {
    for (const cue of this.cues) cue.reset();
    for (const alarm of this.alarms.values()) alarm.rearm();
    for (const wave of this.waves) wave.spawned = false;
    for (const state of this.windows) state.closesAt = 0;
    this.forcesMove = false;
    this.at = 0;
    this.run();
  }

  /** Does all that is due. */
  run(): void {
    const now = this.arena.instantEnd;
    this.arena.advanceTo(this.at);
    this.arena.events += costOfSearch(this.cues.length);
    for (const wave of this.waves) if (wave.cue.at <= now) this.spawn(wave);
    let next = this.windows.length > 0 ? this.updateWindows() : Infinity;
    for (const cue of this.cues) next = Math.min(next, cue.at);
    this.at = next;
    this.due = moment(next, SPAWNS, 0);
  }

  noteDeath(monster: Actor): void {
    this.waveOf[monster.index]!.alive--;
    for (const { alive, spawned, cue } of this.waves) {
      if (spawned && alive === 0) continue;
      if (!spawned && cue.start === undefined) this.release(cue);
      return;
    }
    this.arena.end('won');
  }

  soundAlarm(monster: Actor, alarm: Alarm): void {
    for (const { cue, share: awaited } of alarm.cues) {
      if (cue.awaitsLife && monster.life.isBelow(awaited)) this.release(cue);
    }
    alarm.rearm();
  }

  private release(cue: Cue): void {
    const { now, turn } = this.arena;
    this.at = cue.at = now;
    cue.awaitsLife = false;
    this.due = moment(now, turn < LANDINGS ? SPAWNS : AFTER_LANDINGS, 0);
    this.arena.pauseAt(this.due);
  }

  private spawn(wave: WaveState): void {
    wave.spawned = true;
    wave.alive = wave.entrants.length;
    wave.cue.at = Infinity;
    const alive = this.arena.monsters.standing + wave.alive;
    if (alive > LIMITS.livingMonsters) {
      const message = `${alive} monsters would be alive at once, and the limit is ${LIMITS.livingMonsters}`;
      throw Refusal.of('limit-exceeded', 'encounter', message);
    }
    for (const entrant of wave.entrants) entrant.bringIn();
  }

  /** Returns when a window next closes. */
  private updateWindows(): Microseconds {
    const { instantEnd: now, party, monsters, recorder } = this.arena;
    this.arena.events += this.windows.length;
    let untargetable = false;
    let forcedMove = false;
    let next = Infinity;
    for (const state of this.windows) {
      const { cue, window } = state;
      if (cue.at <= now) {
        state.closesAt = cue.at + window.duration;
        cue.at += window.every ?? Infinity;
      }
      if (state.closesAt <= now) continue;
      next = Math.min(next, state.closesAt);
      if (window.kind === 'untargetable') untargetable = true;
      else forcedMove = true;
    }
    if (untargetable !== monsters.untargetable) {
      monsters.untargetable = untargetable;
      this.arena.layout++;
      recorder?.window('untargetable', untargetable);
      monsters.announce(PLACES);
    }
    if (forcedMove !== this.forcesMove) {
      this.forcesMove = forcedMove;
      recorder?.window('forcedMove', forcedMove);
      for (const member of party.living) {
        member.isForcedToMove = forcedMove && member.owner === null;
        noteHindrance(member);
      }
    }
    return next;
  }
}

// What each leaf of a formula reads in a fight. They share one function, which costs far less than a call for each.
import { distanceBetween, targetOf } from '@quintain/combat';
import type { Actor, Cast, Condition, Lane, StatusFacts } from '@quintain/combat';
import { SECOND, UNIT, type Microseconds } from '@quintain/model';
import { unboxed } from './unboxed';

export const enum Read {
  Stat,
  Level,
  Stacks,
  Enemies,
  Minions,
  Distance,
  Tanking,
  Spent,
  Raw,
  Dealt,
  WouldDeal,
  Crit,
  // The rest can change with time alone.
  Pool,
  Share,
  Remains,
  Cooldown,
  Casting,
  Time,
  TimeShare,
  TimeLeft,
  /** One key of a `when` that is a map. */
  Condition,
}

export interface Reader {
  readonly kind: Read;
  /** Each kind uses at most one of these. `index` is of a resource, or of a shared stat. */
  readonly index: number;
  readonly skill: string;
  readonly status: StatusFacts | null;
  readonly condition: Condition | null;
}

export const followsClock = ({ kind }: Reader): boolean => kind === Read.Stat || kind >= Read.Pool;

/** The seconds until a time, or 0 once it has come. */
const secondsTo = (time: Microseconds, { arena }: Actor): number => {
  return time <= arena.instantEnd ? 0 : (time - arena.now) / SECOND;
};

const endOfUse = ({ main }: Actor, skill: string): Microseconds => {
  for (let lane: Lane | null = main; lane !== null; lane = lane.next) {
    if (lane.using?.slot.facts.id === skill) return lane.endsAt;
  }
  return 0;
};

const readStat = (index: number, subject: Actor, actor: Actor): number => {
  const stat = subject.defense.stats[index]!;
  if (stat.live !== null)
    stat.live.update(subject, subject.side === actor.side ? targetOf(subject) : actor, null);
  return stat.value;
};

/** `subject` is the actor that the name is of, and `actor` the one whose formula it is. */
export const read = (
  reader: Reader,
  subject: Actor,
  actor: Actor,
  target: Actor | null,
  cast: Cast | null,
): number => {
  switch (reader.kind) {
    case Read.Stacks:
      return unboxed(subject.auras.stacksSeenBy(reader.status!, actor));
    case Read.Pool:
      return unboxed(subject.pools[reader.index]!.settle());
    case Read.TimeShare:
      return subject.arena.now / subject.arena.length;
    case Read.Dealt:
      return cast === null ? 0 : cast.dealt;
    default:
      return unboxed(readRarer(reader, subject, actor, target, cast));
  }
};

/** Apart from the commonest, so that those are short enough to be inlined. */
const readRarer = (
  reader: Reader,
  subject: Actor,
  actor: Actor,
  target: Actor | null,
  cast: Cast | null,
): number => {
  switch (reader.kind) {
    case Read.Stat:
      return readStat(reader.index, subject, actor);
    case Read.Level:
      return subject.kit.level;
    case Read.Enemies:
      return subject.enemies.livingSet.size;
    case Read.Minions:
      return subject.minionCount;
    case Read.Distance:
      return target === null ? 0 : distanceBetween(subject, target) / UNIT;
    case Read.Tanking:
      return target?.alive && targetOf(target) === subject ? 1 : 0;
    case Read.Spent:
      // The cast of a hit that it takes is its enemy's.
      return cast?.user === subject ? (cast.spent?.[reader.index] ?? 0) : 0;
    case Read.Raw:
      return cast === null ? 0 : cast.raw;
    case Read.WouldDeal:
      return cast === null ? 0 : cast.wouldDeal;
    case Read.Crit:
      return cast?.crit ? 1 : 0;
    case Read.Share:
      return subject.pools[reader.index]!.share;
    case Read.Time:
      return subject.arena.now / SECOND;
    case Read.Condition:
      return reader.condition!.holds(subject, target, null) ? 1 : 0;
    default:
      return secondsTo(endOfCountdown(reader, subject, actor), subject);
  }
};

const endOfCountdown = ({ kind, status, skill }: Reader, subject: Actor, actor: Actor): Microseconds => {
  if (kind === Read.Remains) return subject.auras.endSeenBy(status!, actor);
  if (kind === Read.Cooldown) return subject.slotOf(skill)?.readyAt ?? 0;
  return kind === Read.Casting ? endOfUse(subject, skill) : subject.arena.length;
};

/** For one that follows the clock and has just read `value`: the most that it changes each microsecond while nothing happens. */
export const driftOfReading = ({ kind, index }: Reader, subject: Actor, value: number): number => {
  switch (kind) {
    case Read.Stat:
      return subject.defense.stats[index]!.live === null ? 0 : Infinity;
    case Read.Pool:
    case Read.Share: {
      const { drift, max } = subject.pools[index]!;
      return kind === Read.Share && drift > 0 ? drift / max : drift;
    }
    case Read.Time:
      return 1 / SECOND;
    case Read.TimeShare:
      return 1 / subject.arena.length;
    case Read.Condition:
      return 0;
    default:
      return value > 0 ? 1 / SECOND : 0;
  }
};

/** When it next jumps by itself. */
export const jumpOfReading = (reader: Reader, subject: Actor, target: Actor | null): Microseconds => {
  const { kind } = reader;
  if (kind === Read.Pool || kind === Read.Share) return subject.pools[reader.index]!.nextLumpAt;
  if (kind === Read.Condition) return reader.condition!.changesAt(subject, target);
  const endsAt = kind === Read.Casting ? endOfUse(subject, reader.skill) : 0;
  return endsAt > subject.arena.instantEnd ? endsAt : Infinity;
};

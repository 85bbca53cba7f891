// The leaves of a formula that read the fight.
import { distanceBetween, targetOf, WATCHES_ALLIES, WATCHES_ENEMIES } from '@quintain/combat';
import type { Actor, Cast, Condition, Lane } from '@quintain/combat';
import {
  SECOND,
  UNIT,
  type Microseconds,
  type NameExpression,
  type Subject,
  type ValueUnit,
} from '@quintain/model';
import type { Definitions } from '../definitions';

const READS_SELF = 1;
export const READS_TARGET_STATS = 2;
const READS_TARGET_STATE = 4;
export const READS_TARGET = READS_TARGET_STATS | READS_TARGET_STATE;
const READS_ENEMIES = 8;
export const READS_OWNER_STATS = 16;
const READS_ALLIES = 32;

export function watchesOf(reads: number): number {
  const enemies = (reads & (READS_TARGET | READS_ENEMIES)) !== 0 ? WATCHES_ENEMIES : 0;
  return enemies | ((reads & (READS_OWNER_STATS | READS_ALLIES)) !== 0 ? WATCHES_ALLIES : 0);
}

/** `subject` is the actor that the name is of, and `actor` the one whose formula it is. */
type Reader<Value> = (subject: Actor, actor: Actor, target: Actor | null, cast: Cast | null) => Value;

interface Source {
  readonly unit?: ValueUnit;
  /** What it reads, beyond the state of its subject. */
  readonly reads?: number;
  readonly read: Reader<number>;
  /** The most that it changes each microsecond while nothing happens. */
  readonly drift?: Reader<number>;
  /** When it next jumps by itself. */
  readonly jumpsAt?: Reader<Microseconds>;
}

export const OF_SELF = 0;
export const OF_TARGET = 1;
const OF_OWNER = 2;
const SUBJECTS: Readonly<Record<Subject, number>> = { self: OF_SELF, target: OF_TARGET, owner: OF_OWNER };

export interface Reading extends Required<Source> {
  readonly text: string;
  /** One of the three above. */
  readonly of: number;
  /** Whether it can change with time alone. */
  readonly followsClock: boolean;
}

const steady = (): number => 0;
const never = (): Microseconds => Infinity;
const A_CLOCKS_DRIFT = 1 / SECOND;

/** The seconds until a time, or 0 once it has come. */
function secondsTo(time: Microseconds, { arena }: Actor): number {
  return time <= arena.instantEnd ? 0 : (time - arena.now) / SECOND;
}

function endOfUse({ main }: Actor, skill: string): Microseconds {
  for (let lane: Lane | null = main; lane !== null; lane = lane.next) {
    if (lane.using?.slot.facts.id === skill) return lane.endsAt;
  }
  return 0;
}

function countdown(read: Reader<number>): Source {
  return {
    unit: 'seconds',
    read,
    drift: (subject, actor, target) => (read(subject, actor, target, null) > 0 ? A_CLOCKS_DRIFT : 0),
  };
}

function ofPool(index: number, isShare: boolean): Source {
  return {
    unit: isShare ? 'share' : 'number',
    read: isShare ? ({ pools }) => pools[index]!.share : ({ pools }) => pools[index]!.settle(),
    drift({ pools }) {
      const { drift, max } = pools[index]!;
      return isShare && drift > 0 ? drift / max : drift;
    },
    jumpsAt: ({ pools }) => pools[index]!.nextLumpAt,
  };
}

function sharedStat(index: number, unit: ValueUnit): Source {
  return {
    unit,
    read(subject, actor) {
      const stat = subject.defense.stats[index]!;
      if (stat.live !== null)
        stat.live.update(subject, subject.side === actor.side ? targetOf(subject) : actor, null);
      return stat.value;
    },
    drift: ({ defense }) => (defense.stats[index]!.live === null ? 0 : Infinity),
  };
}

function sourceOf({ of, name, id = '', type }: NameExpression, definitions: Definitions): Source {
  const resource = definitions.ruleset.resources.indexOf(id);
  const status = definitions.statuses.get(id)?.facts;
  switch (name) {
    case 'stat':
      return sharedStat(definitions.sharedStats.indexOf(type ? `${id}.${type}` : id), definitions.unitOf(id));
    case 'level':
      return { read: ({ kit }) => kit.level };
    case 'pool':
    case 'share':
      return ofPool(resource, name === 'share');
    case 'stacks':
      return { read: ({ auras }, actor) => auras.stacksSeenBy(status!, actor) };
    case 'remains':
      return countdown(({ auras }, actor) => secondsTo(auras.endSeenBy(status!, actor), actor));
    case 'cooldown':
      return countdown((subject) => secondsTo(subject.slotOf(id)?.readyAt ?? 0, subject));
    case 'casting': {
      const endsAt = (subject: Actor): Microseconds => endOfUse(subject, id);
      return {
        ...countdown((subject) => secondsTo(endsAt(subject), subject)),
        jumpsAt: (subject) => (endsAt(subject) > subject.arena.instantEnd ? endsAt(subject) : Infinity),
      };
    }
    case 'time':
      return { unit: 'seconds', read: ({ arena }) => arena.now / SECOND, drift: () => A_CLOCKS_DRIFT };
    case 'time.share':
      return {
        unit: 'share',
        read: ({ arena }) => arena.now / arena.length,
        drift: ({ arena }) => 1 / arena.length,
      };
    case 'timeLeft':
      return countdown((subject) => secondsTo(subject.arena.length, subject));
    case 'enemies':
      return {
        reads: of === 'target' ? READS_ALLIES : READS_ENEMIES,
        read: ({ enemies }) => enemies.livingCount,
      };
    case 'minions':
      return { read: ({ minionCount }) => minionCount };
    case 'distance':
      return {
        reads: READS_TARGET_STATE,
        read: (subject, _actor, target) => (target === null ? 0 : distanceBetween(subject, target) / UNIT),
      };
    case 'tanking':
      return {
        // Healing draws monsters too.
        reads: READS_TARGET_STATE | READS_ALLIES,
        read: (subject, _actor, target) => (target?.alive && targetOf(target) === subject ? 1 : 0),
      };
    case 'spent':
      // The cast of a hit that it takes is its enemy's.
      return {
        read: (actor, _same, _target, cast) => (cast?.user === actor ? (cast.spent?.[resource] ?? 0) : 0),
      };
    case 'raw':
      return { read: (_subject, _actor, _target, cast) => (cast === null ? 0 : cast.raw) };
    case 'dealt':
      return { read: (_subject, _actor, _target, cast) => (cast === null ? 0 : cast.dealt) };
    case 'wouldDeal':
      return { read: (_subject, _actor, _target, cast) => (cast === null ? 0 : cast.wouldDeal) };
    case 'crit':
      return { read: (_subject, _actor, _target, cast) => (cast?.crit ? 1 : 0) };
    case 'skillLevel':
    case 'weapon.time':
      throw new Error(`${name} is folded, and never read in a fight`);
  }
}

export function nameText({ of, name, id, type }: NameExpression): string {
  const subject = of === 'self' ? '' : `${of}.`;
  if (name === 'pool' || name === 'share') return `${subject}${id}${name === 'share' ? '.share' : ''}`;
  if (name === 'stat') return `${subject}${id}${type ? `.${type}` : ''}`;
  return `${subject}${name}${id === undefined ? '' : `(${id})`}`;
}

export function readingOf(expression: NameExpression, definitions: Definitions): Reading {
  const { of, name, id } = expression;
  const {
    unit = 'number',
    reads = 0,
    read,
    drift = steady,
    jumpsAt = never,
  } = sourceOf(expression, definitions);
  const isStat = name === 'stat' || name === 'level';
  const [stats, state] =
    of === 'target' ? [READS_TARGET_STATS, READS_TARGET_STATE] : [READS_OWNER_STATS, READS_ALLIES];
  const ofSubject = of === 'self' ? READS_SELF : isStat ? stats : state;
  const followsClock = drift !== steady || jumpsAt !== never;
  const isSize = name === 'stat' && definitions.ruleset.resources.includes(id!);
  const text = nameText(expression) + (isSize ? '.max' : '');
  return { text, of: SUBJECTS[of], unit, reads: reads | ofSubject, read, drift, jumpsAt, followsClock };
}

/** One key of a `when` that is a map, as a number. */
export function conditionReading(condition: Condition, text: string): Reading {
  return {
    text,
    of: OF_SELF,
    unit: 'number',
    reads: READS_SELF | (condition.watches === 0 ? 0 : READS_ENEMIES),
    read: (actor, _same, target) => (condition.holds(actor, target) ? 1 : 0),
    drift: steady,
    jumpsAt: (actor, _same, target) => condition.changesAt(actor, target),
    followsClock: true,
  };
}

// The leaves of a formula that read the fight.
import {
  WATCHES_ALLIES,
  WATCHES_ENEMIES,
  WATCHES_POOLS,
  type Actor,
  type Cast,
  type Condition,
} from '@quintain/combat';
import type { NameExpression, Subject, ValueUnit } from '@quintain/model';
import type { Definitions } from '../definitions';
import { read, Read, type Reader } from './readers';

const READS_SELF = 1;
export const READS_TARGET_STATS = 2;
const READS_TARGET_STATE = 4;
export const READS_TARGET = READS_TARGET_STATS | READS_TARGET_STATE;
const READS_ENEMIES = 8;
export const READS_OWNER_STATS = 16;
const READS_ALLIES = 32;
const READS_POOLS = 64;

export function watchesOf(reads: number): number {
  const enemies = (reads & (READS_TARGET | READS_ENEMIES)) !== 0 ? WATCHES_ENEMIES : 0;
  const allies = (reads & (READS_OWNER_STATS | READS_ALLIES)) !== 0 ? WATCHES_ALLIES : 0;
  // Another actor's stat may be a formula of anything.
  const pools = (reads & (READS_POOLS | READS_TARGET_STATS | READS_OWNER_STATS)) !== 0 ? WATCHES_POOLS : 0;
  return enemies | allies | pools;
}

interface Source {
  readonly kind: Read;
  readonly unit?: ValueUnit;
  /** What it reads, beyond the state of its subject. */
  readonly reads?: number;
}

/** The other names are folded, and never read in a fight. */
const SOURCES: Readonly<Record<Exclude<NameExpression['name'], 'skillLevel' | 'weapon.time'>, Source>> = {
  stat: { kind: Read.Stat },
  level: { kind: Read.Level },
  pool: { kind: Read.Pool, reads: READS_POOLS },
  share: { kind: Read.Share, unit: 'share', reads: READS_POOLS },
  stacks: { kind: Read.Stacks },
  remains: { kind: Read.Remains, unit: 'seconds' },
  cooldown: { kind: Read.Cooldown, unit: 'seconds' },
  casting: { kind: Read.Casting, unit: 'seconds' },
  time: { kind: Read.Time, unit: 'seconds' },
  'time.share': { kind: Read.TimeShare, unit: 'share' },
  timeLeft: { kind: Read.TimeLeft, unit: 'seconds' },
  enemies: { kind: Read.Enemies, reads: READS_ENEMIES },
  minions: { kind: Read.Minions },
  distance: { kind: Read.Distance, reads: READS_TARGET_STATE },
  // Healing draws monsters too.
  tanking: { kind: Read.Tanking, reads: READS_TARGET_STATE | READS_ALLIES | READS_POOLS },
  spent: { kind: Read.Spent },
  raw: { kind: Read.Raw },
  dealt: { kind: Read.Dealt },
  wouldDeal: { kind: Read.WouldDeal },
  crit: { kind: Read.Crit },
};

export const OF_SELF = 0;
const OF_TARGET = 1;
const OF_OWNER = 2;
const SUBJECTS: Readonly<Record<Subject, number>> = { self: OF_SELF, target: OF_TARGET, owner: OF_OWNER };

/** Its literals do not lead with `kind`, or V8 would give them the layout of a pack's entries, and change it later. */
export interface Reading extends Reader {
  readonly text: string;
  /** One of the three above. */
  readonly of: number;
  readonly unit: ValueUnit;
  readonly reads: number;
}

export const subjectOf = (reading: Reading, actor: Actor, target: Actor | null): Actor | null => {
  return reading.of === OF_SELF ? actor : reading.of === OF_TARGET ? target : actor.owner;
};

/** Its value in a formula of this actor's. */
export const readFor = (reading: Reading, actor: Actor, target: Actor | null, cast: Cast | null): number => {
  const subject = subjectOf(reading, actor, target);
  return subject === null ? 0 : read(reading, subject, actor, target, cast);
};

export function nameText({ of, name, id, type }: NameExpression): string {
  const subject = of === 'self' ? '' : `${of}.`;
  if (name === 'pool' || name === 'share') return `${subject}${id}${name === 'share' ? '.share' : ''}`;
  if (name === 'stat') return `${subject}${id}${type ? `.${type}` : ''}`;
  return `${subject}${name}${id === undefined ? '' : `(${id})`}`;
}

export function readingOf(expression: NameExpression, definitions: Definitions): Reading {
  const { of, name, id = '', type } = expression;
  const { kind, unit = 'number', reads = 0 } = SOURCES[name as keyof typeof SOURCES];
  const { ruleset, sharedStats, statuses } = definitions;
  const isStat = name === 'stat';
  const [stats, state] =
    of === 'target' ? [READS_TARGET_STATS, READS_TARGET_STATE] : [READS_OWNER_STATS, READS_ALLIES];
  const ofSubject = of === 'self' ? READS_SELF : isStat || name === 'level' ? stats : state;
  return {
    reads: ofSubject | (name === 'enemies' && of === 'target' ? READS_ALLIES : reads),
    kind,
    index: isStat ? sharedStats.indexOf(type ? `${id}.${type}` : id) : ruleset.resources.indexOf(id),
    skill: id,
    status: statuses.get(id)?.facts ?? null,
    condition: null,
    text: nameText(expression) + (isStat && ruleset.resources.includes(id) ? '.max' : ''),
    of: SUBJECTS[of],
    unit: isStat ? definitions.unitOf(id) : unit,
  };
}

/** One key of a `when` that is a map, as a number. */
export function conditionReading(condition: Condition, text: string): Reading {
  const enemies = (condition.watches & WATCHES_ENEMIES) !== 0 ? READS_ENEMIES : 0;
  const pools = (condition.watches & WATCHES_POOLS) !== 0 ? READS_POOLS : 0;
  return {
    reads: READS_SELF | enemies | pools,
    kind: Read.Condition,
    index: -1,
    skill: '',
    status: null,
    condition,
    text,
    of: OF_SELF,
    unit: 'number',
  };
}

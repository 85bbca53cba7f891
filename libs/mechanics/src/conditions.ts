import { isWithin, type Actor, type Condition } from '@quintain/combat';
import {
  of,
  optional,
  required,
  share,
  type BasisPoints,
  type FieldType,
  type Subunits,
} from '@quintain/model';
import { byName } from './member';

/** One key of a skill's `when`. */
export interface ConditionKind<Value = unknown> {
  readonly name: string;
  readonly doc: string;
  readonly type: FieldType;
  /** The status that the value names, if any. */
  statusIn?(value: Value): string;
  /** `status` is the index of that status. Null for a condition that a decision need not test. */
  compile(value: Value, status: number): Condition | null;
}

interface Stacks {
  readonly status: string;
  readonly count: number;
}

const NOW = 0;
const NEVER = Infinity;

function onUser(holds: (user: Actor) => boolean): Condition {
  return { readsEnemies: false, holdsFrom: (user) => (holds(user) ? NOW : NEVER) };
}

function onTarget(holds: (target: Actor) => boolean): Condition {
  return {
    readsEnemies: true,
    holdsFrom: (_user, target) => (target !== null && holds(target) ? NOW : NEVER),
  };
}

type Subject = typeof onUser;

function holding(name: string, doc: string, subject: Subject, held: boolean): ConditionKind<string> {
  return {
    name,
    doc,
    type: of.reference('statuses'),
    statusIn: (status) => status,
    compile: (_id, status) => subject((actor) => actor.stacks[status]! > 0 === held),
  };
}

function stacked(name: string, doc: string, subject: Subject): ConditionKind<Stacks> {
  return {
    name,
    doc,
    type: of.record({
      status: required(of.reference('statuses'), 'The status to count.'),
      count: required(of.count(), 'The fewest stacks.'),
    }),
    statusIn: ({ status }) => status,
    compile: ({ count }, status) => subject((actor) => actor.stacks[status]! >= count),
  };
}

function wounded(name: string, doc: string, subject: Subject): ConditionKind<BasisPoints> {
  return {
    name,
    doc,
    type: of.portion(),
    compile: (value) => subject((actor) => actor.life.isBelow(share(value), actor.arena.now)),
  };
}

const manaAbove: ConditionKind<BasisPoints> = {
  name: 'manaAbove',
  doc: 'The user has more than this share of its mana.',
  type: of.portion(),
  compile: (value) => ({
    readsEnemies: false,
    holdsFrom: ({ mana, arena }) => mana.exceeds(share(value) * mana.max, arena.now),
  }),
};

const enemiesAtLeast: ConditionKind<number | { count: number; within?: Subunits }> = {
  name: 'enemiesAtLeast',
  doc: 'At least this many enemies are alive: a count, or `{count, within}`.',
  type: of.either(
    of.count(),
    of.record({
      count: required(of.count(), 'The fewest enemies.'),
      within: optional(of.distance(), 'Counts only those this near the user.'),
    }),
  ),
  compile(value) {
    const { count, within = Infinity } = typeof value === 'number' ? { count: value } : value;
    return {
      readsEnemies: true,
      holdsFrom(user) {
        const living = user.enemies.living;
        let near = 0;
        for (let index = 0; index < living.length && near < count; index++) {
          if (isWithin(user, living[index]!, within)) near++;
        }
        return near >= count ? NOW : NEVER;
      },
    };
  },
};

export const TRIGGERED_ONLY = 'triggeredOnly';

export const CONDITIONS: ReadonlyMap<string, ConditionKind> = byName<ConditionKind>([
  holding('has', 'The user holds this status.', onUser, true),
  holding('lacks', 'The user does not hold this status.', onUser, false),
  holding('targetHas', 'The target holds this status.', onTarget, true),
  holding('targetLacks', 'The target does not hold this status.', onTarget, false),
  wounded('lifeBelow', 'The user has less than this share of its life.', onUser),
  manaAbove,
  wounded('targetLifeBelow', 'The target has less than this share of its life.', onTarget),
  stacked('stacksAtLeast', 'The user holds this many stacks of a status.', onUser),
  stacked('targetStacksAtLeast', 'The target holds this many stacks of a status.', onTarget),
  enemiesAtLeast,
  {
    name: TRIGGERED_ONLY,
    doc: 'The skill is never chosen. It is listed so that it has its level and supports when triggered.',
    type: of.flag(),
    compile: () => null,
  },
]);

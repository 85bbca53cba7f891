import { everyoneOf, isWithin, WATCHES_ENEMIES, WATCHES_POOLS } from '@quintain/combat';
import type { Actor, Condition, Pool, StatusFacts } from '@quintain/combat';
import { of, optional, required, RESOURCES, share } from '@quintain/model';
import type { BasisPoints, FieldType, FormulaScope, Microseconds, Subunits } from '@quintain/model';
import { byName } from './member';

/** One key of a `when` that is a map. */
export interface ConditionKind<Value = unknown> {
  readonly name: string;
  readonly doc: string;
  readonly type: FieldType;
  /** The status that the value names, if any. */
  statusIn?(value: Value): string;
  /** Whether it looks for that status on the target, and not on the user. */
  readonly ofTarget?: boolean;
  /** `status` is that status. Null for a condition that a decision need not test. */
  compile(value: Value, status: StatusFacts): Condition | null;
}

interface Stacks {
  readonly status: string;
  readonly count: number;
}

const MANA = RESOURCES.indexOf('mana');
const never = (): Microseconds => Infinity;

/** `viewer` is the actor whose condition it is. */
type Test = (subject: Actor, viewer: Actor) => boolean;

function onUser(holds: Test, changesAt: (user: Actor) => Microseconds = never, watches = 0): Condition {
  return { watches, awaits: -1, holds: (user) => holds(user, user), changesAt };
}

function onTarget(holds: Test, changesAt: (target: Actor) => Microseconds = never, watches = 0): Condition {
  return {
    watches: watches | WATCHES_ENEMIES,
    awaits: -1,
    holds: (user, target) => target !== null && holds(target, user),
    changesAt: (_user, target) => (target === null ? Infinity : changesAt(target)),
  };
}

/** For a pool that is moving away from what a condition holds for. */
function nextPoll({ arena }: Actor, pool: Pool): Microseconds {
  return pool.drift > 0 ? arena.now + arena.facts.pollTime : pool.nextLumpAt;
}

type Subject = typeof onUser;

function holding(name: string, doc: string, subject: Subject, held: boolean): ConditionKind<string> {
  return {
    name,
    doc,
    type: of.reference('statuses'),
    statusIn: (status) => status,
    ofTarget: subject === onTarget,
    compile: (_id, status) =>
      subject((actor, viewer) => actor.auras.stacksSeenBy(status, viewer) > 0 === held),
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
    ofTarget: subject === onTarget,
    compile: ({ count }, status) =>
      subject((actor, viewer) => actor.auras.stacksSeenBy(status, viewer) >= count),
  };
}

function wounded(name: string, doc: string, subject: Subject): ConditionKind<BasisPoints> {
  return {
    name,
    doc,
    type: of.portion(),
    compile: (value) =>
      subject(
        ({ life }) => life.isBelow(share(value)),
        (actor) => (actor.life.isBelow(share(value)) ? nextPoll(actor, actor.life) : Infinity),
        WATCHES_POOLS,
      ),
  };
}

const manaAbove: ConditionKind<BasisPoints> = {
  name: 'manaAbove',
  doc: 'The user has more than this share of its mana.',
  type: of.portion(),
  compile: (value) => ({
    watches: WATCHES_POOLS,
    awaits: MANA,
    holds: ({ pools }) => pools[MANA]!.exceeds(share(value) * pools[MANA]!.max),
    changesAt(user) {
      const mana = user.pools[MANA]!;
      const edge = share(value) * mana.max;
      return mana.exceeds(edge) ? nextPoll(user, mana) : mana.exceedsAt(edge);
    },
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
      watches: WATCHES_ENEMIES,
      awaits: -1,
      changesAt: never,
      holds(user) {
        if (within === Infinity) return user.enemies.livingSet.size >= count;
        const living = everyoneOf(user.enemies, user);
        let near = 0;
        for (let index = 0; index < living.length && near < count; index++) {
          if (isWithin(user, living[index]!, within)) near++;
        }
        return near >= count;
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

/** A formula that may read this much, or a map of conditions that must all hold. */
export function whenType(scope: FormulaScope, ofListedSkill = false): FieldType {
  const kinds = [...CONDITIONS.values()].filter(({ name }) => ofListedSkill || name !== TRIGGERED_ONLY);
  const fields = Object.fromEntries(kinds.map(({ name, type, doc }) => [name, optional(type, doc)]));
  return of.either(of.computed(of.flag(), scope), of.strict(of.record(fields)));
}

import { ARCHETYPES, whenType } from '@quintain/mechanics';
import {
  defaulted,
  equippedId,
  LIMITS,
  of,
  optional,
  orElse,
  required,
  STATS,
  TARGET_CHOICES,
} from '@quintain/model';
import type {
  BaseStats,
  Build,
  Equipped,
  Field,
  FieldsOf,
  FieldType,
  ListedSkill,
  Monster,
} from '@quintain/model';
import type { Party, Player, Section, StatKind, ThreatWeights } from '@quintain/model';
import { formatQuantity } from '../reading/quantities';
import { childOf, pairOf, quote, type Node } from '../syntax/nodes';
import { checked, memberOf, noRepeats, type Fault } from './checks';
import { scopeOf } from './rows';
import { eachOf, idsOf, MULTIPLIER, PRESENTATION_FIELDS } from './shared';

export function baseStatField(name: string, kind: StatKind): Field {
  const { doc, unit, base = 0, types, needsType, domain } = kind;
  // Whether a pack's own stat or regeneration may be negative is for its entry to say.
  const isSigned =
    name === 'resist' || domain === 'formulas' || (name.endsWith('Regen') && !Object.hasOwn(STATS, name));
  const value = of.computed(
    of[unit](isSigned ? {} : { min: 0 }),
    kind.owner === 'part' ? 'actor' : scopeOf(kind),
  );
  const byType =
    types &&
    of.record(
      eachOf(types, value, (type) => `Against ${type} damage.`),
      'damageTypes',
    );
  const type = byType === undefined ? value : needsType ? byType : of.either(value, byType);
  return optional(type, base === 0 ? doc : `${doc} Without it: ${formatQuantity(unit, base)}.`);
}

const BASE_STAT_FIELDS = Object.entries(STATS).flatMap(([name, kind]) =>
  kind.base === undefined ? [] : [[name, baseStatField(name, kind)]],
);

export const BASE_STATS = checked<BaseStats>(
  of.strict(of.record(Object.fromEntries(BASE_STAT_FIELDS), 'stats')),
  ({ life }) => (life === 0 ? { field: 'life', message: 'life must be more than 0.' } : undefined),
);

export const LEVEL = of.count({ min: 1, limit: { max: LIMITS.level } });
const LEVEL_FIELD = optional(LEVEL, 'What formulas read as `level`. Without it: `balance.level`.');

const LISTED_FIELDS: FieldsOf<ListedSkill> = {
  skill: optional(of.reference('skills'), 'A skill of the pack, or else a spell. Only a wait has none.'),
  level: defaulted(
    of.computed(of.count({ min: 1 }), 'stats'),
    20,
    'Scales its damage and unlocks its support slots.',
  ),
  supports: idsOf('supports', 'The socketed supports, in slot order.'),
  when: optional(whenType('use', true), 'What must hold for it to be used.'),
  target: optional(
    of.choice(TARGET_CHOICES),
    'It picks this one among the enemies in range that meet its `when`, or for a heal the allies.',
  ),
  wait: optional(of.flag(), 'In place of a skill: while its `when` holds, nothing further down is used.'),
  lane: optional(of.text(), 'The lane of a wait. Without it: `main`.'),
};

function checkListed({ skill, wait }: ListedSkill, node: Node): Fault | undefined {
  if ((skill === undefined) !== (wait === true)) {
    const message =
      skill === undefined
        ? 'skill is required, unless this is `wait: true`.'
        : 'An entry is a skill or a wait, and not both.';
    return { field: 'skill', message };
  }
  const stray = (wait ? ['level', 'supports', 'target'] : ['lane']).find((field) => pairOf(node, field));
  if (stray === undefined) return undefined;
  return {
    field: stray,
    message: wait ? `A wait has no ${stray}.` : "A skill's lane is a field of the skill itself.",
  };
}

export const LISTED_SKILL = checked(of.closelySpelled(of.record(LISTED_FIELDS)), checkListed);

function checkRepeats(list: readonly ListedSkill[], node: Node): Fault | undefined {
  for (const [index, { skill, supports, level }] of list.entries()) {
    const first = list.find((other) => other.skill === skill)!;
    if (skill === undefined || first === list[index]) continue;
    const hasOtherLevel =
      pairOf(childOf(node, index), 'level') && JSON.stringify(level) !== JSON.stringify(first.level);
    const field = hasOtherLevel
      ? 'level'
      : supports.length > 0 && supports.join() !== first.supports.join()
        ? 'supports'
        : undefined;
    const message = `${quote(skill)} is listed before, and has the level and supports of that entry.`;
    if (field) return { field: `${index}.${field}`, code: 'no-effect', severity: 'warning', message };
  }
  return undefined;
}

const PRIORITY_LIST = defaulted(
  checked(of.list(LISTED_SKILL, { limit: { max: LIMITS.buildSkills } }), checkRepeats),
  [],
  'The priority list: the first usable skill is used.',
);

function equipped(section: Section): FieldType {
  const when = optional(
    of.computed(of.flag(), 'level'),
    'A formula of the level. The build has it only while this holds.',
  );
  return of.either(
    of.reference(section),
    of.strict(of.record({ id: required(of.reference(section), 'Its id.'), when })),
  );
}

const PLAYER_FIELDS: FieldsOf<Player> = {
  latency: defaulted(of.span(of.time()), 0, 'The time from finding a skill on the main lane to starting it.'),
  mistakes: defaulted(of.portion(), '0%', 'The chance that it picks a random usable skill.'),
};

export const PLAYER = of.strict(of.record(PLAYER_FIELDS));

export function extendsField(section: Section): Field {
  return optional(of.reference(section), 'Another entry of this section to start from.');
}

const BUILD_FIELDS: FieldsOf<Build> = {
  class: optional(of.reference('classes'), 'Its class.'),
  level: LEVEL_FIELD,
  player: optional(PLAYER, 'Who plays it. Without it: `balance.player`.'),
  stats: optional(BASE_STATS, "Base stats, over the class's."),
  skills: PRIORITY_LIST,
  items: defaulted(
    of.list(equipped('items')),
    [],
    'What it wears and wields. A roomy slot may hold one item twice.',
  ),
  passives: defaulted(
    checked(of.list(equipped('passives')), noRepeats<Equipped>(equippedId)),
    [],
    'The tree nodes that it has taken.',
  ),
  imprints: idsOf('imprints', 'Its imprints.'),
  startsWith: idsOf('statuses', 'The statuses that it holds at time 0.'),
};

export const BUILD = of.record({ extends: extendsField('builds'), ...BUILD_FIELDS, ...PRESENTATION_FIELDS });

const THREAT_WEIGHTS: FieldsOf<ThreatWeights> = {
  hits: defaulted(MULTIPLIER, '100%', 'Threat for each point of damage from hits.'),
  ticks: defaulted(MULTIPLIER, '100%', 'Threat for each point of damage from ticks.'),
  healing: defaulted(MULTIPLIER, '0%', 'Threat for each point that an enemy heals.'),
};

export const MONSTER = checked<Monster>(
  memberOf(ARCHETYPES, 'archetype', 'How it moves and picks its target.', {
    extends: extendsField('monsters'),
    level: { ...LEVEL_FIELD, doc: `${LEVEL_FIELD.doc} A minion has its owner's.` },
    stats: optional(BASE_STATS, 'Base stats. Only a dummy may leave out life, and then cannot die.'),
    skills: PRIORITY_LIST,
    immune: idsOf('statuses', 'The statuses that it ignores.'),
    iq: defaulted(
      of.portion(),
      '100%',
      'The chance that it follows its list, and not a random usable skill.',
    ),
    aggro: orElse(of.distance(), 'unlimited', 'It sleeps until an enemy is this near, or it is hit.'),
    threat: defaulted(of.strict(of.record(THREAT_WEIGHTS)), {}, 'What draws it to an enemy.'),
    ...PRESENTATION_FIELDS,
  }),
  ({ archetype, stats }) =>
    archetype === 'dummy' || stats?.life !== undefined
      ? undefined
      : { field: 'stats.life', message: 'A monster needs stats.life, unless it is a dummy.' },
);

const PARTY_FIELDS: FieldsOf<Party> = {
  members: required(
    of.list(
      of.record({
        build: required(of.reference('builds'), 'The build that it plays.'),
        at: defaulted(of.position(), [0, 0], 'Where it starts.'),
      }),
      { min: 1, limit: { max: LIMITS.partyMembers } },
    ),
    'Who fights.',
  ),
};

export const PARTY = of.record({ ...PARTY_FIELDS, ...PRESENTATION_FIELDS });

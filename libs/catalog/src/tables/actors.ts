import { ARCHETYPES, CONDITIONS } from '@quintain/mechanics';
import { defaulted, LIMITS, of, optional, orElse, required, STATS } from '@quintain/model';
import type { BaseStats, Build, Field, FieldsOf, FieldType, ListedSkill, Monster } from '@quintain/model';
import type { Party, Section, StatKind, ThreatWeights } from '@quintain/model';
import { formatQuantity } from '../reading/quantities';
import { checked, memberOf, noRepeats } from './checks';
import { eachOf, idsOf, MULTIPLIER, PRESENTATION_FIELDS } from './shared';

function baseStatType(name: string, { unit, types, needsType }: StatKind): FieldType {
  const value = name === 'resist' ? of.percent() : of[unit]({ min: 0 });
  if (!types) return value;
  const byType = of.record(eachOf(types, value, (type) => `Against ${type} damage.`));
  return needsType ? byType : of.either(value, byType);
}

function baseStatDoc({ doc, unit, base = 0 }: StatKind): string {
  return base === 0 ? doc : `${doc} Without it: ${formatQuantity(unit, base)}.`;
}

export const BASE_STATS = checked<BaseStats>(
  of.record(
    Object.fromEntries(
      Object.entries(STATS)
        .filter(([, kind]) => kind.base !== undefined)
        .map(([name, kind]) => [name, optional(baseStatType(name, kind), baseStatDoc(kind))]),
    ),
  ),
  ({ life }) => (life === 0 ? { field: 'life', message: 'life must be more than 0.' } : undefined),
);

const WHEN = of.record(
  Object.fromEntries(Array.from(CONDITIONS, ([name, { type, doc }]) => [name, optional(type, doc)])),
);

export const LISTED_SKILL = of.record({
  skill: required(of.reference('skills'), 'A skill of the pack, or else a spell.'),
  level: defaulted(of.count({ min: 1 }), 20, 'Scales its damage and unlocks its support slots.'),
  supports: idsOf('supports', 'The socketed supports, in slot order.'),
  when: optional(WHEN, 'Conditions that must all hold for it to be used.'),
} satisfies FieldsOf<ListedSkill>);

const PRIORITY_LIST = defaulted(
  checked(
    of.list(LISTED_SKILL, { limit: { max: LIMITS.buildSkills } }),
    noRepeats<ListedSkill>((listed) => listed.skill),
  ),
  [],
  'The priority list: the first usable skill is used.',
);

export function extendsField(section: Section): Field {
  return optional(of.reference(section), 'Another entry of this section to start from.');
}

const BUILD_FIELDS: FieldsOf<Build> = {
  class: optional(of.reference('classes'), 'Its class.'),
  stats: optional(BASE_STATS, "Base stats, over the class's."),
  skills: PRIORITY_LIST,
  items: defaulted(
    of.list(of.reference('items')),
    [],
    'What it wears and wields. A roomy slot may hold one item twice.',
  ),
  passives: idsOf('passives', 'The tree nodes that it has taken.'),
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
    stats: optional(BASE_STATS, 'Base stats. Only a dummy may leave out life, and then cannot die.'),
    skills: PRIORITY_LIST,
    immune: idsOf('statuses', 'The statuses that it ignores.'),
    iq: defaulted(
      of.portion(),
      '100%',
      'The chance that it follows its list, and not a random usable skill.',
    ),
    aggro: orElse(of.distance(), 'unlimited', 'It sleeps until an enemy is this near, or it is hit.'),
    threat: defaulted(of.record(THREAT_WEIGHTS), {}, 'What draws it to an enemy.'),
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

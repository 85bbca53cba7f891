import {
  dealsDamage,
  FORMS,
  PART_EVENTS,
  PAYLOAD_FIELDS,
  REACTION_FIELDS,
  STATUSES,
  whenType,
} from '@quintain/mechanics';
import {
  defaulted,
  LIMITS,
  MAIN_LANE,
  of,
  optional,
  orElse,
  required,
  RESOURCES,
  STACKINGS,
} from '@quintain/model';
import type {
  DiminishingReturns,
  FieldsOf,
  FieldTable,
  LevelScaling,
  Part,
  Skill,
  Timing,
} from '@quintain/model';
import { pairOf, type Node } from '../syntax/nodes';
import { extendsField } from './actors';
import { checked, memberOf, type Check, type Fault, type Member } from './checks';
import { checkEventNames, checkSkillScope, EMITTER_FIELDS } from './rows';
import { DAMAGE_RANGES, eachOf, listOf, MULTIPLIER, PRESENTATION_FIELDS } from './shared';

export const APPLICATION = checked(
  of.strict(
    of.record({
      ...PAYLOAD_FIELDS,
      chance: REACTION_FIELDS.chance,
      on: optional(PART_EVENTS, 'When: `hit`, but `use` for a buff, a dash, a heal or a summon.'),
      when: REACTION_FIELDS.when,
    }),
  ),
  checkEventNames,
);

const TIME = of.computed(of.time(), 'use');
const REPEATS = of.count({ min: 1, limit: { max: LIMITS.repeats } });

const PART_FIELDS: FieldTable = {
  tags: listOf(of.tag(), 'Tags beyond those of its form, verb and damage types.'),
  attack: optional(of.reference('attacks'), 'The attack verb.'),
  damage: optional(DAMAGE_RANGES, 'Base damage by type.'),
  critChance: defaulted(of.computed(of.portion(), 'use'), '0%', 'The base chance of a critical hit.'),
  weaponDamage: defaulted(
    of.computed(MULTIPLIER, 'use'),
    '0%',
    "The share of the weapon's damage that it deals.",
  ),
  effectiveness: defaulted(
    of.computed(MULTIPLIER, 'use'),
    '100%',
    'The share of flat damage modifiers that it takes.',
  ),
  tables: optional(
    of.list(of.reference('tables')),
    'Hit tables, rolled in turn in place of evasion and crits.',
  ),
  applies: listOf(APPLICATION, 'The statuses that it applies.'),
  push: defaulted(of.distance(), 0, 'How far a hit moves its target away.'),
};

const burst: Member | undefined = FORMS.get('burst');
const IMPACT = checked<Part>(
  of.record({
    form: defaulted(of.choice(['burst']), 'burst', 'An impact is always a burst.'),
    ...PART_FIELDS,
    ...burst?.fields,
  }),
  (part, _node, { ruleset }) => burst?.check?.(part as never, ruleset),
);

const CONSUMES_FIELDS: FieldTable = {
  status: required(of.reference('statuses'), 'The status to remove.'),
  from: defaulted(of.choice(['self', 'target']), 'self', 'Who loses it.'),
  count: orElse(of.count({ min: 1 }), 'all', 'How many stacks.'),
};

export function checkScaling(scaling: LevelScaling, node: Node): Fault | undefined {
  const writesBoth = pairOf(node, 'damagePerLevel') && pairOf(node, 'damageByLevel');
  if (!writesBoth || scaling.damagePerLevel === 0) return undefined;
  return { field: 'damageByLevel', message: 'Give damagePerLevel or damageByLevel, not both.' };
}

const TIMING_FIELDS: FieldsOf<Timing> = {
  lane: defaulted(of.text(), MAIN_LANE, 'Each lane uses its own skills, and all lanes run at once.'),
  lands: defaulted(
    of.choice(['end', 'start']),
    'end',
    'With `start`, it lands at once, and its lane is then busy for its time.',
  ),
  pays: defaulted(of.choice(['start', 'end']), 'start', 'With `end`, its cost is paid as it first lands.'),
  lockout: defaulted(TIME, 0, 'Its lane stays busy at least this long from the start, whatever the speed.'),
  pulses: defaulted(REPEATS, 1, 'It lands this many times, evenly over its time: a channel.'),
  when: optional(whenType('use'), "The game's own rule for when it can be used, whatever a list says."),
  stopWhen: optional(whenType('use'), 'Breaks a channel off, if it holds after a pulse.'),
  charges: defaulted(
    REPEATS,
    1,
    'Uses that can be stored. They return one at a time, each after `cooldown`.',
  ),
  firstAfter: defaulted(of.span(TIME), 0, 'It cannot be used until this long after its actor appears.'),
  whileMoving: defaulted(of.flag(), false, '`forcedMove` neither stops nor cancels it.'),
  followsSpeed: defaulted(
    of.flag(),
    false,
    'A change of speed stretches what is left of a use that is under way.',
  ),
};

function idle(field: string, message: string): Fault {
  return { field, code: 'no-effect', severity: 'warning', message };
}

const SKILL_CHECKS: Check<Skill>[] = [
  checkScaling,
  ({ modifiers }, _node, vocabulary) =>
    checkSkillScope(modifiers, vocabulary, 'Put it in a passive or a status.'),
  (skill) => {
    const field = skill.damageByLevel
      ? 'damageByLevel'
      : skill.damagePerLevel === 0
        ? undefined
        : 'damagePerLevel';
    const hasOwnAmount =
      dealsDamage(skill) ||
      skill.heal !== undefined ||
      (skill.impact !== undefined && dealsDamage(skill.impact));
    if (field === undefined || hasOwnAmount) return undefined;
    return idle(
      field,
      "Levels scale a skill's own damage or heal, and this has neither. A status's amount can read `skillLevel`.",
    );
  },
  ({ stopWhen, pulses }) =>
    stopWhen !== undefined && pulses === 1
      ? idle('stopWhen', 'Only a skill with several `pulses` can be broken off.')
      : undefined,
  ({ charges, cooldown }) =>
    charges > 1 && cooldown === 0
      ? idle('charges', 'Charges matter only to a skill that has a `cooldown`.')
      : undefined,
  ({ form, tables, hits, damage = {}, weaponDamage, impact, push }) => {
    if (FORMS.get(form)!.hits !== 'never') return undefined;
    const written = {
      damage: Object.keys(damage).length > 0,
      weaponDamage: weaponDamage !== 0,
      impact: impact !== undefined,
      push: push > 0,
      tables: tables !== undefined && tables.length > 0,
      hits: hits !== 1,
    };
    const [field] = Object.entries(written).find(([, isWritten]) => isWritten) ?? [];
    return field === undefined ? undefined : idle(field, `A ${form} never hits.`);
  },
];

export const SKILL = checked(
  memberOf(FORMS, 'form', 'How it is delivered.', {
    extends: extendsField('skills'),
    ...PART_FIELDS,
    time: defaulted(TIME, '1s', 'How long a use takes at normal speed.'),
    cooldown: defaulted(TIME, 0, 'The time from one start to the next.'),
    cost: optional(
      of.strict(
        of.record(
          eachOf(
            RESOURCES,
            of.computed(of.amount(), 'skill'),
            (resource) => `The ${resource} that a use takes.`,
          ),
          'resources',
        ),
      ),
      'Paid when a use starts.',
    ),
    ...TIMING_FIELDS,
    hits: defaulted(
      of.computed(REPEATS, 'use'),
      1,
      'Each landing hits each victim this many times, with separate rolls.',
    ),
    weapon: optional(
      of.text(),
      'The slot of the weapon that it uses, and cannot be used without. Without it: the main weapon.',
    ),
    damagePerLevel: defaulted(of.percent(), '0%', 'Base damage gained for each level after the first.'),
    damageByLevel: optional(
      of.list(MULTIPLIER, { min: 1 }),
      'Base damage at each level from the first. The last holds beyond.',
    ),
    impact: optional(IMPACT, 'A second part, which goes off at each enemy that the first hits.'),
    consumes: optional(of.strict(of.record(CONSUMES_FIELDS)), "Stacks to remove after the landing's hits."),
    modifiers: { ...EMITTER_FIELDS.modifiers, doc: 'Changes to its own stats.' },
    behaviors: { ...EMITTER_FIELDS.behaviors, doc: 'Its own behaviors and reactions.' },
    ...PRESENTATION_FIELDS,
  }),
  ...SKILL_CHECKS,
);

const STATUS_KINDS = new Map<string, Member>(
  Array.from(STATUSES, ([name, effect]) => [
    name,
    effect.emitsRows ? { ...effect, fields: { ...effect.fields, ...EMITTER_FIELDS } } : effect,
  ]),
);

function checkStacks(
  { stacking, maxStacks }: { stacking?: string; maxStacks: number },
  node: Node,
): Fault | undefined {
  if (stacking !== undefined || maxStacks === 1 || !pairOf(node, 'maxStacks')) return undefined;
  const message = 'This status never stacks. Give it stacking: stack, or stacking: independent.';
  return idle('maxStacks', message);
}

const DIMINISHING_FIELDS: FieldsOf<DiminishingReturns> = {
  group: optional(
    of.text(),
    'Statuses of one group diminish each other. Without it, only its own applications count.',
  ),
  steps: defaulted(
    of.list(of.portion(), { min: 1 }),
    ['50%', '25%', '0%'],
    'The share of its duration that each further application gets. The last holds beyond.',
  ),
  within: defaulted(
    of.time(),
    '15s',
    'It is back to its full duration this long after the last application would have ended.',
  ),
};

export const STATUS = checked(
  memberOf(STATUS_KINDS, 'kind', 'What it does to its holder.', {
    duration: required({ kind: 'time', min: 0, forever: true, formula: 'hit' }, 'How long it lasts.'),
    stacking: optional(
      of.choice(STACKINGS),
      'What a new application does. Without it: strongest for damage over time, else refresh.',
    ),
    maxStacks: defaulted(
      of.count({ min: 1, limit: { max: LIMITS.statusStacks } }),
      20,
      'The most stacks, if `stacking` is stack or independent.',
    ),
    perCaster: optional(of.flag(), 'Each applier has its own, which stacks apart from the others.'),
    diminishes: optional(
      of.strict(of.record(DIMINISHING_FIELDS)),
      'Diminishing returns, when enemies apply it again and again.',
    ),
    ...PRESENTATION_FIELDS,
  }),
  checkStacks,
);

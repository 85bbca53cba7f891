import { APPLICATION_FIELDS, EFFECTS, FORMS } from '@quintain/mechanics';
import { defaulted, LIMITS, of, optional, orElse, required, RESOURCES, STACKINGS } from '@quintain/model';
import type { FieldTable, LevelScaling, Part } from '@quintain/model';
import { pairOf, type Node } from '../syntax/nodes';
import { checked, memberOf, type Fault, type Member } from './checks';
import { EMITTER_FIELDS } from './rows';
import { DAMAGE_RANGES, eachOf, listOf, MULTIPLIER, PRESENTATION_FIELDS } from './shared';

export const APPLICATION = of.record(APPLICATION_FIELDS);

const PART_FIELDS: FieldTable = {
  tags: listOf(of.tag(), 'Tags beyond those of its form, verb and damage types.'),
  attack: optional(of.reference('attacks'), 'The attack verb.'),
  damage: optional(DAMAGE_RANGES, 'Base damage by type.'),
  critChance: defaulted(of.portion(), '0%', 'The base chance of a critical hit.'),
  weaponDamage: defaulted(MULTIPLIER, '0%', "The share of the weapon's damage that it deals."),
  effectiveness: defaulted(MULTIPLIER, '100%', 'The share of flat damage modifiers that it takes.'),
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
  (part) => burst?.check?.(part as never),
);

const CONSUMES = of.record({
  status: required(of.reference('statuses'), 'The status to remove.'),
  from: defaulted(of.choice(['self', 'target']), 'self', 'Who loses it.'),
  count: orElse(of.count({ min: 1 }), 'all', 'How many stacks.'),
});

export function checkScaling(scaling: LevelScaling, node: Node): Fault | undefined {
  const writesBoth = pairOf(node, 'damagePerLevel') && pairOf(node, 'damageByLevel');
  if (!writesBoth || scaling.damagePerLevel === 0) return undefined;
  return { field: 'damageByLevel', message: 'Give damagePerLevel or damageByLevel, not both.' };
}

export const SKILL = checked(
  memberOf(FORMS, 'form', 'How it is delivered.', {
    ...PART_FIELDS,
    time: defaulted(of.time(), '1s', 'How long a use takes at normal speed.'),
    cooldown: defaulted(of.time(), 0, 'The time from one start to the next.'),
    cost: optional(
      of.record(eachOf(RESOURCES, of.amount(), (resource) => `The ${resource} that a use takes.`)),
      'Paid when a use starts.',
    ),
    damagePerLevel: defaulted(of.percent(), '0%', 'Base damage gained for each level after the first.'),
    damageByLevel: optional(
      of.list(MULTIPLIER, { min: 1 }),
      'Base damage at each level from the first. The last holds beyond.',
    ),
    impact: optional(IMPACT, 'A second part, which goes off at each enemy that the first hits.'),
    consumes: optional(CONSUMES, "Stacks to remove after the landing's hits."),
    ...PRESENTATION_FIELDS,
  }),
  checkScaling,
);

const STATUS_KINDS = new Map<string, Member>(
  Array.from(EFFECTS, ([name, effect]) => [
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
  return { field: 'maxStacks', code: 'no-effect', severity: 'warning', message };
}

export const STATUS = checked(
  memberOf(STATUS_KINDS, 'kind', 'What it does to its holder.', {
    duration: required({ kind: 'time', min: 0, forever: true }, 'How long it lasts.'),
    stacking: optional(
      of.choice(STACKINGS),
      'What a new application does. Without it: strongest for damage over time, else refresh.',
    ),
    maxStacks: defaulted(
      of.count({ min: 1, limit: { max: LIMITS.statusStacks } }),
      20,
      'The most stacks, if `stacking` is stack or independent.',
    ),
    ...PRESENTATION_FIELDS,
  }),
  checkStacks,
);

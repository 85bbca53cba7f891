import { BEHAVIORS, RULES, whenType } from '@quintain/mechanics';
import {
  eventKind,
  eventsOf,
  FORMULA_NAMES,
  isFormula,
  isWithinScope,
  mentionsIn,
  MINION_TAG,
} from '@quintain/model';
import { of, optional, required, RESOURCES, STATS } from '@quintain/model';
import type {
  Emitter,
  FieldsOf,
  FieldTable,
  FieldType,
  FormulaScope,
  Modifier,
  On,
  StatKind,
  TagFilter,
} from '@quintain/model';
import type { Vocabulary } from '../reading/vocabulary';
import { quote, type Node } from '../syntax/nodes';
import { checked, memberOf, type Fault, type Member } from './checks';
import { listOf } from './shared';

const TAG_FILTER: FieldsOf<TagFilter> = {
  require: listOf(of.tag(), 'It applies only to a part with all of these tags.'),
  exclude: listOf(of.tag(), 'It never applies to a part with any of these tags.'),
};

function checkTagFilter({ require, exclude }: TagFilter): Fault | undefined {
  const excluded = new Set(exclude);
  const both = require.find((tag) => excluded.has(tag));
  if (both === undefined) return undefined;
  return { field: 'exclude', message: `${quote(both)} is both required and excluded, so nothing can match.` };
}

function scalingFields(scope: FormulaScope): FieldTable {
  const change = of.computed(of.percent(), scope);
  return {
    increased: optional(change, 'Summed with the other increases. Negative for reduced.'),
    more: optional(change, 'Multiplies on its own. Negative for less.'),
    when: optional(whenType(scope), 'It applies only while this holds.'),
  };
}

const SCALING_FIELDS = {
  stats: scalingFields('stats'),
  actor: scalingFields('actor'),
  use: scalingFields('use'),
};

/** What a formula that feeds this stat may read. */
export function scopeOf({ owner, domain }: StatKind): keyof typeof SCALING_FIELDS {
  return owner === 'part' ? 'use' : domain === 'vitals' ? 'stats' : 'actor';
}

export function statFields(kind: StatKind): FieldTable {
  const { unit, types, needsType } = kind;
  const scope = scopeOf(kind);
  const fields = {
    flat: optional(of.computed(of[unit]({}), scope), 'Added to the base.'),
    ...(scope !== 'use' && SCALING_FIELDS[scope]),
  };
  if (!types) return fields;
  const type = needsType === 'always' ? required : optional;
  return { ...fields, type: type(of.choice(types, 'damageTypes'), 'The type of damage that it concerns.') };
}

/** Whether it changes a stat of the actor that has it. */
function isOfActor({ stat, require }: Modifier, { ruleset }: Vocabulary): boolean {
  return ruleset.stats.get(stat)!.owner === 'actor' && !require.includes(MINION_TAG);
}

/** For what reaches one skill alone. */
export function checkSkillScope(
  modifiers: readonly Modifier[],
  vocabulary: Vocabulary,
  remedy: string,
): Fault | undefined {
  const index = modifiers.findIndex((modifier) => isOfActor(modifier, vocabulary));
  if (index < 0) return undefined;
  const message = `${modifiers[index]!.stat} is a stat of the actor, so no skill would read it. ${remedy}`;
  return { field: `modifiers.${index}.stat`, message };
}

function checkModifier(modifier: Modifier, _node: Node, { ruleset }: Vocabulary): Fault | undefined {
  const { stat, flat, increased, more, when } = modifier;
  const kind = ruleset.stats.get(stat)!;
  if ([flat, increased, more].filter((value) => value !== undefined).length !== 1) {
    return { field: '', message: 'A modifier needs exactly one of flat, increased and more.' };
  }
  if (kind.needsType === 'flat' && flat !== undefined && modifier.type === undefined) {
    return { field: 'type', message: `Flat ${stat} needs a type: ${ruleset.typesOf(kind)?.join(', ')}.` };
  }
  const filter = (['require', 'exclude'] as const).find((field) =>
    modifier[field].some((tag) => field === 'exclude' || tag !== MINION_TAG),
  );
  if (kind.owner === 'actor' && filter) {
    return { field: filter, message: `${stat} is a stat of the actor, which has no tags to ${filter}.` };
  }
  if (kind.domain === 'vitals' && typeof when === 'object' && !isFormula(when)) {
    return {
      field: 'when',
      message: `${stat} may not depend on the state of the fight. Put the modifier in a status.`,
    };
  }
  return checkTagFilter(modifier);
}

/** A reaction's formulas may read only what at least one of its events has. */
export function checkEventNames(
  reaction: { readonly on?: On },
  _node: Node,
  { ruleset }: Vocabulary,
): Fault | undefined {
  if (reaction.on === undefined) return undefined;
  const kinds = eventsOf(reaction.on).map(eventKind);
  for (const mention of mentionsIn(reaction)) {
    if (mention.kind === 'curve' || mention.name === 'pool' || mention.name === 'share') continue;
    const isPartStat = mention.name === 'stat' && ruleset.stats.get(mention.id!)!.owner === 'part';
    const scope =
      mention.name === 'stat' ? (isPartStat ? 'skill' : 'stats') : FORMULA_NAMES[mention.name].scope;
    if (isWithinScope(scope, 'actor')) continue;
    const needsHit = !isWithinScope(scope, 'use');
    if (kinds.some(({ hasHit, of: subject }) => (needsHit ? hasHit : subject === 'part'))) continue;
    const name = mention.name === 'stat' ? mention.id! : mention.name;
    return {
      field: 'on',
      message: `${quote(name)} means nothing on this event, where ${needsHit ? 'no hit is in hand' : 'no skill is in use'}.`,
    };
  }
  return undefined;
}

const COST_FIELDS: FieldTable = {
  resource: optional(of.choice(RESOURCES, 'resources'), 'The one resource whose cost it changes.'),
};

const STAT_MEMBERS = new Map<string, Member>(
  Object.entries(STATS).map(([name, kind]) => [
    name,
    { doc: kind.doc, fields: { ...statFields(kind), ...(name === 'cost' && COST_FIELDS) } },
  ]),
);

export const MODIFIER: FieldType = checked(
  memberOf(
    STAT_MEMBERS,
    'stat',
    'What it changes.',
    {
      ...SCALING_FIELDS.use,
      perStack: optional(
        of.flag(),
        'In a status: whether its value is multiplied by the stacks. Without it: true.',
      ),
      ...TAG_FILTER,
    },
    { strict: true, plus: 'stats' },
  ),
  checkModifier,
);

export const BEHAVIOR = checked<TagFilter & { on?: On }>(
  memberOf(BEHAVIORS, 'kind', 'What it does.', TAG_FILTER, { strict: true }),
  checkTagFilter,
  checkEventNames,
);
export const RULE = memberOf(RULES, 'kind', 'Which rule it brings in.', {}, { strict: true });

export const EMITTER_FIELDS: FieldsOf<Emitter> = {
  modifiers: listOf(MODIFIER, 'Changes to stats.'),
  behaviors: listOf(BEHAVIOR, 'Changes to how parts act.'),
  rules: listOf(RULE, 'Changes to the rules, for its holder.'),
};

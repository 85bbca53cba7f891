import { BEHAVIORS, RULES } from '@quintain/mechanics';
import { of, optional, required, STATS } from '@quintain/model';
import type { FieldsOf, FieldTable, FieldType, Modifier, StatKind, TagFilter } from '@quintain/model';
import type { Emitter } from '@quintain/model';
import { pairOf, quote, type Node } from '../syntax/nodes';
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

function statFields({ unit, types, needsType }: StatKind): FieldTable {
  const flat = optional(of[unit]({}), 'Added to the base.');
  if (!types) return { flat };
  const type = needsType === 'always' ? required : optional;
  return { flat, type: type(of.choice(types), 'The type of damage that it concerns.') };
}

function checkModifier(modifier: Modifier, node: Node): Fault | undefined {
  const { stat, flat, increased, more } = modifier;
  const kind = STATS[stat];
  if ([flat, increased, more].filter((value) => value !== undefined).length !== 1) {
    return { field: '', message: 'A modifier needs exactly one of flat, increased and more.' };
  }
  if (!kind.types && pairOf(node, 'type')) {
    return { field: 'type', message: `${stat} has no types. To narrow a stat of a part, use require.` };
  }
  if (kind.needsType === 'flat' && flat !== undefined && modifier.type === undefined) {
    return { field: 'type', message: `Flat ${stat} needs a type: ${kind.types?.join(', ')}.` };
  }
  const filter = (['require', 'exclude'] as const).find((field) => modifier[field].length > 0);
  if (kind.owner === 'actor' && filter) {
    return { field: filter, message: `${stat} is a stat of the actor, which has no tags to ${filter}.` };
  }
  return checkTagFilter(modifier);
}

const STAT_MEMBERS = new Map<string, Member>(
  Object.entries(STATS).map(([name, kind]) => [name, { doc: kind.doc, fields: statFields(kind) }]),
);

export const MODIFIER: FieldType = checked(
  memberOf(STAT_MEMBERS, 'stat', 'What it changes.', {
    increased: optional(of.percent(), 'Summed with the other increases. Negative for reduced.'),
    more: optional(of.percent(), 'Multiplies on its own. Negative for less.'),
    ...TAG_FILTER,
  }),
  checkModifier,
);

export const BEHAVIOR = checked(memberOf(BEHAVIORS, 'kind', 'What it does.', TAG_FILTER), checkTagFilter);
export const RULE = memberOf(RULES, 'kind', 'Which rule it brings in.', {});

export const EMITTER_FIELDS: FieldsOf<Emitter> = {
  modifiers: listOf(MODIFIER, 'Changes to stats.'),
  behaviors: listOf(BEHAVIOR, 'Changes to how parts act.'),
  rules: listOf(RULE, 'Changes to the rules, for its holder.'),
};

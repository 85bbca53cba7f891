// The field tables are written for the built-in names. A pack's own stats, damage types, resources and rows grow them.
import { BUILT_IN_RULESET, optional, STRUCK_ROW_PREFIX } from '@quintain/model';
import type { Field, FieldTable, FieldType, OwnOptions, Ruleset } from '@quintain/model';
import { baseStatField } from './actors';
import { withChecksOf } from './checks';
import { statFields } from './rows';

const grownTypes = new WeakMap<Ruleset, Map<FieldType, FieldType>>();

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function namesFor(plus: OwnOptions, known: readonly string[], ruleset: Ruleset): string[] {
  const { rows } = ruleset;
  const ofRows = known.includes('struck') ? [...rows, ...rows.map((row) => STRUCK_ROW_PREFIX + row)] : rows;
  const all = plus === 'events' ? ofRows : plus === 'stats' ? [...ruleset.stats.keys()] : ruleset[plus];
  const builtIn = new Set(plus === 'stats' ? BUILT_IN_RULESET.stats.keys() : known);
  return all.filter((name) => !builtIn.has(name));
}

function grow(type: FieldType, ruleset: Ruleset): FieldType {
  const inner = (one: FieldType): FieldType => grownType(one, ruleset);
  const table = (fields: FieldTable): FieldTable => mapValues(fields, (field) => grownField(field, ruleset));
  switch (type.kind) {
    case 'choice':
      return type.plus
        ? { ...type, options: [...type.options, ...namesFor(type.plus, type.options, ruleset)] }
        : type;
    case 'list':
      return { ...type, item: inner(type.item) };
    case 'map':
      return { ...type, value: inner(type.value) };
    case 'either':
      return { ...type, plain: inner(type.plain), map: inner(type.map) };
    case 'record': {
      const [[firstName, first] = []] = Object.entries(type.fields);
      const added = (type.plus ? namesFor(type.plus, Object.keys(type.fields), ruleset) : []).map((name) => [
        name,
        type.plus === 'stats'
          ? baseStatField(name, ruleset.stats.get(name)!)
          : optional(first!.type, first!.doc.replace(firstName!, name)),
      ]);
      return { ...type, fields: { ...table(type.fields), ...Object.fromEntries(added) } };
    }
    case 'variant': {
      const by = type.fields[type.by]!.type;
      const stats = by.kind === 'choice' && by.plus === 'stats' ? namesFor('stats', [], ruleset) : [];
      const added = Object.fromEntries(stats.map((stat) => [stat, statFields(ruleset.stats.get(stat)!)]));
      return {
        ...type,
        fields: table(type.fields),
        variants: { ...mapValues(type.variants, table), ...added },
      };
    }
    default:
      return type;
  }
}

export function grownType(type: FieldType, ruleset: Ruleset): FieldType {
  if (ruleset === BUILT_IN_RULESET) return type;
  let known = grownTypes.get(ruleset);
  if (!known) grownTypes.set(ruleset, (known = new Map()));
  let grown = known.get(type);
  if (!grown) known.set(type, (grown = withChecksOf(type, grow(type, ruleset))));
  return grown;
}

export function grownField(field: Field, ruleset: Ruleset): Field {
  const type = grownType(field.type, ruleset);
  return type === field.type ? field : { ...field, type };
}

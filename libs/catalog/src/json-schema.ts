import { VERBS } from '@quintain/mechanics';
import { BUILT_IN_TAGS, LIMITS, of, UNIT } from '@quintain/model';
import type { Bounds, Field, FieldTable, FieldType } from '@quintain/model';
import { namesIn } from './names';
import { TIME_UNIT_NAMES } from './reading/quantities';
import { COORDINATE } from './reading/value-reader';
import { packTables, SHARED_TYPES } from './tables/pack-tables';
import { variantFields, type Variant } from './tables/shapes';

export type JsonSchema = Readonly<Record<string, unknown>>;

const NUMBER = String.raw`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*`;
const ref = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });
const anyOf = (...options: JsonSchema[]): JsonSchema => ({ anyOf: options });

const SCALARS: Readonly<Record<string, JsonSchema>> = {
  percent: anyOf({ type: 'string', pattern: `${NUMBER}%$` }, { const: 0 }),
  time: anyOf({ type: 'string', pattern: `${NUMBER}(${TIME_UNIT_NAMES.join('|')})$` }, { const: 0 }),
  text: anyOf({ type: 'string' }, { type: 'number' }, { type: 'boolean' }),
  // Any text but a lone number, which needs its unit.
  formula: { type: 'string', not: { pattern: `${NUMBER}[%a-zµμ]*$` } },
  // One of the pack's own names.
  word: { type: 'string', pattern: String.raw`^[^\s\d]\S*$` },
  tag: anyOf({ enum: BUILT_IN_TAGS }, ref('text')),
};

function edges({ min = -LIMITS.amount, max = LIMITS.amount, limit }: Bounds): [number, number] {
  return [Math.max(min, limit?.min ?? min), Math.min(max, limit?.max ?? max)];
}

function numberIn(type: 'number' | 'integer', bounds: Bounds, scale = 1): JsonSchema {
  const [min, max] = edges(bounds);
  return { type, minimum: min / scale, maximum: max / scale };
}

function twoOf(items: JsonSchema): JsonSchema {
  return { type: 'array', items, minItems: 2, maxItems: 2 };
}

/** YAML reads a key with nothing after it as null, which a pack takes as empty. */
function orEmpty(type: 'array' | 'object'): JsonSchema {
  return { type: [type, 'null'] };
}

/** YAML's merge key, which some editors check as they do any other. What it brings in may hold the required fields. */
const MERGE = '<<';
const MAY_MERGE = { patternProperties: { [`^${MERGE}$`]: { type: ['object', 'array'] } } };

function fieldSchema({ type, doc, default: fallback, absent, identity }: Field): JsonSchema {
  if (identity) return { description: doc, const: fallback };
  const schema = absent ? anyOf(schemaOf(type), { const: absent }) : schemaOf(type);
  // Beside `$ref`, this draft ignores every other keyword.
  return { description: doc, default: fallback, ...('$ref' in schema ? { allOf: [schema] } : schema) };
}

function fieldsSchema(fields: FieldTable, allowed: FieldTable = fields, grows = false): JsonSchema {
  const required = Object.keys(fields).filter((name) => fields[name]!.required);
  const ways = [required, ...('extends' in fields ? [['extends']] : []), [MERGE]];
  return {
    ...orEmpty('object'),
    properties: Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, fieldSchema(field)])),
    propertyNames: anyOf(
      { enum: Object.keys(allowed) },
      { pattern: `^(${MERGE}$|x-)` },
      ...(grows ? [ref('word')] : []),
    ),
    ...(required.length > 0 && anyOf(...ways.map((names) => ({ type: 'object', required: names })))),
  };
}

function variantSchema(type: Variant): JsonSchema {
  const allOf = Object.entries(type.variants).map(([member, fields]) => ({
    if: { type: 'object', properties: { [type.by]: { const: member } }, required: [type.by] },
    // oxlint-disable-next-line unicorn/no-thenable -- it is JSON Schema's keyword
    then: { ...fieldsSchema(fields, variantFields(type, member)), type: 'object' },
  }));
  return { ...fieldsSchema(type.fields, variantFields(type, undefined)), allOf };
}

function schemaOf(type: FieldType): JsonSchema {
  const name = SHARED_TYPES.get(type);
  if (name) return ref(name);
  return 'formula' in type ? anyOf(spelledOut(type), ref('formula')) : spelledOut(type);
}

function spelledOut(type: FieldType): JsonSchema {
  switch (type.kind) {
    case 'percent':
    case 'text':
    case 'tag':
      return ref(type.kind);
    case 'time':
      return type.forever ? anyOf(ref('time'), { const: 'forever' }) : ref('time');
    case 'amount':
      return type.or
        ? anyOf(numberIn('number', type), ...(type.or === 'any' ? ['time', 'percent'] : [type.or]).map(ref))
        : numberIn('number', type);
    case 'count':
      return numberIn('integer', type);
    case 'distance':
      return numberIn('number', type, UNIT);
    case 'range':
      return anyOf(numberIn('number', type), twoOf(schemaOf({ ...type, kind: 'amount' })));
    case 'position':
      return twoOf(schemaOf(COORDINATE));
    case 'flag':
      return { type: 'boolean' };
    case 'choice':
      return type.plus ? anyOf({ enum: type.options }, ref('word')) : { enum: type.options };
    case 'reference':
      return schemaOf(type.section === 'attacks' ? of.choice(namesIn(VERBS)) : of.text());
    case 'list': {
      const [min, max] = edges(type);
      const lengths = { ...(min > 0 && { minItems: min }), ...(max < LIMITS.amount && { maxItems: max }) };
      const list = { ...orEmpty('array'), items: schemaOf(type.item), ...lengths };
      return type.or ? anyOf(list, { const: type.or }) : list;
    }
    case 'map':
      return { ...orEmpty('object'), ...MAY_MERGE, additionalProperties: schemaOf(type.value) };
    case 'record':
      return fieldsSchema(type.fields, type.fields, type.plus !== undefined);
    case 'variant':
      return variantSchema(type);
    case 'either':
      return anyOf(schemaOf(type.plain), schemaOf(type.map));
  }
}

/** For editors. It knows each name in its own spelling only, and cannot check references, formulas or a pack's own names. */
export function packJsonSchema(): JsonSchema {
  const sections = packTables().map(({ name, doc, entry, fixed }) => {
    if (name === 'tags') return [name, fieldSchema(fixed![''] as Field)];
    const entries = fixed ? fieldsSchema(fixed) : schemaOf({ kind: 'map', value: entry!.type });
    return [name, { description: doc, ...entries }];
  });
  const shared = Array.from(SHARED_TYPES, ([type, name]) => [name, spelledOut(type)]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Quintain pack',
    ...orEmpty('object'),
    properties: { $schema: { type: 'string' }, ...Object.fromEntries(sections) },
    ...MAY_MERGE,
    additionalProperties: false,
    definitions: { ...SCALARS, ...Object.fromEntries(shared) },
  };
}

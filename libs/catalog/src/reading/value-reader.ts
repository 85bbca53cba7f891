import { VERBS } from '@quintain/mechanics';
import { LIMITS, Refusal, sideOf } from '@quintain/model';
import type {
  Diagnostic,
  Field,
  FieldTable,
  FieldType,
  Formula,
  FormulaScope,
  Written,
} from '@quintain/model';
import { readFormula } from '../formulas/read-formula';
import { canonical, namesIn } from '../names';
import { describe, fromWritten, isNull, nearest, placeOf, quote, textOf, toWritten } from '../syntax/nodes';
import type { Node, Pair } from '../syntax/nodes';
import { checksOf, type Fault } from '../tables/checks';
import { fieldsOf, memberNamed, variantFields, type Structured } from '../tables/shapes';
import { CUT_FORMULA, endsCall, fieldList, mapLike, missing, POSITION } from './hints';
import { BUILT_IN_NAMES } from './own-names';
import { EXPECTED, isFormulaText, outside, readQuantity, type Quantity } from './quantities';
import { isStudiosOwn, misspelledName } from './unknown-keys';
import { Vocabulary, type ReferenceType } from './vocabulary';

export interface Reference {
  readonly type: ReferenceType;
  readonly id: string;
  /** Of the entry that it needs. */
  readonly key: string;
  readonly path: string;
  readonly node: Node;
  /** Whether the node is a formula that names it, and not the id alone. */
  readonly inFormula?: boolean;
}

export const COORDINATE: Quantity = {
  kind: 'distance',
  limit: { min: -LIMITS.coordinateSubunits, max: LIMITS.coordinateSubunits },
};
const FLAGS = ['true', 'false'];
const NO_PAIRS: ReadonlyMap<string, Pair> = new Map();

function spells(node: Node, word: string | undefined): boolean {
  return word !== undefined && textOf(node)?.trim().toLowerCase() === word.toLowerCase();
}

/** Turns nodes into held values by their field types, and goes on past a fault to find them all. */
export class ValueReader {
  readonly diagnostics: Diagnostic[] = [];
  readonly references: Reference[] = [];
  errors = 0;
  nodesRead = 0;
  private isStrict = false;
  private readonly path: (string | number)[];

  constructor(
    private readonly vocabulary: Vocabulary,
    path: string,
  ) {
    this.path = [path];
  }

  /** A faulty value is `undefined`, or lacks its faulty parts. */
  read(type: FieldType, node: Node): unknown {
    const { errors } = this;
    this.nodesRead++;
    const held = this.readUnchecked(type, node);
    if (this.errors > errors || held === undefined) return held;
    for (const check of checksOf(type)) {
      const fault = check(held as never, node, this.vocabulary);
      if (!fault) continue;
      const steps = fault.field === '' ? [] : fault.field.split('.');
      this.report(nearest(node, steps), fault, ...steps);
    }
    return held;
  }

  /** The default stands in for what is absent, and for what is faulty. */
  readField(field: Field, node: Node | undefined): unknown {
    if (field.identity) return node && this.compareIdentity(field, node);
    if (!node) return defaultOf(field);
    if (spells(node, field.absent) || (isNull(node) && field.type.kind === 'text' && !field.required)) {
      return defaultOf(field);
    }
    const held = this.read(field.type, node) ?? defaultOf(field);
    if (field.unread && held !== defaultOf(field))
      this.report(node, {
        code: 'no-effect',
        severity: 'warning',
        message: 'This spell does not read this field.',
      });
    return field.type.kind === 'map' ? { ...(defaultOf(field) as object), ...(held as object) } : held;
  }

  report(node: Node | undefined, fault: Omit<Fault, 'field'>, ...steps: string[]): undefined {
    const { code = 'invalid-value', severity = 'error', message } = fault;
    if (severity === 'error') this.errors++;
    const path = [...this.path, ...steps].join('.');
    this.diagnostics.push({ severity, code, message, path, ...placeOf(node) });
    return undefined;
  }

  private expected(what: string, node: Node): undefined {
    return this.report(node, { message: `This must be ${what}, but it is ${describe(node)}.` });
  }

  private readAt(step: string | number, type: FieldType, node: Node): unknown {
    this.path.push(step);
    const held = this.read(type, node);
    this.path.pop();
    return held;
  }

  private readUnchecked(type: FieldType, node: Node): unknown {
    switch (type.kind) {
      case 'range':
        return this.range(type, node);
      case 'position':
        return this.twoOf(COORDINATE, node, POSITION);
      case 'text':
        return textOf(node) ?? this.expected('text', node);
      case 'flag':
        if (type.formula && !canonical(FLAGS, textOf(node)?.trim() ?? 'true'))
          return this.formula(type.formula, node);
        return this.name(FLAGS, node, 'flag') === 'true';
      case 'tag':
        return this.name(this.vocabulary.tags, node, 'tag');
      case 'choice':
        return this.name(type.options, node, 'name');
      case 'reference':
        return this.reference(type, node);
      case 'list':
        return this.list(type, node);
      case 'map':
        return this.map(type.value, node);
      case 'record':
      case 'variant':
        return this.record(type, node);
      case 'either':
        return this.read(sideOf(type, isNull(node) && type.plain.kind === 'flag' ? 'map' : node.kind), node);
      default:
        return this.quantity(type, node);
    }
  }

  private formula(scope: FormulaScope, node: Node): Formula | undefined {
    const { vocabulary } = this;
    const { formula, fault } = readFormula(textOf(node)!, scope, vocabulary, (section, written) => {
      const type = { kind: 'reference', section } as const;
      const { id, key } = vocabulary.resolve(type, written);
      this.references.push({ type, id, key, path: this.path.join('.'), node, inFormula: true });
      return key.startsWith('spells.') || vocabulary.entry(section, id) ? id : undefined;
    });
    // A long formula costs as much to read as many values.
    this.nodesRead += textOf(node)!.length >> 2;
    if (fault) this.report(node, fault);
    return formula;
  }

  private quantity(type: Quantity, node: Node): number | Formula | undefined {
    if (type.formula && isFormulaText(node)) return this.formula(type.formula, node);
    const { value, fault } = readQuantity(type, node);
    if (fault) this.report(node, fault);
    return value;
  }

  private twoOf(type: FieldType, node: Node, what: string): [unknown, unknown] | undefined {
    if (node.kind !== 'list' || node.items.length !== 2) return this.expected(what, node);
    const [first, second] = node.items.map((item, index) => this.readAt(index, type, item));
    return first !== undefined && second !== undefined ? [first, second] : undefined;
  }

  private range(type: Quantity, node: Node): [unknown, unknown] | undefined {
    if (node.kind === 'scalar') {
      const value = this.quantity(type, node);
      return value === undefined ? undefined : [value, value];
    }
    if (
      node.kind === 'list' &&
      node.items.length > 2 &&
      node.items.some((item) => endsCall(textOf(item) ?? ''))
    )
      return this.report(node, { message: CUT_FORMULA });
    const range = this.twoOf({ ...type, kind: 'amount' }, node, EXPECTED.range);
    const [low, high] = range ?? [];
    if (typeof low !== 'number' || typeof high !== 'number' || low <= high) return range;
    return this.report(node, { message: `A range goes from low to high: write [${high}, ${low}].` });
  }

  private name(names: object, node: Node, noun: 'tag' | 'name' | 'flag'): string | undefined {
    const text = textOf(node)?.trim();
    const name = canonical(names, text ?? '');
    if (name !== undefined) return name;
    const hint = this.vocabulary.speller.suggest(text ?? '', () => namesIn(names));
    const message =
      noun === 'tag'
        ? `${describe(node)} is not a known tag.${hint || " Declare your own in the pack's tags section."}`
        : `This must be one of ${namesIn(names).join(', ')}, but it is ${describe(node)}.${hint}`;
    return this.report(node, { message });
  }

  private reference(type: ReferenceType, node: Node): string | undefined {
    const written =
      type.section === 'attacks'
        ? this.name(VERBS, node, 'name')
        : (textOf(node) ?? this.expected('an id', node));
    if (written === undefined) return undefined;
    const { id, key } = this.vocabulary.resolve(type, written);
    this.references.push({ type, id, key, path: this.path.join('.'), node });
    return id;
  }

  private list(type: Extract<FieldType, { kind: 'list' }>, node: Node): unknown {
    if (spells(node, type.or)) return type.or;
    if (node.kind !== 'list' && !isNull(node)) {
      return this.expected(`a list in square brackets${type.or ? `, or ${type.or}` : ''}`, node);
    }
    const items = node.kind === 'list' ? node.items : [];
    const senseless = outside(items.length, type);
    const edge = senseless ?? outside(items.length, type.limit ?? {});
    if (edge) {
      const message = `This list has ${items.length} items. ${senseless ? 'It must have' : 'The limit is'} at ${edge[0]} ${edge[1]}.`;
      return this.report(node, { code: senseless ? 'invalid-value' : 'limit-exceeded', message });
    }
    const { errors } = this;
    const held = items.map((item, index) => this.readAt(index, type.item, item));
    return this.errors > errors ? undefined : held;
  }

  private pairs(node: Node, what: () => string): ReadonlyMap<string, Pair> | undefined {
    if (node.kind === 'map') return node.pairs;
    return isNull(node) ? NO_PAIRS : this.expected(what(), node);
  }

  private map(type: FieldType, node: Node): unknown {
    const pairs = [...(this.pairs(node, () => 'a map of names and values') ?? [])];
    const held = pairs.flatMap(([key, { value }]) =>
      isStudiosOwn(key) ? [] : [[key, this.readAt(key, type, value)]],
    );
    return Object.fromEntries(held.filter(([, value]) => value !== undefined));
  }

  private record(type: Structured, node: Node): unknown {
    const pairs = this.pairs(node, () => mapLike(type.fields));
    if (!pairs) return undefined;
    const known = fieldsOf(type, node);
    const wasStrict = this.isStrict;
    this.isStrict ||= type.strict === true;
    const written = this.matchFields(type, known, pairs, node);
    // A member's own fields mean nothing while the member is unknown.
    const fields = type.kind === 'variant' && !memberNamed(type, node) ? type.fields : known;
    const held: Record<string, unknown> = {};
    for (const name in fields) {
      const field = fields[name]!;
      const value = written.get(name);
      if (!value && field.required) this.report(node, { message: missing(name, field) }, name);
      this.path.push(name);
      const read = this.readField(field, value);
      this.path.pop();
      if (read !== undefined) held[name] = read;
    }
    this.isStrict = wasStrict;
    return held;
  }

  private matchFields(
    type: Structured,
    fields: FieldTable,
    pairs: ReadonlyMap<string, Pair>,
    node: Node,
  ): Map<string, Node> {
    const written = new Map<string, Node>();
    for (const [key, pair] of pairs) {
      const name = canonical(fields, key);
      if (name === undefined) {
        this.nodesRead++;
        if (!isStudiosOwn(key)) this.report(pair.key, this.unknownField(type, fields, key, pair, node), key);
      } else if (!written.has(name)) {
        written.set(name, pair.value);
      } else if (!pair.merged) {
        this.report(pair.key, { message: `${name} is written twice here, in different letter case.` }, name);
      }
    }
    return written;
  }

  private unknownField(
    type: Structured,
    fields: FieldTable,
    key: string,
    { value }: Pair,
    node: Node,
  ): Omit<Fault, 'field'> {
    const code = 'unknown-field';
    if (endsCall(key) && isNull(value)) return { code, message: CUT_FORMULA };
    if (/^\d/.test(key) && isNull(value)) {
      return {
        code,
        message: `${quote(key)} follows a comma, which ends a value here. Write decimals with a point, and no thousands separator.`,
      };
    }
    const isOthers = type.kind === 'variant' && canonical(variantFields(type, undefined), key) !== undefined;
    const meant = isOthers
      ? undefined
      : misspelledName(key, namesIn(fields), type.kind === 'record' && type.guardsShortNames);
    const what = isOthers ? `a field of the ${type.by} ${memberNamed(type, node)}` : 'a known field';
    const hint = meant
      ? ` Did you mean ${quote(meant)}?`
      : isOthers
        ? ''
        : this.vocabulary.speller.suggest(key, () => namesIn(fields)) || fieldList(fields);
    if (!this.isStrict && meant === undefined && !(isOthers && type.exclusive))
      return { code, severity: 'warning', message: `${quote(key)} is not ${what}, so it is ignored.${hint}` };
    const section =
      type.kind === 'record' && type.plus ? ` A pack adds its own in the section ${type.plus}.` : '';
    return {
      code,
      message: `${quote(key)} is not ${what}.${hint}${section} A key for your own tools starts with x-.`,
    };
  }

  private compareIdentity(field: Field, node: Node): undefined {
    const fixed = JSON.stringify(field.default);
    if (JSON.stringify(toWritten(node)).toLowerCase() === fixed.toLowerCase()) return undefined;
    const message = `Code fixes this as ${fixed}. A pack can tune numbers but not identity, so this is ignored.`;
    return this.report(node, { code: 'identity-overridden', severity: 'warning', message });
  }
}

const NO_PACK = new Vocabulary({ written: () => undefined, names: BUILT_IN_NAMES, definedIds: () => [] });
const defaults = new WeakMap<Field, unknown>();

export function defaultOf(field: Field): unknown {
  if (field.default === undefined) return undefined;
  if (!defaults.has(field)) defaults.set(field, readValue(field.type, field.default, 'default'));
  return defaults.get(field);
}

/** Holds one value apart from any pack. `path` names it in the refusal, if it is bad. */
export function readValue(type: FieldType, written: Written, path: string): unknown {
  const reader = new ValueReader(NO_PACK, path);
  const held = reader.read(type, fromWritten(written));
  if (reader.errors > 0) throw new Refusal(reader.diagnostics);
  return held;
}

// Makes docs/pack-reference.md from the field tables. `npm run docs:reference` rewrites the page.
import { formatValue, packTables, SHARED_TYPES } from '@quintain/catalog';
import { whenType } from '@quintain/mechanics';
import {
  FOREVER,
  type Bounds,
  type Field,
  type FieldTable,
  type FieldType,
  type Written,
} from '@quintain/model';

const ON_EVERY_ENTRY = ['name', 'description', 'icon', 'labels'];
const NOUNS = {
  percent: 'percentage',
  time: 'time',
  distance: 'distance',
  amount: 'number',
  count: 'whole number',
  range: 'number or `[low, high]`',
};

function code(value: Written): string {
  return `\`${typeof value === 'string' ? value : JSON.stringify(value).replaceAll('"', '').replace(/[,:]/g, '$& ')}\``;
}

function bounds(type: FieldType & Bounds): string {
  const [min, max] = [type.limit?.min ?? type.min, type.limit?.max ?? type.max].map((edge) =>
    edge === undefined ? undefined : code(type.kind === 'list' ? edge : formatValue(type, edge)),
  );
  if (max !== undefined && max === min) return `, exactly ${max}`;
  if (max !== undefined) return min === undefined ? `, up to ${max}` : `, ${min} to ${max}`;
  return min === undefined || (type.limit?.min ?? type.min) === 0 ? '' : `, at least ${min}`;
}

/** Each `when` has a type of its own, since their formulas may read different things. */
function isCondition(type: FieldType): boolean {
  return type.kind === 'either' && type.map.kind === 'record' && 'targetHas' in type.map.fields;
}

/** Of a shared shape. The section `stats` has that anchor already. */
function headingOf(type: FieldType): string | undefined {
  const name = SHARED_TYPES.get(type);
  return name === 'stats' ? 'base-stats' : name;
}

function describe(type: FieldType, linked = true): string {
  const shared = headingOf(type);
  if (shared && linked) return `[${shared.replace('-', ' ')}](#${shared})`;
  if (isCondition(type)) return '[condition](#condition)';
  return describeKind(type) + ('formula' in type ? ', or ƒ' : '');
}

function describeKind(type: FieldType): string {
  switch (type.kind) {
    case 'time':
      return `time${type.period ? ', at least `1ms`' : bounds(type)}${type.forever ? ` or ${code(formatValue(type, FOREVER))}` : ''}`;
    case 'amount':
      return `number${bounds(type)}${type.or ? ` or ${type.or === 'any' ? 'percentage or time' : NOUNS[type.or]}` : ''}`;
    case 'percent':
    case 'distance':
    case 'count':
    case 'range':
      return NOUNS[type.kind] + bounds(type);
    case 'position':
      return '`[x, y]`';
    case 'flag':
      return '`true` or `false`';
    case 'choice':
      if (type.plus === 'events') return '[event](own-game.md#reactions)';
      return (
        type.options.map(code).join(', ') +
        (type.plus ? `, or one of [${type.plus}](#${type.plus.toLowerCase()})` : '')
      );
    case 'reference':
      return `id in [${type.section}](#${type.section})${type.orParty ? ' or [parties](#parties)' : ''}`;
    case 'list':
      return `${type.or ? `${code(type.or)}, or ` : ''}list${bounds(type).replace(/^, (.*)/, ' ($1)')} of: ${describe(type.item)}`;
    case 'map':
      return `map from a name to: ${describe(type.value)}`;
    case 'either':
      return `${describe(type.plain)}, or ${describe(type.map)}`;
    case 'record':
    case 'variant':
      return 'map';
    default:
      return type.kind;
  }
}

function defaultOf({ required, identity, absent, default: written }: Field): string {
  if (required) return 'required';
  const value = written ?? absent;
  if (value === undefined || ['[]', '{}'].includes(JSON.stringify(value))) return '';
  return identity ? `fixed: ${code(value)}` : code(value);
}

function table(headings: readonly string[], rows: readonly string[][]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0 ? [] : [[headings, headings.map(() => '---'), ...rows].map(line).join('\n')];
}

/** The rows of the fields inside a type. A shared type has a heading of its own. */
function innerRows(type: FieldType, path: string): string[][] {
  if (SHARED_TYPES.has(type) || isCondition(type)) return [];
  if (type.kind === 'list') return innerRows(type.item, `${path}.N`);
  if (type.kind === 'either') return innerRows(type.map, path);
  if (type.kind === 'record') return fieldRows(type.fields, `${path}.`);
  if (type.kind !== 'variant') return [];
  return [...fieldRows(type.fields, `${path}.`), ...memberRows(type.variants, `${path}.`)];
}

/** Each row once, with the members that have it unless all do. `dps` stands for `dps.p5` and its like. */
function memberRows(variants: Readonly<Record<string, FieldTable>>, prefix: string): string[][] {
  const members = Object.keys(variants).filter((member) => !member.includes('.'));
  const rows = new Map<string, { row: string[]; owners: string[] }>();
  for (const member of members) {
    for (const row of fieldRows(variants[member]!, prefix)) {
      rows.set(row.join(), { row, owners: [...(rows.get(row.join())?.owners ?? []), code(member)] });
    }
  }
  return [...rows.values()].map(({ row, owners }) =>
    owners.length === members.length ? row : row.with(1, `For ${owners.join(', ')}: ${row[1]}`),
  );
}

function fieldRows(fields: FieldTable, prefix = ''): string[][] {
  return Object.entries(fields)
    .filter(([name]) => prefix !== '' || !ON_EVERY_ENTRY.includes(name))
    .flatMap(([name, field]) => [
      [
        code(prefix + name),
        describe(field.type) + (field.absent ? ` or ${code(field.absent)}` : ''),
        defaultOf(field),
        field.doc,
      ],
      ...innerRows(field.type, prefix + name),
    ]);
}

const HEADINGS = ['Field', 'Value', 'Default', 'Meaning'];

function body(type: FieldType): string[] {
  if (type.kind === 'either') return [`A ${describe(type.plain)}, or a map:`, ...body(type.map)];
  if (type.kind === 'record') return table(HEADINGS, fieldRows(type.fields));
  if (type.kind === 'list' && type.item.kind === 'record')
    return [`A ${describe(type, false)}. Each has:`, ...body(type.item)];
  if (type.kind !== 'variant') return [`A ${describe(type, false)}.`];
  if (SHARED_TYPES.get(type) === 'modifier') return modifierTables(type);
  const members = Object.entries(type.variants).flatMap(([member, fields]) => [
    [code(member), '', '', '', type.docs?.[member] ?? ''],
    ...fieldRows(fields).map((row) => ['', ...row]),
  ]);
  return [...table(HEADINGS, fieldRows(type.fields)), ...table([code(type.by), ...HEADINGS], members)];
}

/** Every stat has the same fields with other values, so each field is told once, and a stat takes one row. */
function modifierTables({ by, fields, variants, docs }: Extract<FieldType, { kind: 'variant' }>): string[] {
  const varying = Object.entries(Object.assign({}, ...Object.values(variants)) as FieldTable);
  const stats = Object.entries(variants).map(([stat, own]) => [
    code(stat),
    ...varying
      .map(([name]) => own[name])
      .map((field) => (field ? describe(field.type) + (field.required ? ' (required)' : '') : '')),
    docs?.[stat] ?? '',
  ]);
  return [
    ...table(HEADINGS, [
      ...fieldRows(fields),
      ...varying.map(([name, { doc }]) => [code(name), `by ${code(by)}`, '', doc]),
    ]),
    ...table([code(by), ...varying.map(([name]) => code(name)), 'Meaning'], stats),
  ];
}

/** Entries that code defines have much the same fields, so each is told once and their defaults side by side. */
function tunings(entries: FieldTable): string[] {
  const fieldsOf = ({ type }: Field): FieldTable => (type.kind === 'record' ? type.fields : {});
  const tables = Object.values(entries).map(fieldsOf);
  const isCommon = (name: string): boolean => tables.every((fields) => name in fields);
  const order = Object.keys(tables[0]!);
  const common = Object.fromEntries(
    tables
      .flatMap((fields) => Object.entries(fields))
      .filter(([name, { unread }]) => isCommon(name) && !unread)
      .toSorted(([one], [other]) => order.indexOf(one) - order.indexOf(other)),
  );
  const columns = Object.keys(common).filter((name) =>
    tables.some((fields) => defaultOf(fields[name]!) !== ''),
  );
  const own = Object.entries(entries).flatMap(([id, entry]) =>
    fieldRows(
      Object.fromEntries(Object.entries(fieldsOf(entry)).filter(([name]) => !isCommon(name))),
      `${id}.`,
    ),
  );
  const defaults = Object.entries(entries).map(([id, entry]) => [
    code(id),
    ...columns
      .map((name) => fieldsOf(entry)[name]!)
      .map((field) => (field.unread ? '' : defaultOf({ ...field, identity: false }))),
    entry.doc,
  ]);
  const meanings = fieldRows(common).map(([name, value, fallback, doc]) => [
    name!,
    fallback!.startsWith('fixed') ? 'fixed in code' : value!,
    doc!,
  ]);
  return [
    ...table(['Field', 'Value', 'Meaning'], meanings),
    ...table(['Defaults', ...columns.map(code), ''], defaults),
    ...table(HEADINGS, own),
  ];
}

export function referencePage(): string {
  const sections = packTables().flatMap(({ name, doc, entry, fixed = {} }) => {
    const heading = [`## ${name}`, doc];
    if (entry) return [...heading, ...body(entry.type)];
    if (name === 'tags') return [...heading, 'A list of names.'];
    return [...heading, ...(name === 'balance' ? table(HEADINGS, fieldRows(fixed)) : tunings(fixed))];
  });
  const shared = [...SHARED_TYPES.keys()].flatMap((type) => [`### ${headingOf(type)!}`, ...body(type)]);
  const blocks = [
    '# Pack reference',
    'Every field of a pack. [The pack format](pack-format.md) says how values are written. `npm run docs:reference` writes this page from the field tables.',
    `Every entry may also have ${ON_EVERY_ENTRY.map(code).join(', ')}, which never affect a fight. \`N\` in a path is a position in a list, counted from 0.`,
    '"Or ƒ" means that a [formula](own-game.md#formulas), such as `0.45 * attackPower + 20`, may stand in place of the value.',
    ...sections,
    '## Shared shapes',
    ...shared,
    '### condition',
    'A formula, `true` or `false`, or a map of these, which must all hold:',
    ...body((whenType('use', true) as Extract<FieldType, { kind: 'either' }>).map),
  ];
  return `${blocks.join('\n\n')}\n`;
}

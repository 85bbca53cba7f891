import { formatValue } from '@quintain/catalog';
import type { ExplainedRow } from '@quintain/contracts';
import { whenType } from '@quintain/mechanics';
import { eventsOf, isFormula, SECOND, share, WHOLE } from '@quintain/model';
import type { Amount, AmountRange, FieldTable, On, OwnFields, ValueUnit, Weapon } from '@quintain/model';
import type { Definitions } from '../definitions';
import type { TagSet } from '../matching';
import type { ModifierRow, Row } from '../rows';
import { percent, quantity } from './term-words';

export interface Verdict {
  readonly applied: boolean;
  readonly reason: string;
}

export function applied(reason: string): Verdict {
  return { applied: true, reason };
}

export function idle(reason: string): Verdict {
  return { applied: false, reason };
}

/** Why a row that reaches something with these tags does so. */
export function whyMatched(row: Row, tags: TagSet): string {
  if (row.kind === 'weapon') return 'this part has `weaponDamage`';
  if (row.kind === 'rule') return 'the rule bears on this part';
  const { require, exclude } = row.kind === 'modifier' ? row.modifier : row.behavior;
  const reasons = [
    ...require.map((tag) => (tags.own.has(tag) ? `tagged ${tag}` : `rewired to count as ${tag}`)),
    ...exclude.map((tag) => `not tagged ${tag}`),
  ];
  return reasons.join(', ') || 'it needs no tag';
}

const HELD_UNITS: Readonly<Record<ValueUnit, number>> = { number: 1, share: WHOLE, seconds: SECOND };

function amountWords(held: Amount | AmountRange, unit: ValueUnit): string {
  if (typeof held === 'number') return quantity(held / HELD_UNITS[unit], unit);
  if (isFormula(held)) return `(${held.formula})`;
  const [low, high] = held.map((end) => amountWords(end, unit));
  return low === high ? low! : `[${low}, ${high}]`;
}

function modifierWords({ stat, operation, modifier }: ModifierRow, definitions: Definitions): string {
  const { when } = modifier;
  const type = modifier.type ?? modifier.resource;
  const written = when === undefined ? null : formatValue(whenType('actor'), when);
  const condition =
    written === null ? '' : ` when ${typeof written === 'string' ? written : JSON.stringify(written)}`;
  const subject = (type === undefined ? stat : `${type} ${stat}`) + condition;
  const value = amountWords(modifier[operation]!, operation === 'flat' ? definitions.unitOf(stat) : 'share');
  const isLoss = value.startsWith('-');
  if (operation === 'flat') return `${isLoss ? '' : '+'}${value} ${subject}`;
  return isLoss
    ? `${value.slice(1)} ${operation === 'more' ? 'less' : 'reduced'} ${subject}`
    : `${value} ${operation} ${subject}`;
}

function mechanicWords({ name, fields }: { name: string; fields: FieldTable }, values: OwnFields): string {
  const given = Object.entries(fields).filter(
    ([field]) =>
      values[field] !== undefined &&
      !(name === 'payload' && values[field] === 'hit' && field === 'on') &&
      !(field === 'chance' && values[field] === WHOLE),
  );
  const words = given.map(([field, { type }]) => {
    if (field === 'on') return `on ${eventsOf(values.on as On).join(' or ')}`;
    const written = formatValue(type, values[field]);
    const value = typeof written === 'string' ? written : JSON.stringify(written);
    return field === 'value' || field === 'status' ? value : `${field} ${value}`;
  });
  return words.length === 0 ? name : `${name}: ${words.join(', ')}`;
}

function weaponWords({ damage = {}, critChance, speed }: Weapon): string {
  const words = [
    ...Object.entries(damage).map(([type, amount]) => `${amountWords(amount!, 'number')} ${type}`),
    ...(critChance === 0 ? [] : [`${amountWords(critChance, 'share')} critChance`]),
    ...(speed === WHOLE ? [] : [`${percent(share(speed))} speed`]),
  ];
  return `weapon: ${words.join(', ') || 'no damage'}`;
}

function effectOf(row: Row, stacks: number, definitions: Definitions): string {
  if (row.kind === 'weapon') return weaponWords(row.weapon);
  if (row.kind === 'modifier')
    return (
      modifierWords(row, definitions) +
      (stacks > 1 && row.modifier.perStack !== false ? `, times ${stacks} stacks` : '')
    );
  return mechanicWords(row.mechanic, row.kind === 'rule' ? row.rule : row.behavior);
}

export function explainRow(
  row: Row,
  stacks: number,
  verdict: Verdict,
  definitions: Definitions,
): ExplainedRow {
  const { id, skillSlot = null, supportSlot = null, scope } = row.source;
  return {
    source: id,
    skillSlot,
    supportSlot,
    scope,
    kind: row.kind,
    effect: effectOf(row, stacks, definitions),
    ...verdict,
  };
}

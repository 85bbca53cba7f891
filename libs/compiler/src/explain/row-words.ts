import { formatValue } from '@quintain/catalog';
import type { ExplainedRow } from '@quintain/contracts';
import { share, WHOLE, type FieldTable, type OwnFields, type Weapon } from '@quintain/model';
import type { TagSet } from '../matching';
import type { ModifierRow, Row } from '../rows';
import { held, percent, range } from './formula';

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

function modifierWords({ stat, operation, low, high, modifier: { type } }: ModifierRow): string {
  const subject = type === undefined ? stat : `${type} ${stat}`;
  if (operation === 'flat')
    return `${low < 0 ? '' : '+'}${low === high ? held(stat, low) : range(low, high)} ${subject}`;
  const opposite = operation === 'more' ? 'less' : 'reduced';
  return `${percent(share(Math.abs(low)))} ${low < 0 ? opposite : operation} ${subject}`;
}

function mechanicWords({ name, fields }: { name: string; fields: FieldTable }, values: OwnFields): string {
  const given = Object.entries(fields).filter(([field]) => values[field] !== undefined);
  const words = given.map(([field, { type }]) => {
    const written = formatValue(type, values[field]);
    const value = typeof written === 'string' ? written : JSON.stringify(written);
    return field === 'value' || field === 'status' ? value : `${field} ${value}`;
  });
  return words.length === 0 ? name : `${name}: ${words.join(', ')}`;
}

function weaponWords({ damage = {}, critChance, speed }: Weapon): string {
  const words = [
    ...Object.entries(damage).map(([type, [low, high]]) => `${range(low, high)} ${type}`),
    ...(critChance === 0 ? [] : [`${percent(share(critChance))} critChance`]),
    ...(speed === WHOLE ? [] : [`${percent(share(speed))} speed`]),
  ];
  return `weapon: ${words.join(', ') || 'no damage'}`;
}

function effectOf(row: Row, stacks: number): string {
  if (row.kind === 'weapon') return weaponWords(row.weapon);
  if (row.kind === 'modifier') return modifierWords(row) + (stacks > 1 ? `, times ${stacks} stacks` : '');
  return mechanicWords(row.mechanic, row.kind === 'rule' ? row.rule : row.behavior);
}

export function explainRow(row: Row, stacks: number, verdict: Verdict): ExplainedRow {
  const { id, skillSlot = null, supportSlot = null, scope } = row.source;
  return {
    source: id,
    skillSlot,
    supportSlot,
    scope,
    kind: row.kind,
    effect: effectOf(row, stacks),
    ...verdict,
  };
}

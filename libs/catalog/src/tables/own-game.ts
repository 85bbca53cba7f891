// The sections in which a pack defines its own game: stats, damage types, resources, curves and hit tables.
import { defaulted, isEventName, LIMITS, of, optional, orElse, required } from '@quintain/model';
import type {
  Curve,
  DamageTypeTuning,
  FieldsOf,
  FieldType,
  OwnStat,
  ResourceTuning,
  TableRow,
} from '@quintain/model';
import { canonical } from '../names';
import type { Vocabulary } from '../reading/vocabulary';
import { childOf, quote, textOf, type Node } from '../syntax/nodes';
import { checked, noRepeats, type Fault } from './checks';
import { MULTIPLIER, PRESENTATION_FIELDS } from './shared';

export const PLAIN_WORD = /^\p{L}[\p{L}\p{M}\d_]*$/u;

const STAT_VALUE: FieldType = { kind: 'amount', or: 'percent', formula: 'actor' };

const STAT_FIELDS: FieldsOf<OwnStat> = {
  unit: defaulted(of.choice(['number', 'percent']), 'number', 'How its values are written.'),
  base: defaulted(STAT_VALUE, 0, "What every actor has. A build's value is added to it."),
  min: optional(STAT_VALUE, 'The least that it can come to. Without it: 0.'),
  max: optional(STAT_VALUE, 'The most that it can come to.'),
};

function checkStat(stat: OwnStat, node: Node): Fault | undefined {
  for (const field of ['base', 'min', 'max'] as const) {
    const value = stat[field];
    if (
      typeof value !== 'number' ||
      value === 0 ||
      textOf(childOf(node, field))!.includes('%') === (stat.unit === 'percent')
    )
      continue;
    if (stat.unit === 'number')
      return { field, message: 'This stat is a number. For a percentage, give it `unit: percent`.' };
    return {
      field,
      code: 'missing-unit',
      message: `${value} needs a unit: it could mean ${value}% or ${Number((value * 100).toPrecision(12))}%.`,
    };
  }
  const isEmpty = typeof stat.min === 'number' && typeof stat.max === 'number' && stat.min > stat.max;
  return isEmpty ? { field: 'max', message: '`max` must be at least `min`.' } : undefined;
}

export const OWN_STAT = checked(of.record({ ...STAT_FIELDS, ...PRESENTATION_FIELDS }), checkStat);

const DAMAGE_TYPE_FIELDS: FieldsOf<DamageTypeTuning> = {
  reduction: optional(
    of.computed(of.portion(), 'roll'),
    'The share that is taken from a hit of this type, in place of the armor step. It reads the attacker.',
  ),
};

export const DAMAGE_TYPE = of.record({ ...DAMAGE_TYPE_FIELDS, ...PRESENTATION_FIELDS });

const RESOURCE_FIELDS: FieldsOf<ResourceTuning> = {
  max: defaulted(
    of.computed(of.amount(), 'stats'),
    100,
    'The size of the pool, unless a build or a monster gives its own.',
  ),
  start: orElse(of.computed(of.amount(), 'stats'), 'full', 'What it holds when its actor appears.'),
  regen: defaulted(of.computed(of.amount({}), 'stats'), 0, 'Gained each second, or lost if it is negative.'),
  every: optional(of.period(), 'Regeneration is paid in lumps this far apart, and not smoothly.'),
  delay: defaulted(of.time(), 0, 'Regeneration waits this long after each loss.'),
  absorbs: defaulted(of.flag(), false, 'It takes damage after wards and before life.'),
};

export const RESOURCE = of.record({ ...RESOURCE_FIELDS, ...PRESENTATION_FIELDS });

function checkCurve(curve: Curve): Fault | undefined {
  const keys = Object.keys(curve);
  if (keys.length === 0) return { field: '', message: 'A curve needs points, such as { 1: 80, 60: 4000 }.' };
  if (keys.length > LIMITS.curvePoints) {
    return {
      field: '',
      code: 'limit-exceeded',
      message: `This curve has ${keys.length} points. The limit is ${LIMITS.curvePoints}.`,
    };
  }
  const seen = new Set<number>();
  for (const key of keys) {
    const isNumber = key.trim() !== '' && Math.abs(Number(key)) <= LIMITS.amount;
    if (!isNumber || seen.has(Number(key)))
      return {
        field: key,
        message: `${quote(key)} ${isNumber ? 'is in this curve twice' : 'is not a number'}.`,
      };
    seen.add(Number(key));
  }
  return undefined;
}

export const CURVE = checked({ kind: 'map', value: { kind: 'amount', or: 'any' } }, checkCurve);

const ROW_FIELDS: FieldsOf<TableRow> = {
  name: required(of.text(), 'What results and reactions call it. `crit` is a critical hit.'),
  chance: required(of.computed(of.portion(), 'use'), 'The width of its band. Bands are cut off at 100%.'),
  lands: defaulted(of.flag(), true, 'If not, it counts as a miss, and no further table is rolled.'),
  damage: optional(
    of.span(of.computed(MULTIPLIER, 'use')),
    'What it multiplies the hit by. Without it: 100%, or `critMultiplier` for `crit`.',
  ),
};

function checkRow(
  { name, lands, damage }: TableRow,
  _node: Node,
  { ruleset }: Vocabulary,
): Fault | undefined {
  const fault = (message: string, field = 'name'): Fault => ({ field, message });
  const lower = name.toLowerCase();
  if (!PLAIN_WORD.test(name)) return fault('The name of a row must be one word, of letters, digits and _.');
  if (lower === 'miss' && lands) return fault('A row named miss needs `lands: false`.', 'lands');
  if (lower === 'crit' && !lands) return fault('A row named crit is a hit, so it lands.', 'lands');
  if (isEventName(lower) && name !== 'crit' && name !== 'miss') {
    return fault(
      `${quote(name)} is an event. Of those, only crit and miss, in small letters, can name a row.`,
    );
  }
  const other = canonical(ruleset.rows, name) ?? name;
  if (other !== name) return fault(`Another row is named ${quote(other)}. Write the two alike.`);
  return !lands && damage !== undefined
    ? fault('A row that does not land deals no damage.', 'damage')
    : undefined;
}

export const HIT_TABLE = checked(
  of.list(checked(of.strict(of.record(ROW_FIELDS)), checkRow), { min: 1, limit: { max: LIMITS.rowNames } }),
  noRepeats<TableRow>(({ name }) => name),
);

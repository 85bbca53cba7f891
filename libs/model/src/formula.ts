// A formula as it is held: plain data that names numbers. It has no variables, loops or effects.

/** What a number is in a formula, where shares are fractions and times are seconds. */
export type ValueUnit = 'number' | 'share' | 'seconds';

/** Where a formula stands decides what it may read. Each scope may read all that the earlier ones may. */
export const FORMULA_SCOPES = ['level', 'stats', 'actor', 'skill', 'use', 'roll', 'hit'] as const;
export type FormulaScope = (typeof FORMULA_SCOPES)[number];

export function isWithinScope(needed: FormulaScope, scope: FormulaScope): boolean {
  return FORMULA_SCOPES.indexOf(needed) <= FORMULA_SCOPES.indexOf(scope);
}

export interface FormulaName {
  readonly doc: string;
  readonly scope: FormulaScope;
  /** The section of the id that it takes in parentheses. */
  readonly takes?: 'statuses' | 'skills' | 'resources';
  /** Whether it can follow `target.` and `owner.`. */
  readonly ofActor?: boolean;
}

const names = {
  level: { scope: 'level', ofActor: true, doc: "The actor's level." },
  skillLevel: { scope: 'skill', doc: "The skill's effective level." },
  stacks: { scope: 'actor', ofActor: true, takes: 'statuses', doc: 'The stacks of a status, or 0.' },
  remains: { scope: 'actor', ofActor: true, takes: 'statuses', doc: 'The time until a status ends, or 0.' },
  cooldown: { scope: 'actor', ofActor: true, takes: 'skills', doc: 'The time until a skill is ready, or 0.' },
  casting: {
    scope: 'actor',
    ofActor: true,
    takes: 'skills',
    doc: 'The time until a use of a skill ends, or 0 if none is under way.',
  },
  spent: { scope: 'use', takes: 'resources', doc: 'What this use paid.' },
  'weapon.time': { scope: 'skill', doc: "The `time` of the skill's weapon." },
  raw: { scope: 'roll', doc: 'The hit or tick in hand, before mitigation.' },
  crit: { scope: 'roll', doc: 'Whether it was critical.' },
  dealt: { scope: 'hit', doc: 'What it dealt, after mitigation.' },
  wouldDeal: { scope: 'hit', doc: 'What a plain hit would have dealt. It can be read on a miss.' },
  time: { scope: 'actor', doc: 'The time since the fight began.' },
  'time.share': { scope: 'actor', doc: "The share of the fight's length that has passed." },
  timeLeft: { scope: 'actor', doc: 'The time until the fight times out.' },
  enemies: { scope: 'actor', ofActor: true, doc: 'How many enemies are alive.' },
  distance: { scope: 'actor', doc: 'How far away the target is.' },
  tanking: { scope: 'actor', doc: "Whether the actor is its target's own target." },
  minions: { scope: 'actor', ofActor: true, doc: 'How many minions the actor has.' },
} satisfies Record<string, FormulaName>;

export type FixedName = keyof typeof names;
export const FORMULA_NAMES: Readonly<Record<FixedName, FormulaName>> = names;

const functions = {
  min: { operands: [2, Infinity], doc: 'The least of its numbers.' },
  max: { operands: [2, Infinity], doc: 'The greatest of its numbers.' },
  clamp: { operands: [3, 3], doc: '`clamp(x, low, high)`: x, kept within these.' },
  abs: { operands: [1, 1], doc: 'The number without its sign.' },
  floor: { operands: [1, 1], doc: 'Rounded down.' },
  ceil: { operands: [1, 1], doc: 'Rounded up.' },
  round: { operands: [1, 1], doc: 'Rounded to the nearest whole number, and up from a half.' },
  if: { operands: [3, 3], doc: '`if(condition, a, b)`: a if the condition holds, else b.' },
  curve: { operands: [2, 2], doc: '`curve(ID, x)`: the value of one of the `curves` at x.' },
} as const;

export type FunctionName = keyof typeof functions;
export const FORMULA_FUNCTIONS: Readonly<
  Record<FunctionName, { readonly operands: readonly [least: number, most: number]; readonly doc: string }>
> = functions;

/** How tightly each operator binds. */
export const PRECEDENCE = {
  or: 1,
  and: 2,
  not: 3,
  '==': 4,
  '!=': 4,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  negate: 7,
  '^': 8,
} as const;
export type Operator = keyof typeof PRECEDENCE;

export const SUBJECTS = ['target', 'owner'] as const;
export type Subject = 'self' | (typeof SUBJECTS)[number];

/** A stat, what is in a pool, the share of the pool that is full, or one of `FORMULA_NAMES`. */
export interface NameExpression {
  readonly kind: 'name';
  readonly of: Subject;
  readonly name: FixedName | 'stat' | 'pool' | 'share';
  /** The stat, resource, status or skill. */
  readonly id?: string;
  /** For a stat that goes by damage type. */
  readonly type?: string;
}

export type Expression =
  | NameExpression
  | { readonly kind: 'number'; readonly value: number; readonly unit: ValueUnit }
  | { readonly kind: 'curve'; readonly id: string; readonly operands: readonly [Expression] }
  | {
      readonly kind: 'operation';
      readonly operator: Operator | Exclude<FunctionName, 'curve'>;
      readonly operands: readonly Expression[];
    };

export interface Formula {
  /** As it was written. */
  readonly formula: string;
  readonly expression: Expression;
}

/** A number in its held unit, or a formula for it. */
export type Amount<Held extends number = number> = Held | Formula;
export type AmountRange = readonly [low: Amount, high: Amount];

/** A map of stats may have the keys `formula` and `expression` too, but never holds text. */
export function isFormula(value: unknown): value is Formula {
  return typeof value === 'object' && value !== null && typeof (value as Formula).formula === 'string';
}

export function scaleAmount(amount: Amount, factor: number): Amount {
  if (typeof amount === 'number') return amount * factor;
  const operands = [amount.expression, { kind: 'number', value: factor, unit: 'share' }] as const;
  return { formula: amount.formula, expression: { kind: 'operation', operator: '*', operands } };
}

/** A name or a curve: something outside the formula that it reads. */
export type Mention = Extract<Expression, { kind: 'name' | 'curve' }>;

const NO_MENTIONS: readonly Mention[] = [];
const mentions = new WeakMap<object, readonly Mention[]>();

function mentionsOf(expression: Expression): Mention[] {
  if (expression.kind === 'number') return [];
  if (expression.kind === 'name') return [expression];
  const inner = expression.operands.flatMap(mentionsOf);
  return expression.kind === 'curve' ? [expression, ...inner] : inner;
}

/** All that the formulas anywhere in a held value read. */
export function mentionsIn(held: unknown): readonly Mention[] {
  if (typeof held !== 'object' || held === null) return NO_MENTIONS;
  let found = mentions.get(held);
  if (found === undefined) {
    found = isFormula(held) ? mentionsOf(held.expression) : Object.values(held).flatMap(mentionsIn);
    mentions.set(held, found);
  }
  return found;
}

// The text of a formula to a tree, by jsep. Nothing here gives a name a meaning, and nothing is ever run.
import { LIMITS, PRECEDENCE, SECOND, type Operator, type ValueUnit } from '@quintain/model';
import jsep from 'jsep';
import { timeScale } from '../reading/quantities';

/** `at` counts characters from 0. */
export type Syntax = { readonly at: number } & (
  | { readonly kind: 'number'; readonly value: number; readonly unit: ValueUnit }
  | { readonly kind: 'quoted'; readonly text: string }
  /** Words joined by dots, and what follows them in parentheses. */
  | { readonly kind: 'name'; readonly words: readonly string[]; readonly given?: readonly Syntax[] }
  | {
      readonly kind: 'operation';
      readonly operator: Operator;
      readonly operands: readonly Syntax[];
      readonly isGrouped?: boolean;
    }
);

export class FormulaFault extends Error {
  constructor(
    readonly at: number,
    cause: string,
    readonly isOverLimit = false,
  ) {
    super(cause);
  }
}

const NUMBER = /(\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?\s*(%|[\p{L}_]\w*)?/iuy;
const WORDS = /[\p{L}_][\p{L}\p{M}\d_]*(?:\s*\.\s*[\p{L}_][\p{L}\p{M}\d_]*)*/uy;
const LOGIC = /^(and|or|not)$/i;
const UNARY: Readonly<Record<string, Operator>> = { '-': 'negate', not: 'not' };
const FOREIGN: Readonly<Record<string, string>> = {
  '&': 'Write `and`.',
  '|': 'Write `or`.',
  '!': 'Write `not`.',
  '=': 'To compare, write `==`.',
  '?': 'Write `if(condition, a, b)`.',
  '%': 'A percent sign goes right after a number.',
};

/** Our tokens pass through jsep whole. */
interface Token extends jsep.Expression {
  readonly syntax: Syntax;
}

function match(pattern: RegExp, { expr, index }: jsep.HookScope): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(expr);
}

function readNumber(
  parser: jsep.HookScope,
  [text, digits, exponent = '', suffix = '']: RegExpExecArray,
): Syntax {
  const at = parser.index;
  const value = Number(digits + exponent);
  const unit = LOGIC.test(suffix) ? '' : suffix;
  parser.index += text.length - (suffix.length - unit.length);
  if (Math.abs(value) > LIMITS.amount)
    throw new FormulaFault(at, `${digits}${exponent} is past the limit of 1e15.`, true);
  if (unit === '') return { at, kind: 'number', value, unit: 'number' };
  if (unit === '%') return { at, kind: 'number', value: value / 100, unit: 'share' };
  const scale = timeScale(unit.toLowerCase());
  if (scale === undefined)
    throw new FormulaFault(at, `"${unit}" is not a unit. To multiply, write ${digits} * ${unit}.`);
  return { at, kind: 'number', value: (value * scale) / SECOND, unit: 'seconds' };
}

/** One expression, up to a comma, a closing parenthesis or the end. */
function readExpression(parser: jsep.HookScope): Syntax {
  const found = parser.gobbleBinaryExpression();
  parser.gobbleSpaces();
  if (!found) throw unexpected(parser, 'a number or a name');
  return fromJsep(found);
}

/** From an opening parenthesis through its closing one. */
function readList(parser: jsep.HookScope): Syntax[] {
  const opened = parser.index;
  const list: Syntax[] = [];
  do {
    parser.index++;
    list.push(readExpression(parser));
  } while (parser.char === ',');
  if (parser.char === '') {
    throw new FormulaFault(
      opened,
      'This ( is never closed. In a YAML flow map, a formula with a comma needs quotes.',
    );
  }
  if (parser.char !== ')') throw unexpected(parser, 'an operator or a )');
  parser.index++;
  return list;
}

function readToken(parser: jsep.HookScope): Syntax | undefined {
  const { index: at, char } = parser;
  const number = match(NUMBER, parser);
  if (number) return readNumber(parser, number);
  if (char === "'" || char === '"')
    return { at, kind: 'quoted', text: parser.gobbleStringLiteral()!.value as string };
  if (char === '(') {
    const [inner, extra] = readList(parser);
    if (extra) throw new FormulaFault(extra.at, 'Parentheses hold one value. Write decimals with a point.');
    return inner!.kind === 'operation' ? { ...inner!, isGrouped: true } : inner;
  }
  const [words] = match(WORDS, parser) ?? [];
  if (words === undefined) {
    if (char === '-' || char === '+') return undefined;
    throw unexpected(parser, 'a number or a name');
  }
  // At the end, or before some signs, jsep would take it for a name of its own.
  if (words === 'not' && /[ (+-]/.test(parser.expr.charAt(at + words.length))) return undefined;
  parser.index += words.length;
  if (words === 'not') throw unexpected(parser, 'a number or a name');
  parser.gobbleSpaces();
  const name = { at, kind: 'name', words: words.split(/\s*\.\s*/) } as const;
  return parser.char === '(' ? { ...name, given: readList(parser) } : name;
}

function unexpected({ index, char }: jsep.HookScope, expected: string): FormulaFault {
  const found = char === '' ? 'the formula ends' : `there is "${char}"`;
  return new FormulaFault(
    index,
    `There should be ${expected} here, but ${found}. ${FOREIGN[char] ?? ''}`.trim(),
  );
}

/** jsep binds a unary operator tightest, but `not a < b` and `-a ^ b` mean the whole. */
function binary(operator: Operator, left: Syntax, right: Syntax): Syntax {
  const isOpen = left.kind === 'operation' && !left.isGrouped;
  if (isOpen && left.operands.length === 1 && PRECEDENCE[left.operator] < PRECEDENCE[operator]) {
    return { ...left, operands: [binary(operator, left.operands[0]!, right)] };
  }
  if (isOpen && PRECEDENCE[operator] === PRECEDENCE['<'] && PRECEDENCE[left.operator] === PRECEDENCE['<']) {
    throw new FormulaFault(right.at, 'Comparisons cannot be chained. Write `a < b and b < c`.');
  }
  return { at: left.at, kind: 'operation', operator, operands: [left, right] };
}

function fromJsep(node: jsep.Expression): Syntax {
  if (node.type === 'BinaryExpression') {
    const { operator, left, right } = node as jsep.BinaryExpression;
    return binary(operator as Operator, fromJsep(left), fromJsep(right));
  }
  if (node.type !== 'UnaryExpression') return (node as Token).syntax;
  const { operator, argument } = node as jsep.UnaryExpression;
  const operand = fromJsep(argument);
  return operator === '+'
    ? operand
    : { at: operand.at, kind: 'operation', operator: UNARY[operator]!, operands: [operand] };
}

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
for (const operator of ['+', ...Object.keys(UNARY)]) jsep.addUnaryOp(operator);
for (const [operator, precedence] of Object.entries(PRECEDENCE)) {
  if (operator !== 'not' && operator !== 'negate') jsep.addBinaryOp(operator, precedence, operator === '^');
}
jsep.hooks.add('gobble-token', function (environment) {
  const syntax = readToken(this);
  if (syntax) environment.node = { type: 'Token', syntax } satisfies Token;
});
jsep.hooks.add('gobble-expression', function (environment) {
  const syntax = readExpression(this);
  if (this.char !== '') throw unexpected(this, 'an operator');
  environment.node = { type: 'Token', syntax } satisfies Token;
});

function deepestParenthesis(text: string): number {
  let depth = 0;
  return Array.from(text).findIndex(
    (char) => (depth += Number(char === '(') - Number(char === ')')) > LIMITS.formulaDepth,
  );
}

/** As people type them, or as `explain` prints them. Each stands for one character, so positions hold. */
function plain(text: string): string {
  const signs = text.replaceAll('−', '-').replaceAll('×', '*').replaceAll('÷', '/').replaceAll(/[\s]/g, ' ');
  return signs.replaceAll(/'[^']*'|"[^"]*"|(?<![\p{L}\d_.])(?:and|or|not)(?![\p{L}\d_])/giu, (found) =>
    LOGIC.test(found) ? found.toLowerCase() : found,
  );
}

/** Throws a `FormulaFault`. */
export function parseFormula(text: string): Syntax {
  if (text.length > LIMITS.formulaLength) {
    throw new FormulaFault(
      LIMITS.formulaLength,
      `A formula may have ${LIMITS.formulaLength} characters. Move parts of it into stats.`,
      true,
    );
  }
  const deepest = deepestParenthesis(text);
  if (deepest >= 0) throw new FormulaFault(deepest, `Parentheses may be ${LIMITS.formulaDepth} deep.`, true);
  const start = text.search(/\S/);
  if (start < 0 || /[,;]/.test(text[start]!))
    throw new FormulaFault(Math.max(0, start), 'A formula starts with a number or a name.');
  try {
    return fromJsep(jsep(plain(text)));
  } catch (error) {
    if (error instanceof FormulaFault) throw error;
    const { index, description } = error as { index?: number; description?: string };
    if (index === undefined) throw error;
    throw new FormulaFault(Math.min(index, text.length), `${description}.`);
  }
}

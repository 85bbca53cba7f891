// Changes one number of a formula, in its tree and in its text alike.
import type { Expression, Formula } from '@quintain/model';

export type FormulaNumber = Extract<Expression, { kind: 'number' }>;

/** Quoted ids and words are matched too, so that their digits are passed over. `true` and `false` are numbers. */
const TOKEN =
  /'[^']*'|"[^"]*"|(\b(?:true|false)\b(?!\w))|[\p{L}_][\p{L}\d_]*|((?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?:\s*%|\s*(?!(?:and|or|not)\b)\p{L}+)?)/giu;

function leavesOf(expression: Expression): FormulaNumber[] {
  if (expression.kind === 'number') return [expression];
  return expression.kind === 'name' ? [] : expression.operands.flatMap(leavesOf);
}

/** The numbers that are written in digits, each with where it stands in the text. */
function placesOf({ formula, expression }: Formula): { leaf: FormulaNumber; from: number; to: number }[] {
  const tokens = [...formula.matchAll(TOKEN)].filter(([, flag, digits]) => flag ?? digits);
  const leaves = leavesOf(expression);
  // An id may be all digits, and the two then cannot be matched up.
  if (tokens.length !== leaves.length) return [];
  return tokens.flatMap(({ index, 0: text, 2: digits }, place) =>
    digits ? { leaf: leaves[place]!, from: index, to: index + text.length } : [],
  );
}

export function numbersIn(formula: Formula): FormulaNumber[] {
  return placesOf(formula).map(({ leaf }) => leaf);
}

export function numberText({ value, unit }: FormulaNumber): string {
  if (unit === 'share') return `${Number((100 * value).toPrecision(12))}%`;
  return `${value}${unit === 'seconds' ? 's' : ''}`;
}

/** The formula, with a question mark for one of its numbers. */
export function markedText(held: Formula, index: number): string {
  const { from, to } = placesOf(held)[index]!;
  return `${held.formula.slice(0, from)}?${held.formula.slice(to)}`;
}

/** `index` counts among `numbersIn`. */
export function withNumber(held: Formula, index: number, value: number): Formula {
  const { leaf, from, to } = placesOf(held)[index]!;
  const text = numberText({ ...leaf, value });
  // The very value that reading the text would give, to its last digit.
  const number = { ...leaf, value: leaf.unit === 'share' ? Number.parseFloat(text) / 100 : value };
  const replaced = (node: Expression): Expression => {
    if (node === leaf) return number;
    return 'operands' in node ? ({ ...node, operands: node.operands.map(replaced) } as Expression) : node;
  };
  return {
    formula: held.formula.slice(0, from) + text + held.formula.slice(to),
    expression: replaced(held.expression),
  };
}

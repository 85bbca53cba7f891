import type { Formula, FormulaScope } from '@quintain/model';
import type { Vocabulary } from '../reading/vocabulary';
import type { Fault } from '../tables/checks';
import { NameResolver, type Refer } from './names';
import { FormulaFault, parseFormula } from './syntax';

/** Nobody writes a subtraction of two plain numbers. */
const RANGE = /^\s*([\d.]+\s*[%a-z]*)\s*[-–—]\s*([\d.]+\s*[%a-z]*)\s*$/i;

/** A fault gives its position in the text, counted from 1. */
export function readFormula(
  text: string,
  scope: FormulaScope,
  vocabulary: Vocabulary,
  refer: Refer,
): { formula?: Formula; fault?: Omit<Fault, 'field'> } {
  const [, low, high] = RANGE.exec(text) ?? [];
  if (low !== undefined)
    return {
      fault: {
        message: `This would subtract. Where a range may stand, it is written [${low.trim()}, ${high!.trim()}].`,
      },
    };
  try {
    return {
      formula: {
        formula: text,
        expression: new NameResolver(vocabulary, scope, refer).resolve(parseFormula(text)),
      },
    };
  } catch (error) {
    if (!(error instanceof FormulaFault)) throw error;
    const shown = text.length > 80 ? `${text.slice(0, 80)}...` : text;
    const message = `In the formula \`${shown}\`, at position ${error.at + 1}: ${error.message}`;
    return { fault: { code: error.isOverLimit ? 'limit-exceeded' : 'invalid-value', message } };
  }
}

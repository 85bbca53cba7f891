import type { Formula, FormulaScope } from '@quintain/model';
import type { Vocabulary } from '../reading/vocabulary';
import type { Fault } from '../tables/checks';
import { NameResolver, type Refer } from './names';
import { FormulaFault, parseFormula } from './syntax';

const TWO_NUMBERS = /^\s*([\d.]+)\s*([%a-z]*)(\s*[-–—]\s*)([\d.]+)\s*([%a-z]*)\s*$/i;

/** `80-120` is a range as people write it. With spaces it is also a sound formula, and gets only a warning. */
function rangeFault(text: string): Omit<Fault, 'field'> | undefined {
  const [, low, ownUnit, dash, high, unit] = TWO_NUMBERS.exec(text) ?? [];
  if (dash === undefined || !(Number(low) < Number(high)) || (ownUnit !== '' && ownUnit !== unit))
    return undefined;
  const message = `As a formula, this subtracts. Where a range may stand, it is written [${low}${unit}, ${high}${unit}].`;
  return /-\s/.test(dash) ? { code: 'no-effect', severity: 'warning', message } : { message };
}

/** A fault gives its position in the text, counted from 1. */
export function readFormula(
  text: string,
  scope: FormulaScope,
  vocabulary: Vocabulary,
  refer: Refer,
): { formula?: Formula; fault?: Omit<Fault, 'field'> } {
  const fault = rangeFault(text);
  if (fault !== undefined && fault.severity !== 'warning') return { fault };
  try {
    const expression = new NameResolver(vocabulary, scope, refer).resolve(parseFormula(text));
    return { formula: { formula: text, expression }, fault };
  } catch (error) {
    if (!(error instanceof FormulaFault)) throw error;
    const shown = text.length > 80 ? `${text.slice(0, 80)}...` : text;
    const message = `In the formula \`${shown}\`, at position ${error.at + 1}: ${error.message}`;
    return { fault: { code: error.isOverLimit ? 'limit-exceeded' : 'invalid-value', message } };
  }
}

// Terms as text. Each is plain arithmetic, in which the words after a number only say what it is.
import { PRECEDENCE, type Operator, type ValueUnit } from '@quintain/model';
import type { Term } from '../terms/term';

/** A number, a name or a call. */
const ATOM = 9;
const SIGNS: Partial<Record<Operator, string>> = { '*': '×', '/': '÷' };

interface Words {
  readonly text: string;
  /** That of its loosest operator. */
  readonly precedence: number;
}

export function number(value: number): string {
  return String(Number(value.toPrecision(7)));
}

export function percent(fraction: number): string {
  return `${number(100 * fraction)}%`;
}

export function quantity(value: number, unit: ValueUnit): string {
  if (unit === 'share') return percent(value);
  return unit === 'seconds' ? `${number(value)}s` : number(value);
}

const atom = (...parts: string[]): Words => ({ text: parts.filter(Boolean).join(' '), precedence: ATOM });

function valueOf({ isLive, low, high, unit }: Term): string {
  if (isLive) return '';
  return low === high ? quantity(low, unit) : `[${quantity(low, unit)}, ${quantity(high, unit)}]`;
}

function within(precedence: number, term: Term): string {
  const words = wordsOf(term);
  return words.precedence < precedence ? `(${words.text})` : words.text;
}

function joined(terms: readonly Term[], sign: string, precedence: number, isAssociative = true): Words {
  if (terms.length === 1) return wordsOf(terms[0]!);
  const texts = terms.map((term, index) =>
    within(isAssociative || index === 0 ? precedence : precedence + 1, term),
  );
  return {
    text: texts.reduce((all, text) =>
      sign === '+' && text.startsWith('-') ? `${all} - ${text.slice(1)}` : `${all} ${sign} ${text}`,
    ),
    precedence,
  };
}

function call(name: string, operands: readonly string[]): Words {
  return atom(`${name}(${operands.join(', ')})`);
}

/** A bound shows only where it bites. */
function bounded(term: Term, name: string): Words {
  const inner = term.operands[1]!;
  const bites =
    term.operands[0]!.isLive || (!term.isLive && (term.low !== inner.low || term.high !== inner.high));
  return bites ? call(name, term.operands.map(textOf)) : wordsOf(inner);
}

/** The first, and those that change something or hold a formula. */
function telling(terms: readonly Term[], idle: number): Term[] {
  return terms.filter((term, index) => index === 0 || term.hasFormula || !term.is(idle));
}

function labeledWords(term: Term): Words {
  const { label, hasFormula, isLive } = term;
  const inner = term.operands[0]!;
  if (!hasFormula && !(isLive && inner.operation !== 'figure')) return atom(valueOf(term), label);
  return label === '' ? wordsOf(inner) : atom(within(ATOM, inner), label);
}

function wordsOf(term: Term): Words {
  const { operation, operands, label } = term;
  const [first, second] = operands as [Term, Term];
  switch (operation) {
    case 'number':
    case 'reading':
      return atom(valueOf(term), label);
    case 'figure':
      return atom(valueOf(term), term.type === null ? label : `${term.type} ${label}`);
    case 'label':
      return labeledWords(term);
    case 'limit':
    case 'formula':
    case 'condition':
      return wordsOf(first);
    case 'range':
      return atom(term.hasFormula ? `[${textOf(first)}, ${textOf(second)}]` : valueOf(term));
    case 'atLeast':
      return bounded(term, 'max');
    case 'atMost':
      return bounded(term, 'min');
    case 'sum':
      return joined(telling(operands, 0), '+', PRECEDENCE['+']);
    case 'product':
      return joined(telling(operands, 1), '×', PRECEDENCE['*']);
    case 'over':
      return joined(operands, '÷', PRECEDENCE['/'], false);
    case 'curve':
      return atom(valueOf(term), call('curve', [label, textOf(first)]).text);
    case 'not':
      return { text: `not ${within(PRECEDENCE.not, first)}`, precedence: PRECEDENCE.not };
    case 'negate':
      return { text: `-${within(ATOM, first)}`, precedence: PRECEDENCE.negate };
    case '^':
      return { text: `${within(ATOM, first)} ^ ${within(ATOM, second)}`, precedence: PRECEDENCE['^'] };
    default: {
      if (!Object.hasOwn(PRECEDENCE, operation)) return call(operation, operands.map(textOf));
      const operator = operation as Operator;
      return joined(
        operands,
        SIGNS[operator] ?? operator,
        PRECEDENCE[operator],
        ['+', '*', 'and', 'or'].includes(operator),
      );
    }
  }
}

export function textOf(term: Term): string {
  return wordsOf(term).text;
}

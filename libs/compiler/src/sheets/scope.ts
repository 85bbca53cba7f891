// From a pack's amounts and conditions to terms.
import type { Condition } from '@quintain/combat';
import { CONDITIONS } from '@quintain/mechanics';
import { isFormula, SECOND, WHOLE } from '@quintain/model';
import type {
  Amount,
  AmountRange,
  Expression,
  Formula,
  NameExpression,
  OwnFields,
  ValueUnit,
  When,
} from '@quintain/model';
import type { Definitions } from '../definitions';
import { conditionOf, NEVER } from '../terms/live';
import { conditionReading, readingOf } from '../terms/readings';
import { atLeast, constant, fromFight, ONE, operate, range, ZERO, type Term } from '../terms/term';

/** How many held units make one of a formula's. */
const SCALES: Readonly<Record<ValueUnit, number>> = { number: 1, share: WHOLE, seconds: SECOND };

/** A place where formulas are worked out. It knows the names that are folded there, and the fight has the rest. */
export abstract class Scope {
  constructor(readonly definitions: Definitions) {}

  /** For a name of the actor's own. */
  protected abstract fold(name: NameExpression): Term | undefined;

  /** A held number or a formula, or a range of them. With a `gate`, it is 0 while that is. */
  signed(held: Amount | AmountRange, unit: ValueUnit, gate?: Term): Term {
    if (typeof held !== 'number' && !isFormula(held)) {
      const [low, high] = held;
      const isOne = isFormula(low) && isFormula(high) && low.formula === high.formula;
      return isOne
        ? this.signed(low, unit, gate)
        : range(this.signed(low, unit, gate), this.signed(high, unit, gate));
    }
    const term =
      typeof held === 'number' ? constant(held / SCALES[unit], unit) : this.evaluate(held.expression);
    const gated = gate ? operate('if', [gate, term, ZERO], { unit }) : term;
    return typeof held === 'number' ? gated : operate('formula', [gated], { label: held.formula, unit });
  }

  /** The same, for an amount, a time or a chance, which stops at 0. */
  amount(held: Amount | AmountRange, unit: ValueUnit = 'number'): Term {
    const term = this.signed(held, unit);
    return term.hasFormula ? atLeast(ZERO, term) : term;
  }

  /** A whole number, rounded down, and at most `most`. */
  count(held: Amount, most = Infinity): Term {
    const term = this.amount(held);
    return term.hasFormula ? operate('atMost', [constant(most), operate('floor', [term])]) : term;
  }

  /** 1 while it holds, and else 0. */
  truth(when: When): Term {
    if (typeof when === 'boolean') return when ? ONE : ZERO;
    if (isFormula(when)) return this.truthOf(when, when.expression);
    const terms = this.keyed(when).map(([text, condition]) => fromFight(conditionReading(condition, text)));
    return terms.length === 0
      ? ONE
      : operate('condition', [terms.reduce((all, term) => operate('and', [all, term]))]);
  }

  /** For a decision: the conditions that must all hold. `note` gets each term that they read. */
  conditions(when: When | undefined, note: (term: Term) => void): Condition[] {
    if (when === undefined || typeof when === 'boolean') return when === false ? [NEVER] : [];
    if (!isFormula(when)) return this.keyed(when).map(([, condition]) => condition);
    // Each is tested apart, unless an earlier one may be there to guard a division.
    const parts = /[/^]/.test(when.formula) ? [when.expression] : conjuncts(when.expression);
    return parts.flatMap((expression): Condition[] => {
      const term = this.truthOf(when, expression);
      note(term);
      const condition = conditionOf(
        term,
        this.definitions.ruleset.resources.indexOf(awaitedPool(expression)),
      );
      return condition === null ? [] : [condition];
    });
  }

  private truthOf({ formula }: Formula, expression: Expression): Term {
    return operate('condition', [this.evaluate(expression)], { label: formula, unit: 'number' });
  }

  private keyed(when: OwnFields): [text: string, condition: Condition][] {
    return [...CONDITIONS.values()].flatMap((kind) => {
      const value = when[kind.name];
      if (value === undefined) return [];
      const status = kind.statusIn && this.definitions.statuses.get(kind.statusIn(value))!.facts;
      const condition = kind.compile(value, status!);
      return condition === null ? [] : [[status ? `${kind.name}(${status.id})` : kind.name, condition]];
    });
  }

  private evaluate(expression: Expression): Term {
    switch (expression.kind) {
      case 'number':
        return constant(expression.value, expression.unit);
      case 'name':
        return (
          (expression.of === 'self' && this.fold(expression)) ||
          fromFight(readingOf(expression, this.definitions))
        );
      case 'curve': {
        const { id, operands } = expression;
        return operate('curve', [this.evaluate(operands[0])], {
          label: id,
          points: this.definitions.curves.get(id)!,
        });
      }
      case 'operation':
        return operate(
          expression.operator,
          expression.operands.map((operand) => this.evaluate(operand)),
        );
    }
  }
}

function conjuncts(expression: Expression): readonly Expression[] {
  const isAnd = expression.kind === 'operation' && expression.operator === 'and';
  return isAnd ? expression.operands.flatMap(conjuncts) : [expression];
}

/** The actor's own resource, if the condition asks only for more of it, as `rage >= 30` does. */
function awaitedPool(expression: Expression): string {
  if (expression.kind !== 'operation' || !/^[<>]/.test(expression.operator)) return '';
  const greater = expression.operands[expression.operator.startsWith('>') ? 0 : 1]!;
  const isOwnPool =
    greater.kind === 'name' && greater.of === 'self' && ['pool', 'share'].includes(greater.name);
  return isOwnPool ? greater.id! : '';
}

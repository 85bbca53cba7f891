// The one formula of every stat: (base + all flat) x (1 + all increased) x (1 + first more) x (1 + second more) ...
import { LIMITS, Refusal, type Stat } from '@quintain/model';
import type { ActiveRows, ModifierRow } from '../rows';
import { atLeast, constant, labeled, ONE, operate, product, sum, ZERO, type Term } from '../terms/term';
import type { Scope } from './scope';

const ANY_TYPE = -1;

/** Applies modifiers, whose own formulas are worked out in one scope. */
export class Modifiers {
  constructor(
    private readonly scope: Scope,
    private readonly active: ActiveRows,
    readonly rows: readonly ModifierRow[],
  ) {}

  /** The same, with only some of the rows. */
  only(rows: readonly ModifierRow[]): Modifiers {
    return new Modifiers(this.scope, this.active, rows);
  }

  /** Those of one stat that cover any of these types. */
  of(stat: Stat, types = ANY_TYPE): ModifierRow[] {
    return this.rows.filter((row) => row.stat === stat && (row.types & types) !== 0);
  }

  /** Whether its `when` does not hold, whatever happens in a fight. */
  isOff({ modifier: { when } }: ModifierRow): boolean {
    return when !== undefined && this.scope.truth(when).is(0);
  }

  /** What the row adds, with its stacks and its `when`. */
  valueOf(row: ModifierRow): Term {
    const { modifier, operation, stat } = row;
    const unit = operation === 'flat' ? this.scope.definitions.unitOf(stat) : 'share';
    const gate = modifier.when === undefined ? ONE : this.scope.truth(modifier.when);
    if (gate.is(0)) return constant(0, unit);
    const value = this.scope.signed(
      modifier[operation]!,
      unit,
      modifier.when === undefined ? undefined : gate,
    );
    if (modifier.perStack === false || row.status < 0) return value;
    const stacks = this.active.stacksOf(row);
    const { tape } = this.active;
    if (tape !== null) return product([value, tape.stacks(row.status, stacks)]);
    return stacks === 1 ? value : product([value, constant(stacks, 'number', 'stacks')]);
  }

  /** The sum of these rows that are flat, or nothing if there are none. */
  flat(rows: readonly ModifierRow[]): Term[] {
    const flats = rows.filter(({ operation }) => operation === 'flat');
    return flats.length === 0 ? [] : [labeled(sum(flats.map((row) => this.valueOf(row))), 'flat', flats)];
  }

  /** A factor for the sum of these rows' increases, and one for each `more`. */
  multipliers(rows: readonly ModifierRow[]): Term[] {
    const increases = rows.filter(({ operation }) => operation === 'increased');
    const factors = increases.length === 0 ? [] : [this.factor(increases, 'increased', 'reduced')];
    for (const row of rows) if (row.operation === 'more') factors.push(this.factor([row], 'more', 'less'));
    return factors;
  }

  /** The first bracket stops at 0, unless the stat `isSigned`. */
  apply(stat: Stat, base: Term, types?: number, isSigned = false): Term {
    const rows = this.of(stat, types);
    if (rows.length === 0) return isSigned || base.passes(({ low }) => low >= 0) ? base : atLeast(ZERO, base);
    const first = sum([base, ...this.flat(rows)]);
    return limited(stat, product([isSigned ? first : atLeast(ZERO, first), ...this.multipliers(rows)]));
  }

  private factor(rows: readonly ModifierRow[], gain: string, loss: string): Term {
    const change = sum(rows.map((row) => this.valueOf(row)));
    const isLoss = !change.isLive && !change.hasFormula && change.low < 0;
    return atLeast(
      ZERO,
      operate('sum', [ONE, labeled(change, isLoss ? loss : gain, rows)], { unit: 'share' }),
    );
  }
}

export function limited(stat: Stat, term: Term): Term {
  return operate('limit', [term], { label: stat });
}

/** Remembers each stat's term, and refuses a stat that depends on itself. */
export class StatGraph {
  private readonly known = new Map<string, Term>();

  /** `underWay` is shared by an actor and its parts. */
  constructor(readonly underWay: string[] = []) {}

  /** All that have been worked out so far. */
  get terms(): Term[] {
    return [...this.known.values()];
  }

  get(name: string, workOut: () => Term): Term {
    let term = this.known.get(name);
    if (term !== undefined) return term;
    const { underWay } = this;
    if (underWay.includes(name)) {
      // Told from its first name, so that it reads the same wherever it is entered.
      const loop = underWay.slice(underWay.indexOf(name));
      const start = loop.indexOf(loop.toSorted()[0]!);
      const names = [...loop.slice(start), ...loop.slice(0, start + 1)];
      throw Refusal.of(
        'invalid-value',
        `stats.${names[0]}`,
        `These stats depend on each other in a loop: ${names.join(' -> ')}.`,
      );
    }
    if (underWay.length >= LIMITS.statDepth) {
      const message = `${underWay[0]} depends on a chain of more than ${LIMITS.statDepth} stats, which is the limit.`;
      throw Refusal.of('limit-exceeded', `stats.${underWay[0]}`, message);
    }
    underWay.push(name);
    try {
      term = workOut();
    } finally {
      underWay.pop();
    }
    this.known.set(name, term);
    return term;
  }
}

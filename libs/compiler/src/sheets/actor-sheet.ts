import { ELEMENTAL_TYPES, isFormula, ownValue, VERB_TYPES, WHOLE } from '@quintain/model';
import type {
  ActorPlan,
  Amount,
  AmountsByType,
  NameExpression,
  ResistType,
  Stat,
  VerbType,
} from '@quintain/model';
import type { Definitions } from '../definitions';
import type { ActiveRows } from '../rows';
import { atLeast, atMost, constant, figure, labeled, operate, sum, type Term } from '../terms/term';
import { Modifiers, StatGraph } from './modifiers';
import { Scope } from './scope';

export interface ActorBase extends Pick<ActorPlan, 'level' | 'stats'> {
  readonly isImmortal?: boolean;
}

/** An actor's own stats, while a set of rows is in force. Each is worked out when it is first asked for. */
export class ActorSheet extends Scope {
  readonly graph = new StatGraph();
  readonly modifiers: Modifiers;

  constructor(
    readonly base: ActorBase,
    definitions: Definitions,
    rows: ActiveRows,
  ) {
    super(definitions);
    // One that requires a tag is its minions'.
    const own = rows.modifiers.filter(({ modifier }) => modifier.require.length === 0);
    this.modifiers = new Modifiers(this, rows, own);
  }

  fold({ name, id, type }: NameExpression): Term | undefined {
    if (name === 'level') return constant(this.base.level, 'number', 'level');
    return name === 'stat' ? this.stat(id!, type) : undefined;
  }

  stat(stat: Stat, type?: ResistType): Term {
    return this.graph.get(type ? `${stat}.${type}` : stat, () =>
      figure(stat, this.workOut(stat, type), type, this.definitions.unitOf(stat)),
    );
  }

  /** What the stat is before any modifier. */
  baseOf(stat: Stat, type?: ResistType): Term {
    const { ruleset, ownStats, resources } = this.definitions;
    const unit = this.definitions.unitOf(stat);
    const given = this.given(stat, type).map((amount) => this.signed(amount, unit));
    const own = ownStats.get(stat);
    if (own !== undefined)
      return sum([...(own.base === 0 && given.length > 0 ? [] : [this.natural(own.base, stat)]), ...given]);
    if (given.length > 0) return sum(given);
    const resource = ruleset.resourceOf(stat);
    const tuning = resource === undefined ? undefined : resources.get(resource);
    return this.signed(
      tuning?.[stat === resource ? 'max' : 'regen'] ?? ruleset.stats.get(stat)!.base ?? 0,
      unit,
    );
  }

  /** What the build or monster writes for it. Elemental resistance adds to a single type's. */
  private given(stat: Stat, type: ResistType | undefined): Amount[] {
    const written = ownValue(this.base.stats, stat);
    if (written === undefined) return [];
    if (typeof written === 'number' || isFormula(written)) return [written];
    const byType: AmountsByType = written;
    const isElemental = (this.definitions.ruleset.typeMask(type) & ELEMENTAL_TYPES) !== 0;
    const found = [ownValue(byType, type!), isElemental ? byType.elemental : undefined].filter(
      (amount) => amount !== undefined,
    );
    return stat === 'resist' ? found : found.slice(0, 1);
  }

  /** For a field of a pack's own stat, which is held in a formula's units. */
  private natural(amount: Amount, stat: Stat): Term {
    const unit = this.definitions.unitOf(stat);
    return typeof amount === 'number' ? constant(amount, unit) : this.signed(amount, unit);
  }

  private workOut(stat: Stat, type: ResistType | undefined): Term {
    const { ruleset, ownStats, resources } = this.definitions;
    if (stat === 'life' && this.base.isImmortal) return constant(Infinity);
    if (stat === 'resist') return this.cappedResist(type!);
    const own = ownStats.get(stat);
    const least = own?.min === undefined ? undefined : this.natural(own.min, stat);
    const isRegen = stat.endsWith('Regen') && resources.has(stat.slice(0, -'Regen'.length));
    const isSigned = isRegen || (least !== undefined && (least.isLive || least.passes(({ low }) => low < 0)));
    let term = this.modifiers.apply(
      stat,
      this.baseOf(stat, type),
      type === undefined ? undefined : ruleset.typeMask(type),
      isSigned,
    );
    if (least !== undefined) term = atLeast(labeled(least, 'min'), term);
    return own?.max === undefined ? term : atMost(labeled(this.natural(own.max, stat), 'max'), term);
  }

  private cappedResist(type: ResistType): Term {
    const { ruleset, knobs } = this.definitions;
    const of = (one: ResistType): Term =>
      this.modifiers.apply('resist', this.baseOf('resist', one), ruleset.typeMask(one), true);
    // A figure, so that the rows of physical resistance are not told again under each verb type.
    const physical = VERB_TYPES.includes(type as VerbType)
      ? [labeled(figure('resist', of('physical')), 'physical')]
      : [];
    const total = operate('sum', [of(type), ...physical], { unit: 'share' });
    return atMost(constant(knobs.maxResist / WHOLE, 'share', 'maxResist'), total);
  }
}

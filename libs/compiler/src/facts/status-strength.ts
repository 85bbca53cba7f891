// How long and how strong a status is, as one part applies it.
import { OddsFacts, type ProcFacts } from '@quintain/combat';
import { ALL_TYPES, FOREVER, mentionsIn, SECOND } from '@quintain/model';
import type { CompiledStatus } from '../definitions';
import { DOT, dotTags, matching, type TagSet } from '../matching';
import type { ModifierRow } from '../rows';
import { damageTerms } from '../sheets/damage';
import { limited } from '../sheets/modifiers';
import type { Notes } from '../sheets/notes';
import type { PartSheet } from '../sheets/part-sheet';
import { Binder } from '../terms/live';
import { constant, figure, labeled, ONE, product, sum, ZERO, type Term } from '../terms/term';
import { bindTables } from './odds-facts';

/** The tags of this status, if it is damage over time. */
export function statusTags(part: PartSheet, { definition, kind }: CompiledStatus): TagSet | undefined {
  if (kind.scalesWith !== 'damage') return undefined;
  return dotTags(part.tags.own, definition.type!, part.rows.rules, part.definitions.ruleset);
}

const SIZES_OF_A_HIT: ReadonlySet<string> = new Set(['raw', 'dealt', 'wouldDeal']);

/** The hit has had the damage modifiers already, so they must not count twice. */
export function isShareOfHit({ rate, amount }: CompiledStatus['definition']): boolean {
  return (
    rate !== undefined ||
    mentionsIn(amount).some((mention) => mention.kind === 'name' && SIZES_OF_A_HIT.has(mention.name))
  );
}

/** The increased and more modifiers that scale this status itself, when this part applies it. */
export function scalingRows(part: PartSheet, status: CompiledStatus): ModifierRow[] {
  const { definition, facts, kind } = status;
  if (kind.scalesWith === 'healingDone')
    return part.modifiers.of('healingDone').filter(({ operation }) => operation !== 'flat');
  const candidates = part.rows.modifiers.filter(
    (row) =>
      row.stat === kind.scalesWith &&
      row.operation !== 'flat' &&
      (row.types & facts.types) !== 0 &&
      (!isShareOfHit(definition) || row.modifier.require.includes(DOT)),
  );
  return candidates.length === 0 ? candidates : matching(candidates, statusTags(part, status)!);
}

/** The raw hit that a `rate` reads, and its crit multiplier. Modifiers that require `dot` come afterward, and only then. */
function hitReadByRate(part: PartSheet, { definition }: CompiledStatus): { hit: Term; critMultiplier: Term } {
  const { ruleset, knobs } = part.definitions;
  const modifiers = part.modifiers.only(
    part.modifiers.rows.filter(
      ({ modifier }) => !modifier.exclude.includes(DOT) && !modifier.require.includes(DOT),
    ),
  );
  const types = definition.from?.reduce((mask, type) => mask | ruleset.typeMask(type), 0) ?? ALL_TYPES;
  const read = damageTerms(part, modifiers).finals.filter(({ type }) => ((1 << type) & types) !== 0);
  return {
    hit: figure('hit', sum(read.map(({ term }) => term))),
    critMultiplier: modifiers.apply('critMultiplier', part.signed(knobs.critMultiplier, 'share')),
  };
}

interface Application {
  readonly facts: ProcFacts;
  readonly status: CompiledStatus;
  readonly notes: Notes;
  readonly binder: Binder;
  /** Whether it can come of a hit. */
  readonly hasHit: boolean;
  /** Whether modifiers reach it. Those of a status held from the start do not. */
  readonly isScaled: boolean;
}

function strengthOf(
  part: PartSheet,
  { facts, status, binder, hasHit, isScaled }: Application,
): Term | undefined {
  const { amount, rate, type } = status.definition;
  let start = amount === undefined ? undefined : part.amount(amount);
  let critMultiplier = ONE;
  if (rate !== undefined && hasHit) {
    const read = hitReadByRate(part, status);
    start = product([read.hit, labeled(part.amount(rate, 'share'), 'rate')]);
    critMultiplier = read.critMultiplier;
    facts.readsHit = true;
  } else if (rate !== undefined) {
    start = constant(0, 'number', 'without a hit');
  }
  binder.bind(critMultiplier, ({ low }) => (facts.critMultiplier = low));
  if (start === undefined) return undefined;
  const scaled = product([start, ...part.modifiers.multipliers(isScaled ? scalingRows(part, status) : [])]);
  const { scalesWith } = status.kind;
  return scalesWith === 'damage'
    ? figure('damagePerSecond', limited('damage', scaled), type)
    : figure('amount', scaled);
}

export function bindStatus(part: PartSheet, application: Application): void {
  const { facts, status, notes, binder, isScaled } = application;
  const { duration, tables } = status.definition;
  if (typeof duration === 'number' && duration >= FOREVER) {
    facts.duration = FOREVER;
    notes.otherwise('duration', 'this status never ends');
  } else {
    const own = part.amount(duration, 'seconds');
    const term = notes.show(figure('duration', isScaled ? part.modifiers.apply('duration', own) : own));
    binder.bind(term, ({ low }) => (facts.duration = low * SECOND));
  }

  const strength = strengthOf(part, application);
  binder.bind(strength ? notes.show(strength) : ZERO, ({ low, high }) => {
    facts.low = low;
    facts.span = high - low;
  });
  if (tables === undefined || tables.length === 0) return;
  const atTick = new Binder();
  facts.tickOdds = new OddsFacts();
  facts.tickOdds.tables = bindTables(part, tables, notes, atTick);
  facts.tickOdds.live = atTick.finish();
}

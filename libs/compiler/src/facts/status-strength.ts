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
import { tablesRecipe } from './odds-facts';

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
  readonly status: CompiledStatus;
  readonly notes: Notes;
  /** Whether it can come of a hit. */
  readonly hasHit: boolean;
  /** Whether modifiers reach it. Those of a status held from the start do not. */
  readonly isScaled: boolean;
}

/** `hit` is the one that its `rate` reads, if there is one. */
function strengthOf(part: PartSheet, { status, isScaled }: Application, hit?: Term): Term | undefined {
  const { amount, rate, type } = status.definition;
  let start = amount === undefined ? undefined : part.amount(amount);
  if (rate !== undefined) {
    start = hit
      ? product([hit, labeled(part.amount(rate, 'share'), 'rate')])
      : constant(0, 'number', 'without a hit');
  }
  if (start === undefined) return undefined;
  const scaled = product([start, ...part.modifiers.multipliers(isScaled ? scalingRows(part, status) : [])]);
  const { scalesWith } = status.kind;
  return scalesWith === 'damage'
    ? figure('damagePerSecond', limited('damage', scaled), type)
    : figure('amount', scaled);
}

/** Null for a status that never ends. */
function durationOf(part: PartSheet, { status, notes, isScaled }: Application): Term | null {
  const { duration } = status.definition;
  if (typeof duration === 'number' && duration >= FOREVER) {
    notes.otherwise('duration', 'this status never ends');
    return null;
  }
  const own = part.amount(duration, 'seconds');
  return notes.show(figure('duration', isScaled ? part.modifiers.apply('duration', own) : own));
}

export function statusRecipe(
  part: PartSheet,
  application: Application,
): (facts: ProcFacts, binder: Binder) => void {
  const { status, notes, hasHit } = application;
  const { rate, tables } = status.definition;
  const duration = durationOf(part, application);
  const read = rate !== undefined && hasHit ? hitReadByRate(part, status) : undefined;
  const strength = strengthOf(part, application, read?.hit);
  if (strength) notes.show(strength);
  const bindTables = tables?.length ? tablesRecipe(part, tables, notes) : null;

  return (facts, binder) => {
    if (duration === null) facts.duration = FOREVER;
    else binder.bind(duration, ({ low }) => (facts.duration = low * SECOND));
    facts.readsHit = read !== undefined;
    binder.bind(read?.critMultiplier ?? ONE, ({ low }) => (facts.critMultiplier = low));
    binder.bind(strength ?? ZERO, ({ low, high }) => {
      facts.low = low;
      facts.span = high - low;
    });
    if (bindTables === null) return;
    const atTick = new Binder();
    facts.tickOdds = new OddsFacts();
    facts.tickOdds.tables = bindTables(atTick);
    facts.tickOdds.live = atTick.finish();
  };
}

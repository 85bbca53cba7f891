// Why a row does nothing. A kit's facts are all built once, as for a fight, and a modifier matters if it is in their
// terms. `no-effect`, the caps and `explain` all ask here.
import { ON_CRIT, ON_MISS, type OddsFacts, type Shape } from '@quintain/combat';
import { usesWeapon, type PartView } from '@quintain/mechanics';
import { eventKind, FOREVER, isEventName, orRefusal, Refusal, type TagFilter } from '@quintain/model';
import { defenseRecipe, vitalsRecipe } from './facts/actor-facts';
import { oddsRecipe } from './facts/odds-facts';
import { effectsRecipe } from './facts/part-facts';
import { powerRecipe } from './facts/power-facts';
import { buildProcs, type BuiltProc } from './facts/proc-facts';
import { statusTags } from './facts/status-strength';
import { useRecipe } from './facts/use-facts';
import { waitsForActor, type KitPlan } from './kit-plan';
import { blockingTag, type TagSet } from './matching';
import { ActiveRows, filterOf, isForMinions, type BehaviorRow, type Row } from './rows';
import { ActorSheet } from './sheets/actor-sheet';
import { sheetsOf, type PartSheet } from './sheets/part-sheet';
import { NEVER } from './terms/live';
import { rowsIn } from './terms/term';

export const OTHER_SKILL = 'it supports another skill';
export const IS_OFF = 'its `when` does not hold';
const NEVER_HITS = 'this part never hits';

export function whyBlocked(filter: TagFilter, tags: TagSet, isDamageModifier: boolean): string | undefined {
  const tag = blockingTag(filter, tags, isDamageModifier);
  if (tag === undefined) return undefined;
  return filter.require.includes(tag) ? `it requires the tag ${tag}` : `it excludes the tag ${tag}`;
}

/** A loop is a fault even in a stat that nothing reads yet. A lack of a value is not. */
function refuseLoop(actor: ActorSheet, stat: string): void {
  const term = orRefusal(() => actor.stat(stat));
  if (term instanceof Refusal && term.diagnostics[0]!.path.startsWith('stats.')) throw term;
}

/** One part, worked out whole. */
export class PartReach {
  readonly shape: Shape;
  readonly procs: readonly BuiltProc[];
  private readonly odds: OddsFacts;
  private readonly history: number;
  /** The rows in its use and its hit, and those in the statuses that it applies. */
  private readonly own: ReadonlySet<Row>;
  readonly ofStatuses: ReadonlyMap<BuiltProc, ReadonlySet<Row>>;

  constructor(
    readonly part: PartSheet,
    private readonly kit: KitPlan,
  ) {
    if (!part.isImpact) useRecipe(part);
    this.history = powerRecipe(part)().history;
    this.odds = oddsRecipe(part)();
    this.procs = buildProcs(part, kit);
    this.shape = effectsRecipe(part, this.procs)().shape;
    this.own = rowsIn(part.notes.terms);
    this.ofStatuses = new Map(this.applications.map((proc) => [proc, rowsIn(proc.notes.terms)]));
  }

  /** Those of its procs that apply a status. */
  get applications(): BuiltProc[] {
    return this.procs.filter(({ status }) => status !== undefined);
  }

  /** Why the row does nothing to this part's use or hit, if so. What it does to the strength of a status is apart. */
  whyIdle(row: Row): string | undefined {
    const { part } = this;
    if (this.own.has(row.origin ?? row) && row.kind !== 'behavior' && row.kind !== 'rule')
      return this.isOff(row) ? IS_OFF : undefined;
    if (!this.kit.isInScope(row, part.skill)) return OTHER_SKILL;
    if (row.kind === 'rule') return row.mechanic.whyIdle(this.view, row.rule);
    if (row.kind === 'weapon') {
      if (row !== part.weapon) return 'this skill uses another weapon';
      return usesWeapon(part.plan.definition) ? undefined : 'this part has no `weaponDamage`';
    }
    const blocked = whyBlocked(filterOf(row)!, part.tags, row.kind === 'modifier' && row.stat === 'damage');
    if (blocked !== undefined) return blocked;
    if (row.kind === 'behavior') return this.whyBehaviorIdle(row);
    if (row.stat === 'duration' && this.scalesStatus(row)) return undefined;
    if (part.isImpact && part.definitions.ruleset.stats.get(row.stat)!.domain === 'use') {
      return `${row.stat} goes by the skill's first part`;
    }
    return part.notes.whyUnread(row) ?? 'no formula of this part reads it';
  }

  /** For one that its tags do not keep out. */
  whyBehaviorIdle(row: BehaviorRow): string | undefined {
    const reason = row.mechanic.whyIdle(this.view, row.behavior, this.part.definitions.knobs);
    return (
      reason ?? (this.procs.some((proc) => proc.row === row && proc.when === NEVER) ? IS_OFF : undefined)
    );
  }

  private isOff(row: Row): boolean {
    return row.kind === 'modifier' && this.part.modifiers.isOff(row);
  }

  scalesStatus(row: Row): boolean {
    return [...this.ofStatuses.values()].some((rows) => rows.has(row.origin ?? row)) && !this.isOff(row);
  }

  isReachedBy(row: Row): boolean {
    const { part } = this;
    if (part.skill.isInnate)
      return row.kind === 'modifier' && (this.own.has(row.origin ?? row) || this.scalesStatus(row));
    if (this.whyIdle(row) === undefined) return true;
    if (row.kind !== 'rule') return row.kind === 'modifier' && this.scalesStatus(row);
    return this.applications.some(({ status }) => {
      const tags = statusTags(part, status!)?.own;
      return tags !== undefined && row.mechanic.whyIdle({ ...this.view, tags }, row.rule) === undefined;
    });
  }

  get view(): PartView {
    const { plan, skill, tags, isImpact, first, definitions } = this.part;
    return {
      definition: plan.definition,
      isImpact,
      tags: tags.own,
      hits: plan.hits,
      costsMana: !isImpact && skill.definition.cost?.mana !== undefined,
      readsLevel: first.readsLevel,
      hasDamageOf: (type) => (this.history & definitions.ruleset.typeMask(type)) !== 0,
      whyNoCooldown: (id) => this.whyNoCooldown(id),
      whyNever: (event) => this.whyNever(event),
    };
  }

  private whyNoCooldown(id: string): string | undefined {
    const { skills, rowsBySource } = this.kit;
    const skill = skills.find((other) => other.id === id);
    if (skill === undefined) return `there is no ${id} to reach`;
    const adds = (row: Row): boolean =>
      row.kind === 'modifier' && row.stat === 'cooldown' && row.operation === 'flat';
    const hasOne =
      skill.definition.cooldown !== 0 || [...rowsBySource.values()].some((rows) => rows.some(adds));
    return hasOne ? undefined : `${id} has no cooldown`;
  }

  private whyNever(event: string): string | undefined {
    const { plan, isImpact, definitions, skill } = this.part;
    const unless = (holds: boolean, reason: string): string | undefined => (holds ? undefined : reason);
    if (eventKind(event).of === 'actor') return unless(skill.isInnate, 'it waits for an event of the actor');
    if (skill.isInnate) return 'it waits for an event of a skill';
    if (event === 'use' || event === 'begin') return unless(!isImpact, 'an impact is not a use');
    const statuses = this.applications.map(({ status }) => status!);
    if (event === 'tick')
      return unless(
        statuses.some(({ facts }) => facts.pay !== null),
        'this part applies no status that ticks',
      );
    if (event === 'expire') {
      return unless(
        statuses.some(({ definition }) => definition.duration !== FOREVER),
        'this part applies no status that ends',
      );
    }
    if (!plan.hits) return NEVER_HITS;
    const { tables, critChance, alwaysHits } = this.odds;
    const rows = tables?.flatMap((table) => table.rows).filter(({ chance }) => chance !== 0) ?? [];
    const raised = rows.reduce((bits, { events, lands }) => bits | events | (lands ? 0 : ON_MISS), 0);
    if (event === 'crit')
      return unless(critChance !== 0 || (raised & ON_CRIT) !== 0, 'this part has no chance to crit');
    if (event === 'miss') return unless(!alwaysHits || (raised & ON_MISS) !== 0, 'this part never misses');
    return unless(
      isEventName(event) || (raised & definitions.eventBits(event)) !== 0,
      `this part never gets the row ${event}`,
    );
  }
}

/** A kit worked out whole, with its minions, while it holds these stacks. */
export class KitReach {
  readonly actor: ActorSheet;
  readonly rows: readonly Row[];
  readonly parts: readonly PartReach[];
  readonly minions: readonly KitReach[];
  /** The rows in the stats that any fight reads of the actor. */
  private readonly own: ReadonlySet<Row>;

  constructor(
    readonly kit: KitPlan,
    readonly stacks: Int32Array,
  ) {
    const { definitions } = kit;
    this.rows = [...kit.rowsBySource.values()]
      .flat()
      .filter(({ status }) => status < 0 || stacks[status]! > 0);
    const actor = (this.actor = new ActorSheet(kit, definitions, new ActiveRows(this.rows, stacks)));
    vitalsRecipe(actor);
    defenseRecipe(actor);
    const starts = [...definitions.resources.values()].map(({ start = 0 }) => actor.amount(start));
    this.own = rowsIn([...actor.graph.terms, ...starts]);
    for (const stat of definitions.ownStats.keys()) refuseLoop(actor, stat);
    this.parts = kit.skills.flatMap((skill) => {
      const active = new ActiveRows(
        this.rows.filter((row) => kit.isInScope(row, skill)),
        stacks,
      );
      return sheetsOf(actor, skill, active).map((part) => new PartReach(part, kit));
    });
    const ofMinion = Int32Array.of(...new Int32Array(stacks.length), ...stacks);
    this.minions = kit.skills
      .flatMap((skill) => kit.minionOf(skill) ?? [])
      .map((minion) => new KitReach(minion, ofMinion));
  }

  /** Whether the row is about the actor itself, and not its parts. */
  isOfActor(row: Row): boolean {
    if (row.kind === 'modifier') return this.kit.definitions.ruleset.stats.get(row.stat)!.owner === 'actor';
    return waitsForActor(row);
  }

  /** For such a row: why it does nothing, if so. */
  whyIdle(row: Row): string | undefined {
    if (isForMinions(row)) return this.reachesMinion(row) ? undefined : 'it is for minions, and reaches none';
    if (row.kind === 'behavior')
      return this.parts.find(({ part }) => part.skill.isInnate)?.whyBehaviorIdle(row);
    if (row.kind !== 'modifier') return undefined;
    if (this.actor.modifiers.isOff(row)) return IS_OFF;
    if (this.own.has(row.origin ?? row)) return undefined;
    return this.parts.some((part) => part.isReachedBy(row))
      ? undefined
      : `no formula that it meets reads ${row.stat}`;
  }

  reachesMinion(row: Row): boolean {
    return this.minions.some((minion) =>
      minion.rows.some((copy) => copy.origin === row && minion.isReachedBy(copy)),
    );
  }

  isReachedBy(row: Row): boolean {
    if (this.isOfActor(row) && this.whyIdle(row) === undefined) return true;
    return this.parts.some((part) => part.isReachedBy(row)) || this.reachesMinion(row);
  }
}

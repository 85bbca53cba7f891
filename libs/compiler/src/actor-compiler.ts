import {
  TOUCHES_DEFENSE,
  TOUCHES_PARTS,
  TOUCHES_USES,
  TOUCHES_VITALS,
  type ActorFacts,
  type DefenseFacts,
  type PartFacts,
  type SkillFacts,
  type StatusFacts,
  type UseFacts,
  type VitalFacts,
} from '@quintain/combat';
import { CONDITIONS, SPELLS, spellStatusId, TRIGGERED_ONLY } from '@quintain/mechanics';
import {
  compareIds,
  STATS,
  type ActorPlan,
  type BaseStats,
  type DomainKind,
  type OwnFields,
} from '@quintain/model';
import type { Definitions } from './definitions';
import { Domain, type RowStore } from './domain';
import { buildDefense, buildVitals } from './facts/actor-facts';
import type { PartOwner } from './facts/part-facts';
import { buildUse } from './facts/use-facts';
import { partDomains } from './part-domain';
import { SkillPlan } from './part-plan';
import { ActiveRows, emitRows, isInScope, type BehaviorRow, type Row } from './rows';

const UNLISTED_SKILL_LEVEL = 20;

export interface CompiledSkill extends SkillFacts {
  readonly plan: SkillPlan;
  readonly use: Domain<UseFacts>;
  readonly part: Domain<PartFacts>;
}

function feeds(row: Row, domain: DomainKind): boolean {
  if (row.kind === 'modifier') return STATS[row.stat].domain === domain;
  if (row.kind === 'weapon') return domain === 'use' || domain === 'parts';
  if (row.kind === 'behavior') return domain === 'parts';
  const { mechanic } = row;
  return domain === 'use'
    ? 'adjustUse' in mechanic
    : domain === 'parts' && ('adjustPart' in mechanic || 'lendTag' in mechanic);
}

/** Holds one build's or monster's rows, and keeps its facts in step as sources come and go. */
export class ActorCompiler implements ActorFacts, RowStore, PartOwner {
  readonly stats: BaseStats;
  readonly vitals: Domain<VitalFacts>;
  readonly defense: Domain<DefenseFacts>;
  readonly skills: readonly CompiledSkill[];
  readonly listLength: number;
  readonly triggerLabels: readonly string[];
  /** The rows of every source that it may have, equipped or not. */
  readonly rowsBySource: ReadonlyMap<string, readonly Row[]>;
  private readonly equipped: Set<string>;
  private readonly behaviors: readonly BehaviorRow[];
  private readonly triggers: readonly BehaviorRow[];
  private readonly domains: Pick<Domain<unknown>, 'noteChange'>[] = [];

  constructor(
    private readonly plan: ActorPlan,
    readonly definitions: Definitions,
    immortal = false,
  ) {
    const { knobs } = definitions;
    this.stats = plan.stats;
    // This order is the canonical one: a fold's last digits depend on it.
    this.rowsBySource = new Map([
      ...plan.sources.toSorted(compareIds).map((source) => [source.id, emitRows(source)] as const),
      ...definitions.statusList.map(({ facts, rows }) => [`status:${facts.id}`, rows] as const),
    ]);
    this.equipped = new Set(plan.sources.map(({ id }) => id));
    this.behaviors = [...this.rowsBySource.values()].flat().filter((row) => row.kind === 'behavior');
    this.triggers = this.behaviors.filter(({ behavior }) => behavior.skill !== undefined);
    const twins = new Map<string, number>();
    this.triggerLabels = this.triggers.map(({ behavior: { skill, on } }) => {
      const purpose = `trigger/${skill}/${String(on)}`;
      const earlier = twins.get(purpose) ?? 0;
      twins.set(purpose, earlier + 1);
      return `${purpose}/${earlier}`;
    });

    this.vitals = new Domain(
      this,
      (row) => feeds(row, 'vitals'),
      (rows, stacks) => buildVitals(new ActiveRows(rows, stacks).modifiers, plan.stats, immortal),
    );
    this.defense = new Domain(
      this,
      (row) => feeds(row, 'defense'),
      (rows, stacks) => buildDefense(new ActiveRows(rows, stacks).modifiers, plan.stats, knobs),
    );
    this.listLength = plan.skills.length;
    const triggered = this.triggers.map(({ behavior }) => behavior.skill!);
    const ids = new Set([...plan.skills.map(({ skill }) => skill), ...triggered]);
    this.skills = [...ids].map((id, slot) => this.compileSkill(id, slot));
    this.domains.push(this.vitals, this.defense);
  }

  equip(source: string): void {
    if (this.equipped.has(source)) return;
    this.markDirty(source);
    this.equipped.add(source);
  }

  unequip(source: string): void {
    if (this.equipped.delete(source)) this.markDirty(source);
  }

  admit(status: StatusFacts): number {
    const { rows } = this.definitions.statusList[status.index]!;
    this.equip(`status:${status.id}`);
    const touches = (domain: DomainKind): boolean => rows.some((row) => feeds(row, domain));
    return (
      (touches('vitals') ? TOUCHES_VITALS : 0) |
      (touches('defense') ? TOUCHES_DEFENSE : 0) |
      (touches('use') ? TOUCHES_USES : 0) |
      (touches('parts') ? TOUCHES_PARTS : 0)
    );
  }

  rows(): readonly Row[] {
    const rows: Row[] = [];
    for (const [source, emitted] of this.rowsBySource) {
      if (this.equipped.has(source)) for (const row of emitted) rows.push(row);
    }
    return rows;
  }

  mostStacks(status: number): number {
    return this.definitions.statusList[status]!.facts.maxStacks;
  }

  triggerRow(row: object): number {
    return this.triggers.indexOf(row as BehaviorRow);
  }

  slotOf(skill: string): number {
    return this.skills.findIndex(({ id }) => id === skill);
  }

  private markDirty(source: string): void {
    const rows = this.rowsBySource.get(source);
    if (rows === undefined) throw new Error(`This actor has no source ${source}`);
    for (const domain of this.domains) domain.noteChange(rows);
  }

  private compileSkill(id: string, slot: number): CompiledSkill {
    const { knobs, spells, statuses } = this.definitions;
    const listed = this.plan.skills[slot];
    const plan = new SkillPlan(id, slot, listed?.level ?? UNLISTED_SKILL_LEVEL, this.definitions);
    const { consumes } = plan.definition;
    const tuning = spells.get(id);
    const form = plan.first.form.delivery;
    const reads = (domain: DomainKind) => (row: Row) => isInScope(row, slot) && feeds(row, domain);
    const use = new Domain(this, reads('use'), (rows, stacks) =>
      buildUse(plan, new ActiveRows(rows, stacks), knobs),
    );
    const payloads = this.behaviors.flatMap((row) =>
      isInScope(row, slot) ? (row.behavior.status ?? []) : [],
    );
    const [part, ...aspects] = partDomains(plan, this, reads('parts'), payloads);
    this.domains.push(use, part, ...aspects);
    return {
      id,
      plan,
      choosable: listed !== undefined && listed.when?.[TRIGGERED_ONLY] !== true,
      delivery:
        (tuning && SPELLS.get(id)!.delivery?.(tuning, form, statuses.get(spellStatusId(id))?.facts)) ?? form,
      conditions: this.compileConditions(listed?.when ?? {}),
      consumes: consumes
        ? {
            status: statuses.get(consumes.status)!.facts,
            fromTarget: consumes.from === 'target',
            count: consumes.count ?? Infinity,
          }
        : null,
      use,
      part,
    };
  }

  private compileConditions(when: OwnFields): SkillFacts['conditions'] {
    return [...CONDITIONS.values()].flatMap((kind) => {
      const value = when[kind.name];
      if (value === undefined) return [];
      const status = kind.statusIn ? this.definitions.statuses.get(kind.statusIn(value))!.facts.index : -1;
      return kind.compile(value, status) ?? [];
    });
  }
}

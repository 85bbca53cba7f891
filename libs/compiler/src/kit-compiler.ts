import {
  ON_BEGIN,
  ON_SET_UP,
  TOUCHES_DEFENSE,
  TOUCHES_PARTS,
  TOUCHES_USES,
  TOUCHES_VITALS,
} from '@quintain/combat';
import type { DefenseFacts, KitFacts, LaneFacts, PartFacts, SkillFacts, StatusFacts } from '@quintain/combat';
import type { SummonFacts, TimingFacts, UseFacts, VitalFacts } from '@quintain/combat';
import { SPELLS, spellStatusId } from '@quintain/mechanics';
import { eventsOf, LIMITS, type DomainKind } from '@quintain/model';
import { monsterFacts } from './controllers';
import { Domain, type RowStore } from './domain';
import { defenseRecipe, vitalsRecipe } from './facts/actor-facts';
import { eventsFor } from './facts/proc-facts';
import type { Recipe } from './facts/recipe';
import { useRecipe } from './facts/use-facts';
import { ownersSource, type KitPlan } from './kit-plan';
import { partDomains } from './part-domain';
import type { SkillPlan } from './part-plan';
import { RecipeBook } from './recipe-book';
import type { Row } from './rows';
import { ActorSheet } from './sheets/actor-sheet';
import { PartSheet } from './sheets/part-sheet';

export interface CompiledSkill extends SkillFacts {
  readonly use: Domain<UseFacts>;
  readonly part: Domain<PartFacts>;
}

const TOUCHES: readonly [DomainKind, number][] = [
  ['vitals', TOUCHES_VITALS],
  ['defense', TOUCHES_DEFENSE],
  ['use', TOUCHES_USES],
  ['parts', TOUCHES_PARTS],
];

/** A name for each reaction's luck. It goes by what the reaction does and when, and not by its source. */
function labelsOf({ reactions }: KitPlan): string[] {
  const twins = new Map<string, number>();
  return reactions.map(({ behavior: { kind, skill, status, resource, on } }) => {
    const purpose = `${kind}/${skill ?? status ?? resource ?? ''}/${eventsOf(on!).join()}`;
    const earlier = twins.get(purpose) ?? 0;
    twins.set(purpose, earlier + 1);
    return `${purpose}/${earlier}`;
  });
}

/** Holds one build's or monster's rows, and keeps its facts in step as sources come and go. */
export class KitCompiler implements KitFacts, RowStore {
  readonly level: number;
  readonly isImmortal: boolean;
  readonly vitals: Domain<VitalFacts>;
  readonly defense: Domain<DefenseFacts>;
  readonly skills: readonly CompiledSkill[];
  readonly listedSkills: number;
  readonly innate: number;
  readonly lanes: readonly LaneFacts[];
  readonly procLabels: readonly string[];
  readonly partEvents: number;
  readonly ownEvents: number;
  private readonly equipped: Set<string>;
  /** By place in an actor's `stacks`. */
  private readonly touches: (number | undefined)[] = [];
  private readonly domains: Pick<Domain<unknown>, 'noteChange'>[] = [];
  private readonly minions: KitCompiler[] = [];
  private readonly readsSkillLevel: boolean;

  constructor(readonly plan: KitPlan) {
    const { definitions, reactions, skills } = plan;
    this.level = plan.level;
    this.isImmortal = plan.isImmortal;
    this.listedSkills = plan.listedSkills;
    this.innate = skills.findIndex(({ isInnate }) => isInnate);
    this.lanes = plan.lanes;
    this.procLabels = labelsOf(plan);
    this.readsSkillLevel = definitions.reads('skillLevel');
    const applications = skills.flatMap(({ parts }) => parts.flatMap(({ applies }) => applies));
    const events = [...reactions.map(({ behavior }) => behavior), ...applications].flatMap(({ on }) =>
      eventsOf(on!),
    );
    this.partEvents = definitions.eventBits(eventsFor(events, 'part'));
    this.ownEvents =
      definitions.eventBits(eventsFor(events, 'actor')) | (plan.startsWith.length > 0 ? ON_SET_UP : 0);
    this.equipped = new Set(plan.ownSources);

    const ofActor = <Facts>(domain: DomainKind, write: (sheet: ActorSheet) => Recipe<Facts>): Domain<Facts> =>
      new Domain(
        this,
        (row) => this.feeds(row, domain),
        (all) => new RecipeBook(all, (rows) => write(new ActorSheet(plan, definitions, rows))),
      );
    this.vitals = ofActor('vitals', vitalsRecipe);
    this.defense = ofActor('defense', defenseRecipe);
    this.domains.push(this.vitals, this.defense);
    this.skills = skills.map((skill) => this.compileSkill(skill));
  }

  equip(source: string): void {
    if (this.equipped.has(source)) return;
    this.noteChange(source, (minion) => minion.equip(ownersSource(source)));
    this.equipped.add(source);
  }

  unequip(source: string): void {
    if (this.equipped.delete(source))
      this.noteChange(source, (minion) => minion.unequip(ownersSource(source)));
  }

  admit(status: StatusFacts, ofOwner = false): number {
    const place = status.index + (ofOwner ? this.plan.definitions.statusList.length : 0);
    return (this.touches[place] ??= this.takeOn(status, ofOwner));
  }

  private takeOn({ id }: StatusFacts, ofOwner: boolean): number {
    const source = ofOwner ? ownersSource(`status:${id}`) : `status:${id}`;
    const rows = this.plan.rowsBySource.get(source) ?? [];
    if (rows.length > 0) this.equip(source);
    return TOUCHES.reduce(
      (bits, [domain, bit]) => (rows.some((row) => this.feeds(row, domain)) ? bits | bit : bits),
      0,
    );
  }

  rows(): readonly Row[] {
    const rows: Row[] = [];
    for (const [source, emitted] of this.plan.rowsBySource) {
      if (this.equipped.has(source)) for (const row of emitted) rows.push(row);
    }
    return rows;
  }

  mostStacks(place: number): number {
    const { statusList } = this.plan.definitions;
    const { maxStacks, perCaster } = statusList[place % statusList.length]!.facts;
    return perCaster ? maxStacks * LIMITS.monsters : maxStacks;
  }

  /** Whether this row can move this group of facts. */
  feeds(row: Row, domain: DomainKind): boolean {
    const { formulaStats, definitions } = this.plan;
    if (row.kind === 'modifier') {
      return definitions.ruleset.stats.get(row.stat)!.domain === domain || formulaStats[domain].has(row.stat);
    }
    if (domain === 'vitals' || domain === 'defense') return false;
    if (row.kind === 'weapon') return true;
    if (row.kind === 'behavior')
      return domain === 'parts' || (this.readsSkillLevel && row.behavior.kind === 'level');
    const { mechanic } = row;
    return domain === 'use'
      ? 'adjustUse' in mechanic || formulaStats.use.has('critChance')
      : 'adjustPart' in mechanic || 'lendTag' in mechanic;
  }

  private noteChange(source: string, passOn: (minion: KitCompiler) => void): void {
    const rows = this.plan.rowsBySource.get(source);
    if (rows === undefined) throw new Error(`This actor has no source ${source}`);
    for (const domain of this.domains) domain.noteChange(rows);
    for (const minion of this.minions) if (minion.plan.rowsBySource.has(ownersSource(source))) passOn(minion);
  }

  private compileSkill(skill: SkillPlan): CompiledSkill {
    const { plan } = this;
    const { definitions } = plan;
    const { id, definition, first } = skill;
    const { consumes } = definition;
    const reads = (domain: DomainKind) => (row: Row) => plan.isInScope(row, skill) && this.feeds(row, domain);
    const use = new Domain(
      this,
      reads('use'),
      (all) =>
        new RecipeBook(all, (rows) =>
          useRecipe(new PartSheet(new ActorSheet(plan, definitions, rows), skill, first, rows)),
        ),
    );
    const [part, ...aspects] = partDomains(skill, plan, this, reads('parts'));
    this.domains.push(use, part, ...aspects);
    const tuning = definitions.spells.get(id);
    const { delivery } = first.form;
    const keepsSpent = definition.cost !== undefined && definitions.reads('spent');
    return {
      id,
      delivery: tuning
        ? SPELLS.get(id)!.delivery(tuning, delivery, definitions.statuses.get(spellStatusId(id))?.facts)
        : delivery,
      timing: this.timingOf(skill, keepsSpent),
      consumes: consumes
        ? {
            status: definitions.statuses.get(consumes.status)!.facts,
            fromTarget: consumes.from === 'target',
            count: consumes.count ?? Infinity,
          }
        : null,
      summons: this.summonsOf(skill),
      keepsSpent,
      use,
      part,
    };
  }

  private timingOf({ definition, slot, first }: SkillPlan, keepsSpent: boolean): TimingFacts {
    const { lands, pays, pulses, charges, whileMoving, followsSpeed, lockout, firstAfter } = definition;
    const { definitions } = this.plan;
    const hasOwnRhythm =
      lands === 'start' || pays === 'end' || pulses > 1 || followsSpeed || lockout !== 0 || firstAfter !== 0;
    const picksTarget =
      first.form.delivery.aim === 'ally' ||
      this.lanes.some(({ entries }) =>
        entries.some(({ skill, target }) => skill === slot && target !== null),
      );
    const isWatched =
      this.lanes.length > 1 ||
      (this.partEvents & ON_BEGIN) !== 0 ||
      definitions.reads('casting') ||
      definitions.reads('cooldown', 'target') ||
      definitions.reads('cooldown', 'owner');
    const isPlain = !hasOwnRhythm && !picksTarget && !isWatched && !keepsSpent;
    return {
      landsAtStart: lands === 'start',
      paysAtEnd: pays === 'end',
      pulses,
      charges,
      whileMoving,
      followsSpeed,
      isPlain,
    };
  }

  private summonsOf(skill: SkillPlan): SummonFacts | null {
    const plan = this.plan.minionOf(skill);
    if (plan === undefined) return null;
    const { monster, count, limit = count } = skill.definition.summon!;
    const { definitions } = plan;
    const kit = new KitCompiler(plan);
    this.minions.push(kit);
    return { minion: monsterFacts(definitions.minions.get(monster)!, kit, definitions), count, limit };
  }
}

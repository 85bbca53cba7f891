// What an actor has, before any of it is worked out: its skills, its lanes, and the rows of every source that it may hold.
import type { EntryFacts, LaneFacts } from '@quintain/combat';
import { TRIGGERED_ONLY } from '@quintain/mechanics';
import { append, compareIds, isFormula, MAIN_LANE } from '@quintain/model';
import type { ActorPlan, BaseStats, Source, Wielded } from '@quintain/model';
import type { Definitions } from './definitions';
import { eventsFor, type ProcOwner } from './facts/proc-facts';
import { formulaStatsOf, type FormulaStats } from './formula-stats';
import { INNATE, SkillPlan } from './part-plan';
import { emitRows, isForMinions, isInScope, minionsCopy, type BehaviorRow, type Row } from './rows';
import type { ActorBase } from './sheets/actor-sheet';

type Listed = ActorPlan['skills'][number];

export interface KitInput extends ActorPlan {
  readonly startsWith?: readonly string[];
  readonly isImmortal?: boolean;
  /** For a minion: who summons it, and with which skill. */
  readonly summoner?: { readonly kit: KitPlan; readonly slot: number };
}

/** What a source of the owner's is called among its minion's. */
export const ownersSource = (id: string): string => `owner/${id}`;

function isTriggeredOnly({ when }: Listed): boolean {
  return typeof when === 'object' && !isFormula(when) && when[TRIGGERED_ONLY] === true;
}

export function waitsForActor(row: Row): row is BehaviorRow {
  return (
    row.kind === 'behavior' && row.behavior.on !== undefined && eventsFor(row.behavior.on, 'actor').length > 0
  );
}

export class KitPlan implements ActorBase, ProcOwner {
  readonly level: number;
  readonly stats: BaseStats;
  readonly isImmortal: boolean;
  readonly isMinion: boolean;
  readonly weapons: readonly Wielded[];
  readonly startsWith: readonly string[];
  /** Whether it has them now or not. This order is the canonical one: a sum's last digits depend on it. */
  readonly rowsBySource = new Map<string, readonly Row[]>();
  /** The listed skills, then those that can only be triggered, and last any innate one. */
  readonly skills: SkillPlan[] = [];
  readonly listedSkills: number;
  readonly lanes: readonly LaneFacts[];
  /** Those of its behaviors that are reactions. */
  readonly reactions: readonly BehaviorRow[];
  readonly formulaStats: FormulaStats;

  constructor(
    private readonly input: KitInput,
    readonly definitions: Definitions,
  ) {
    this.level = input.level;
    this.stats = input.stats;
    this.isImmortal = input.isImmortal ?? false;
    this.isMinion = input.summoner !== undefined;
    this.weapons = input.weapons;
    this.startsWith = input.startsWith ?? [];

    const outer = this.outerRows();
    const listed = new Set(input.skills.flatMap(({ skill }) => skill ?? []));
    this.listedSkills = listed.size;
    // A set's iterator also visits what is added meanwhile: the skills that these trigger.
    const ids = new Set([...listed, ...this.triggeredBy([...outer.values()].flat())]);
    for (const id of ids) for (const triggered of this.triggeredBy(this.addSkill(id))) ids.add(triggered);
    for (const [source, rows] of outer) this.rowsBySource.set(source, rows);

    const rows = [...this.rowsBySource.values()].flat();
    this.reactions = rows.filter(
      (row): row is BehaviorRow => row.kind === 'behavior' && row.mechanic.deed !== undefined,
    );
    const isDelayed = this.skills.some(({ definition }) => definition.firstAfter !== 0);
    if (
      isDelayed ||
      this.startsWith.length > 0 ||
      this.reactions.some(waitsForActor) ||
      this.entriesOf(INNATE).length > 0
    ) {
      this.addSkill(INNATE);
    }
    this.lanes = this.layOutLanes();
    this.formulaStats = formulaStatsOf(input, this.skills, rows, definitions);
  }

  /** The sources that it has from the start. A status's rows come when it is first held. */
  get ownSources(): string[] {
    return [...this.rowsBySource]
      .filter(([, rows]) => rows.every(({ status }) => status < 0))
      .map(([id]) => id);
  }

  /** How many numbers its `stacks` have. */
  get stackCount(): number {
    return this.definitions.statusList.length * (this.isMinion ? 2 : 1);
  }

  labelOf(row: BehaviorRow): number {
    return this.reactions.indexOf(row);
  }

  /** Whether this row can reach this skill. The innate one has the procs of the actor's own events, from any scope. */
  isInScope(row: Row, skill: SkillPlan): boolean {
    return isInScope(row, skill.slot) || (skill.isInnate && waitsForActor(row));
  }

  /** The plan of what this skill summons, if anything. */
  minionOf({ definition: { summon }, slot }: SkillPlan): KitPlan | undefined {
    const plan = summon && !this.isMinion ? this.definitions.minions.get(summon.monster) : undefined;
    if (plan === undefined) return undefined;
    const { level = this.level, stats } = plan;
    return new KitPlan(
      { ...plan, level, isImmortal: stats.life === undefined, summoner: { kit: this, slot } },
      this.definitions,
    );
  }

  private outerRows(): Map<string, readonly Row[]> {
    const { ruleset, statusList } = this.definitions;
    const { sources, summoner } = this.input;
    const rows = new Map<string, readonly Row[]>(
      sources.toSorted(compareIds).map((source) => [source.id, emitRows(source, ruleset)]),
    );
    // What a status gives to minions comes through their owner, even if they hold it too.
    for (const { facts, rows: own } of statusList)
      rows.set(`status:${facts.id}`, summoner ? own.filter((row) => !isForMinions(row)) : own);
    for (const [source, owners] of summoner?.kit.rowsBySource ?? []) {
      const passed = owners.filter((row) => isForMinions(row) && isInScope(row, summoner!.slot));
      if (passed.length > 0)
        rows.set(
          ownersSource(source),
          passed.map((row) => minionsCopy(row, statusList.length)),
        );
    }
    return rows;
  }

  private triggeredBy(rows: readonly Row[]): string[] {
    return rows.flatMap((row) => {
      const deed =
        row.kind === 'behavior' ? row.mechanic.deed?.(row.behavior, this.definitions.knobs) : undefined;
      return deed?.triggers ? deed.skill! : [];
    });
  }

  private entriesOf(id: string): Listed[] {
    return this.input.skills.filter(({ skill = INNATE }) => skill === id);
  }

  /** Returns the skill's own rows. */
  private addSkill(id: string): readonly Row[] {
    const entries = this.entriesOf(id);
    const skillSlot = this.skills.length;
    const skill = new SkillPlan(
      id,
      skillSlot,
      this,
      entries.map(({ when }) => when),
      entries[0]?.level,
    );
    const { modifiers, behaviors } = skill.definition;
    const source: Source = { id: `skill:${id}`, scope: 'skill', skillSlot, modifiers, behaviors, rules: [] };
    const rows = emitRows(source, this.definitions.ruleset);
    this.skills.push(skill);
    if (rows.length > 0) this.rowsBySource.set(source.id, rows);
    return rows;
  }

  private layOutLanes(): LaneFacts[] {
    const lanes = new Map<string, EntryFacts[]>([[MAIN_LANE, []]]);
    for (const entry of this.input.skills) {
      if (isTriggeredOnly(entry)) continue;
      const { slot, id, definition, isInnate } = this.skills.find(
        (skill) => skill.id === (entry.skill ?? INNATE),
      )!;
      const lane = isInnate ? (entry.lane ?? MAIN_LANE) : definition.lane;
      const listing = this.entriesOf(id).indexOf(entry);
      append(lanes, lane.toLowerCase(), {
        skill: slot,
        listing,
        isWait: isInnate,
        target: entry.target ?? null,
      });
    }
    return Array.from(lanes, ([id, entries]) => ({ id, entries }));
  }
}

import {
  BEHAVIORS,
  CONDITIONS,
  FORMS,
  RULES,
  SPELL_STATUS_PREFIX,
  SPELLS,
  STATUSES,
} from '@quintain/mechanics';
import type { Member } from '@quintain/mechanics';
import {
  compareIds,
  CORE_KNOBS,
  diagnosticKey,
  hasErrors,
  isFormula,
  mentionsIn,
  orRefusal,
  Refusal,
} from '@quintain/model';
import type { Balance, Catalog, Diagnostic, DiagnosticCode, Emitter, Entries, Knobs } from '@quintain/model';
import type {
  MinionPlan,
  Named,
  Part,
  Path,
  ScenarioDefinitions,
  Section,
  Skill,
  Status,
  When,
} from '@quintain/model';

/** The sections that a scenario holds as the catalog has them. */
type Plain = 'stats' | 'damageTypes' | 'resources' | 'curves' | 'tables' | 'attacks' | 'spells';

const WARNINGS: ReadonlySet<DiagnosticCode> = new Set(['support-locked', 'no-effect']);

function named<Value>(entries: ReadonlyMap<string, Value>): Named<Value>[] {
  return [...entries].map(([id, definition]) => ({ id, definition })).toSorted(compareIds);
}

/** Follows references through a catalog, and gathers what they reach, with its diagnostics. */
export class Linker {
  private readonly found = new Map<string, Diagnostic>();
  private readonly reached = {
    knobs: new Map<string, unknown>(),
    sharedStats: new Map<string, true>(),
    stats: new Map<string, Entries['stats']>(),
    damageTypes: new Map<string, Entries['damageTypes']>(),
    resources: new Map<string, Entries['resources']>(),
    curves: new Map<string, Entries['curves']>(),
    tables: new Map<string, Entries['tables']>(),
    attacks: new Map<string, Entries['attacks']>(),
    spells: new Map<string, Entries['spells']>(),
    skills: new Map<string, Skill>(),
    statuses: new Map<string, ScenarioDefinitions['statuses'][number]['definition']>(),
    minions: new Map<string, MinionPlan>(),
  };

  constructor(readonly catalog: Catalog) {
    for (const knob of Object.keys(CORE_KNOBS)) this.reachKnob(knob);
    // These are the rules of the whole game: every actor has every pool, and any damage may change its type.
    const { damageTypes, resources } = catalog.ruleset.own;
    for (const id of damageTypes) this.reach('damageTypes', id);
    for (const id of resources) this.reach('resources', id);
  }

  get diagnostics(): Diagnostic[] {
    return [...this.found.values()];
  }

  get hasErrors(): boolean {
    return hasErrors(this.diagnostics);
  }

  add(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.found.set(diagnosticKey(diagnostic), diagnostic);
  }

  /** Takes in all that another linker has reached and found. */
  include(other: Linker): void {
    this.add(other.diagnostics);
    for (const name of Object.keys(this.reached) as (keyof Linker['reached'])[]) {
      const own: Map<string, unknown> = this.reached[name];
      for (const [key, value] of other.reached[name]) own.set(key, value);
    }
  }

  refuseErrors(): void {
    if (this.hasErrors) throw new Refusal(this.diagnostics);
  }

  report(code: DiagnosticCode, path: Path, message: string): void {
    const severity = WARNINGS.has(code) ? 'warning' : 'error';
    this.add([{ severity, code, message, path: path.join('.'), ...this.catalog.locate(path) }]);
  }

  /** Runs something that works out an actor's stats, and reports what that refuses: at the stat if it is the pack's own. */
  attempt<Value>(path: Path, work: () => Value): Value | undefined {
    const value = orRefusal(work);
    if (!(value instanceof Refusal)) return value;
    for (const { code, message, path: about } of value.diagnostics) {
      const [section, stat = ''] = about.split('.');
      this.report(
        code,
        section === 'stats' && this.catalog.defines('stats', stat) ? ['stats', stat] : path,
        message,
      );
    }
    return undefined;
  }

  entry<S extends Section>(section: S, id: string): Entries[S] | undefined {
    this.add(this.catalog.diagnosticsOf(section, id));
    return this.catalog.entry(section, id);
  }

  /** A value of `balance` that shapes a build but that no fight reads. */
  setting<Name extends 'caps' | 'slots' | 'supportSlotLevels' | 'level' | 'player'>(
    name: Name,
  ): Balance[Name] {
    this.add(this.catalog.diagnosticsOf('balance', name));
    return this.catalog.balance[name];
  }

  reachMember(member: Pick<Member<never>, 'knobs'>): void {
    for (const knob of Object.keys(member.knobs ?? {})) this.reachKnob(knob);
  }

  reachRows({ modifiers = [], behaviors = [], rules = [] }: Partial<Emitter>): void {
    this.reachFormulas(modifiers);
    this.reachFormulas(behaviors);
    for (const { stat, when } of modifiers) {
      this.reachStat(stat);
      this.reachConditions(when);
    }
    for (const behavior of behaviors) {
      const mechanic = BEHAVIORS.get(behavior.kind)!;
      const deed = mechanic.deed?.(behavior, this.catalog.balance);
      this.reachMember(mechanic);
      this.reachConditions(behavior.when);
      if (deed?.status !== undefined) this.reachStatus(deed.status);
      if (deed?.triggers) this.reachSkill(deed.skill!);
    }
    for (const { kind } of rules) this.reachMember(RULES.get(kind)!);
  }

  /** All that the formulas anywhere in a held value read. */
  reachFormulas(held: unknown): void {
    for (const mention of mentionsIn(held)) {
      if (mention.kind === 'curve') this.reach('curves', mention.id);
      else if (mention.name === 'stacks' || mention.name === 'remains') this.reachStatus(mention.id!);
      else if (mention.name === 'stat' && mention.of === 'self') this.reachStat(mention.id!);
      else if (mention.name === 'stat') this.shareStat(mention.id!, mention.type);
    }
  }

  /** For a stat that is read of other actors. */
  shareStat(id: string, type?: string): void {
    this.reachStat(id);
    this.reached.sharedStats.set(type === undefined ? id : `${id}.${type}`, true);
  }

  /** The statuses that a map of conditions names. */
  reachConditions(when: When | undefined): void {
    if (typeof when !== 'object' || isFormula(when)) return;
    for (const [name, value] of Object.entries(when)) {
      const status = value === undefined ? undefined : CONDITIONS.get(name)?.statusIn?.(value);
      if (status !== undefined) this.reachStatus(status);
    }
  }

  reachSkill(id: string): void {
    const { skills } = this.reached;
    if (skills.has(id)) return;
    const skill =
      this.catalog.defines('skills', id) || !SPELLS.has(id) ? this.entry('skills', id) : this.spellSkill(id);
    if (skill === undefined) return;
    skills.set(id, skill);
    // A skill that hides a spell makes that spell's tuning idle.
    if (SPELLS.has(id))
      this.add(this.catalog.diagnosticsOf('spells', id).filter(({ code }) => code === 'no-effect'));
    this.reachFormulas(skill);
    this.reachRows(skill);
    this.reachConditions(skill.when);
    this.reachConditions(skill.stopWhen);
    this.reachPart(skill);
    if (skill.impact) this.reachPart(skill.impact);
    if (skill.consumes) this.reachStatus(skill.consumes.status);
  }

  reachStatus(id: string): void {
    const { statuses } = this.reached;
    if (statuses.has(id)) return;
    const ofSpell = id.startsWith(SPELL_STATUS_PREFIX) && !this.catalog.defines('statuses', id);
    const status = ofSpell
      ? this.spellStatus(id.slice(SPELL_STATUS_PREFIX.length))
      : this.entry('statuses', id);
    if (status === undefined) return;
    const stacks = status.stacking === 'stack' || status.stacking === 'independent';
    const hasDefaultLimit = stacks && !ofSpell && !this.catalog.writes(['statuses', id, 'maxStacks']);
    statuses.set(id, hasDefaultLimit ? { ...status, hasDefaultLimit } : status);
    this.reachMember(STATUSES.get(status.kind)!);
    this.reachFormulas(status);
    this.reachRows(status);
    for (const table of (status.tables as string[] | undefined) ?? []) this.reach('tables', table);
  }

  /** The skills reached so far that summon a monster which has no plan yet. */
  unplannedSummons(): Named<Skill>[] {
    const { skills, minions } = this.reached;
    return named(skills).filter(
      ({ definition: { summon } }) => summon !== undefined && !minions.has(summon.monster),
    );
  }

  addMinion(plan: MinionPlan): void {
    this.reached.minions.set(plan.id, plan);
  }

  /** All that has been reached, in a canonical order. */
  definitions(): ScenarioDefinitions {
    const { knobs, sharedStats, stats, damageTypes, resources, curves, tables, attacks, spells } =
      this.reached;
    const { skills, statuses, minions } = this.reached;
    return {
      knobs: Object.fromEntries(named(knobs).map(({ id, definition }) => [id, definition])) as Knobs,
      stats: named(stats),
      sharedStats: named(sharedStats).map(({ id }) => id),
      damageTypes: Array.from(damageTypes, ([id, definition]) => ({ id, definition })),
      resources: Array.from(resources, ([id, definition]) => ({ id, definition })),
      curves: named(curves),
      tables: named(tables),
      minions: named(minions),
      verbs: named(attacks),
      spells: named(spells),
      skills: named(skills),
      statuses: named(statuses),
    };
  }

  private reach<S extends Plain>(section: S, id: string): Entries[S] | undefined {
    const entries = this.reached[section] as Map<string, Entries[S]>;
    if (entries.has(id)) return entries.get(id);
    const entry = this.entry(section, id);
    if (entry === undefined) return undefined;
    entries.set(id, entry);
    this.reachFormulas(entry);
    return entry;
  }

  reachStat(id: string): void {
    if (this.catalog.ruleset.stats.get(id)?.domain === 'formulas') this.reach('stats', id);
  }

  private reachKnob(knob: string): void {
    const { knobs } = this.reached;
    if (knobs.has(knob)) return;
    this.add(this.catalog.diagnosticsOf('balance', knob));
    knobs.set(knob, this.catalog.balance[knob]);
  }

  private reachPart(part: Part): void {
    this.reachMember(FORMS.get(part.form)!);
    for (const { status, when } of part.applies) {
      this.reachStatus(status);
      this.reachConditions(when);
    }
    for (const table of part.tables ?? []) this.reach('tables', table);
    if (part.attack !== undefined) this.reach('attacks', part.attack);
  }

  private spellSkill(id: string): Skill | undefined {
    const tuning = this.reach('spells', id);
    return tuning && SPELLS.get(id)!.skill(tuning);
  }

  private spellStatus(spell: string): Status | undefined {
    const tuning = this.entry('spells', spell);
    return tuning && SPELLS.get(spell)!.status?.(tuning);
  }
}

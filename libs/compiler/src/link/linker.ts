import {
  BEHAVIORS,
  EFFECTS,
  FORMS,
  RULES,
  SPELL_STATUS_PREFIX,
  SPELLS,
  type Member,
} from '@quintain/mechanics';
import {
  compareIds,
  CORE_KNOBS,
  diagnosticKey,
  hasErrors,
  Refusal,
  type Balance,
  type Catalog,
  type Diagnostic,
  type DiagnosticCode,
  type Emitter,
  type Entries,
  type Knobs,
  type Named,
  type Part,
  type Path,
  type Scenario,
  type Section,
  type Skill,
  type SpellTuning,
  type Status,
  type VerbTuning,
} from '@quintain/model';

function named<Value>(entries: ReadonlyMap<string, Value>): Named<Value>[] {
  return [...entries].map(([id, definition]) => ({ id, definition })).toSorted(compareIds);
}

/** Follows references through a catalog, and gathers what they reach, with its diagnostics. */
export class Linker {
  private readonly found = new Map<string, Diagnostic>();
  private readonly knobs = new Map<string, unknown>();
  private readonly verbs = new Map<string, VerbTuning>();
  private readonly spells = new Map<string, SpellTuning>();
  private readonly skills = new Map<string, Skill>();
  private readonly statuses = new Map<string, Status>();

  constructor(private readonly catalog: Catalog) {
    for (const knob of Object.keys(CORE_KNOBS)) this.reachKnob(knob);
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
    for (const name of ['found', 'knobs', 'verbs', 'spells', 'skills', 'statuses'] as const) {
      const own: Map<string, unknown> = this[name];
      for (const [key, value] of other[name]) own.set(key, value);
    }
  }

  refuseErrors(): void {
    if (this.hasErrors) throw new Refusal(this.diagnostics);
  }

  report(code: DiagnosticCode, path: Path, message: string): void {
    const severity = code === 'support-locked' || code === 'no-effect' ? 'warning' : 'error';
    this.add([{ severity, code, message, path: path.join('.'), ...this.catalog.locate(path) }]);
  }

  entry<S extends Section>(section: S, id: string): Entries[S] | undefined {
    this.add(this.catalog.diagnosticsOf(section, id));
    return this.catalog.entry(section, id);
  }

  /** A value of `balance` that shapes a build but that no fight reads. */
  setting<Name extends 'caps' | 'slots' | 'supportSlotLevels'>(name: Name): Balance[Name] {
    this.add(this.catalog.diagnosticsOf('balance', name));
    return this.catalog.balance[name];
  }

  reachMember(member: Pick<Member<never>, 'knobs'>): void {
    for (const knob of Object.keys(member.knobs ?? {})) this.reachKnob(knob);
  }

  reachRows({ behaviors = [], rules = [] }: Partial<Emitter>): void {
    for (const { kind, status, skill } of behaviors) {
      this.reachMember(BEHAVIORS.get(kind)!);
      if (status !== undefined) this.reachStatus(status);
      if (skill !== undefined) this.reachSkill(skill);
    }
    for (const { kind } of rules) this.reachMember(RULES.get(kind)!);
  }

  reachSkill(id: string): void {
    if (this.skills.has(id)) return;
    const skill =
      this.catalog.defines('skills', id) || !SPELLS.has(id) ? this.entry('skills', id) : this.spellSkill(id);
    if (skill === undefined) return;
    this.skills.set(id, skill);
    this.reachPart(skill);
    if (skill.impact) this.reachPart(skill.impact);
    if (skill.consumes) this.reachStatus(skill.consumes.status);
  }

  reachStatus(id: string): void {
    if (this.statuses.has(id)) return;
    const ofSpell = id.startsWith(SPELL_STATUS_PREFIX) && !this.catalog.defines('statuses', id);
    const status = ofSpell
      ? this.spellStatus(id.slice(SPELL_STATUS_PREFIX.length))
      : this.entry('statuses', id);
    if (status === undefined) return;
    this.statuses.set(id, status);
    this.reachMember(EFFECTS.get(status.kind)!);
    this.reachRows(status);
  }

  /** All that has been reached, in a canonical order. */
  definitions(): Pick<Scenario, 'knobs' | 'verbs' | 'spells' | 'skills' | 'statuses'> {
    return {
      knobs: Object.fromEntries(named(this.knobs).map(({ id, definition }) => [id, definition])) as Knobs,
      verbs: named(this.verbs),
      spells: named(this.spells),
      skills: named(this.skills),
      statuses: named(this.statuses),
    };
  }

  private reachKnob(knob: string): void {
    if (this.knobs.has(knob)) return;
    this.add(this.catalog.diagnosticsOf('balance', knob));
    this.knobs.set(knob, this.catalog.balance[knob]);
  }

  private reachPart(part: Part): void {
    this.reachMember(FORMS.get(part.form)!);
    for (const { status } of part.applies) this.reachStatus(status);
    const verb = part.attack === undefined ? undefined : this.entry('attacks', part.attack);
    if (verb) this.verbs.set(part.attack!, verb);
  }

  private spellSkill(id: string): Skill | undefined {
    const tuning = this.entry('spells', id);
    if (tuning === undefined) return undefined;
    this.spells.set(id, tuning);
    return SPELLS.get(id)!.skill(tuning);
  }

  private spellStatus(spell: string): Status | undefined {
    const tuning = this.entry('spells', spell);
    return tuning && SPELLS.get(spell)!.status?.(tuning);
  }
}

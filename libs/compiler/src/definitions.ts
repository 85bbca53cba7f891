import { INDEPENDENT, REFRESH, STACK, STRONGEST, type StatusFacts } from '@quintain/combat';
import { EFFECTS, type EffectFields, type StatusKind } from '@quintain/mechanics';
import {
  DAMAGE_TYPES,
  typeMask,
  type DamageType,
  type Knobs,
  type Named,
  type Scenario,
  type Skill,
  type SpellTuning,
  type Stacking,
  type Status,
  type VerbTuning,
} from '@quintain/model';
import { emitRows, statusSource, type Row } from './rows';

export interface CompiledStatus {
  readonly definition: Status & EffectFields;
  readonly kind: StatusKind;
  readonly facts: StatusFacts;
  readonly rows: readonly Row[];
}

const STACKING_CODES: Readonly<Record<Stacking, number>> = {
  refresh: REFRESH,
  stack: STACK,
  independent: INDEPENDENT,
  strongest: STRONGEST,
};

function compileStatus({ id, definition }: Named<Status & EffectFields>, index: number): CompiledStatus {
  const kind = EFFECTS.get(definition.kind)!;
  const stacking = STACKING_CODES[definition.stacking ?? kind.defaultStacking ?? 'refresh'];
  const facts: StatusFacts = {
    id,
    index,
    stacking,
    maxStacks: stacking === STACK || stacking === INDEPENDENT ? definition.maxStacks : 1,
    interval: definition.interval ?? Infinity,
    type: DAMAGE_TYPES.indexOf(definition.type as DamageType),
    types: typeMask(definition.type),
    helps: kind.helps ?? false,
    pay: kind.hooks.pay ?? null,
    absorb: kind.hooks.absorb ?? null,
    react: kind.hooks.react ?? null,
    toggle: kind.hooks.toggle ?? null,
  };
  return { definition, kind, facts, rows: emitRows(statusSource(id, definition), index) };
}

function byId<Value>(entries: readonly Named<Value>[]): ReadonlyMap<string, Value> {
  return new Map(entries.map(({ id, definition }) => [id, definition]));
}

/** A scenario's definitions, by id. */
export class Definitions {
  readonly knobs: Knobs;
  readonly verbs: ReadonlyMap<string, VerbTuning>;
  readonly spells: ReadonlyMap<string, SpellTuning>;
  readonly skills: ReadonlyMap<string, Skill>;
  readonly statusList: readonly CompiledStatus[];
  readonly statuses: ReadonlyMap<string, CompiledStatus>;

  constructor(scenario: Pick<Scenario, 'knobs' | 'verbs' | 'spells' | 'skills' | 'statuses'>) {
    this.knobs = scenario.knobs;
    this.verbs = byId(scenario.verbs);
    this.spells = byId(scenario.spells);
    this.skills = byId(scenario.skills);
    this.statusList = scenario.statuses.map(compileStatus);
    this.statuses = new Map(this.statusList.map((status) => [status.facts.id, status]));
  }
}

import * as Combat from '@quintain/combat';
import type { StatusFacts } from '@quintain/combat';
import { SPELL_STATUS_PREFIX, STATUSES, type StatusFields, type StatusKind } from '@quintain/mechanics';
import { eventsOf, isEventName, mentionsIn, Ruleset, share, STRUCK_ROW_PREFIX } from '@quintain/model';
import type * as Defined from '@quintain/model';
import type {
  EventName,
  Mention,
  Named,
  On,
  ScenarioDefinitions,
  Stacking,
  Stat,
  Status,
  ValueUnit,
} from '@quintain/model';
import type { Bearings } from './rival-order';
import { emitRows, statusSource, type Row } from './rows';
import { namesLookedAt } from './status-readers';

export interface CompiledStatus {
  readonly definition: Status & StatusFields;
  readonly kind: StatusKind;
  readonly facts: StatusFacts;
  readonly rows: readonly Row[];
}

const STACKING_CODES: Readonly<Record<Stacking, number>> = {
  refresh: Combat.REFRESH,
  stack: Combat.STACK,
  independent: Combat.INDEPENDENT,
  strongest: Combat.STRONGEST,
  pool: Combat.POOL,
};

/** An actor that is hit hears the attacker's own events. */
const EVENT_BITS: Readonly<Record<EventName, number>> = {
  begin: Combat.ON_BEGIN,
  use: Combat.ON_USE,
  hit: Combat.ON_HIT,
  crit: Combat.ON_CRIT,
  kill: Combat.ON_KILL,
  miss: Combat.ON_MISS,
  tick: Combat.ON_TICK,
  expire: Combat.ON_EXPIRE,
  struck: Combat.ON_HIT,
  avoided: Combat.ON_MISS,
  start: Combat.ON_START,
  death: Combat.ON_DEATH,
};

const UNITS = { amount: 'number', range: 'number', percent: 'share', time: 'seconds' } as const;

function compileStatus(
  { id, definition }: ScenarioDefinitions['statuses'][number],
  index: number,
  ruleset: Ruleset,
  lookedAt: ReadonlySet<string>,
): CompiledStatus {
  const { type, interval = Infinity, ticks, keepsClock = false, tables = [] } = definition as StatusFields;
  const { diminishes } = definition;
  const kind = STATUSES.get(definition.kind)!;
  const stacking = definition.stacking ?? kind.defaultStacking ?? 'refresh';
  const hooks = kind.hooks(definition);
  const rows = emitRows(statusSource(id, definition), ruleset, index);
  const isRead = lookedAt.has(id) || id.startsWith(SPELL_STATUS_PREFIX);
  const facts: StatusFacts = {
    id,
    index,
    stacking: STACKING_CODES[stacking],
    maxStacks: stacking === 'stack' || stacking === 'independent' ? definition.maxStacks : 1,
    hasDefaultLimit: definition.hasDefaultLimit ?? false,
    perCaster: definition.perCaster ?? false,
    interval,
    paysWholeTicks: ticks === 'whole',
    keepsClock,
    diminishes: diminishes
      ? {
          group: diminishes.group ?? `status:${id}`,
          steps: diminishes.steps.map(share),
          within: diminishes.within,
        }
      : null,
    type: ruleset.damageTypes.indexOf(type!),
    types: ruleset.typeMask(type),
    helps: kind.helps ?? false,
    isNoticed: isRead || rows.length > 0 || hooks.toggle !== undefined || hooks.apply !== undefined,
    isPlainDamage: kind.scalesWith === 'damage' && tables.length === 0,
    scalesByStacks: rows.some((row) => row.kind === 'modifier' && row.modifier.perStack !== false),
    pay: hooks.pay ?? null,
    absorb: hooks.absorb ?? null,
    react: hooks.react ?? null,
    toggle: hooks.toggle ?? null,
    apply: hooks.apply ?? null,
  };
  return { definition, kind, facts, rows };
}

function byId<Value>(entries: readonly Named<Value>[]): ReadonlyMap<string, Value> {
  return new Map(entries.map(({ id, definition }) => [id, definition]));
}

function pointsOf(curve: Defined.Curve): [x: number, y: number][] {
  return Object.entries(curve)
    .map(([x, y]): [number, number] => [Number(x), y])
    .sort(([one], [other]) => one - other);
}

/** A scenario's definitions, by id. */
export class Definitions {
  readonly knobs: Defined.Knobs;
  readonly ruleset: Ruleset;
  readonly ownStats: ReadonlyMap<string, Defined.OwnStat>;
  readonly sharedStats: readonly string[];
  readonly damageTypes: ReadonlyMap<string, Defined.DamageTypeTuning>;
  readonly resources: ReadonlyMap<string, Defined.ResourceTuning>;
  readonly curves: ReadonlyMap<string, readonly [x: number, y: number][]>;
  readonly tables: ReadonlyMap<string, Defined.HitTable>;
  readonly minions: ReadonlyMap<string, Defined.MinionPlan>;
  readonly verbs: ReadonlyMap<string, Defined.VerbTuning>;
  readonly spells: ReadonlyMap<string, Defined.SpellTuning>;
  readonly skills: ReadonlyMap<string, Defined.Skill>;
  readonly statusList: readonly CompiledStatus[];
  readonly statuses: ReadonlyMap<string, CompiledStatus>;
  /** All that their formulas read, and those of `others`. */
  readonly mentions: readonly Mention[];

  constructor(
    scenario: ScenarioDefinitions,
    others: readonly object[] = [],
    /** Null where there are no rivals. */
    readonly bearings: Bearings | null = null,
  ) {
    const { stats, damageTypes, resources, tables, minions, skills, statuses } = scenario;
    this.knobs = scenario.knobs;
    this.ruleset = new Ruleset({
      stats: stats.map(({ id, definition }) => ({ id, unit: definition.unit })),
      damageTypes: damageTypes.map(({ id }) => id),
      resources: resources.map(({ id }) => id),
      rows: tables
        .flatMap(({ definition }) => definition.map(({ name }) => name))
        .filter((name) => !isEventName(name)),
    });
    this.ownStats = byId(stats);
    this.sharedStats = scenario.sharedStats;
    this.damageTypes = byId(damageTypes);
    this.resources = byId(resources);
    this.curves = new Map(scenario.curves.map(({ id, definition }) => [id, pointsOf(definition)]));
    this.tables = byId(tables);
    this.minions = byId(minions);
    this.verbs = byId(scenario.verbs);
    this.spells = byId(scenario.spells);
    this.skills = byId(skills);
    const entries = [stats, damageTypes, resources, tables, minions, skills, statuses].flat();
    const written = [...entries.map(({ definition }) => definition), ...others];
    this.mentions = written.flatMap(mentionsIn);
    const lookedAt = namesLookedAt(written);
    this.statusList = statuses.map((status, index) => compileStatus(status, index, this.ruleset, lookedAt));
    this.statuses = new Map(this.statusList.map((status) => [status.facts.id, status]));
  }

  /** Whether any formula reads this name. */
  reads(name: Defined.FixedName, of?: Defined.Subject): boolean {
    return this.mentions.some(
      (mention) => mention.kind === 'name' && mention.name === name && (of ?? mention.of) === mention.of,
    );
  }

  unitOf(stat: Stat): ValueUnit {
    return UNITS[this.ruleset.stats.get(stat)!.unit];
  }

  /** A row that no table of this scenario has never comes up, and has no bit. */
  eventBits(on: On): number {
    return eventsOf(on).reduce((bits, event) => {
      if (event === `${STRUCK_ROW_PREFIX}miss`) return bits | Combat.ON_MISS_ROW;
      const name = event.startsWith(STRUCK_ROW_PREFIX) ? event.slice(STRUCK_ROW_PREFIX.length) : event;
      const row = this.ruleset.rows.indexOf(name);
      return bits | (isEventName(name) ? EVENT_BITS[name] : row < 0 ? 0 : Combat.ON_FIRST_ROW << row);
    }, 0);
  }
}

import { DefenseFacts, Figure, PoolFacts, type VitalFacts } from '@quintain/combat';
import {
  orRefusal,
  PHYSICAL,
  Refusal,
  SECOND,
  share,
  UNIT,
  VERB_TYPES,
  type Rounding,
} from '@quintain/model';
import type { ActorSheet } from '../sheets/actor-sheet';
import { Binder } from '../terms/live';
import { READS_OWNER_STATS } from '../terms/readings';
import { ONE, operate, product, walk, type Term } from '../terms/term';

const ROUNDERS: Readonly<Record<Rounding, DefenseFacts['round']>> = {
  none: null,
  down: (amount) => Math.floor(amount + 1e-9),
  nearest: (amount) => Math.floor(amount + 0.5 + 1e-9),
  up: (amount) => Math.ceil(amount - 1e-9) + 0,
};

export function figureOf(term: Term, scale = 1): Figure {
  const figure = new Figure();
  const binder = new Binder();
  binder.bind(term, ({ low }) => (figure.value = low * scale));
  figure.live = binder.finish();
  return figure;
}

/** A pool is worked out only when statuses change, so it cannot follow anything else of the fight. */
function steady(term: Term, stat: string): Term {
  if ((term.reads & ~READS_OWNER_STATS) === 0) return term;
  const names = new Set<string>();
  walk([term], ({ reading }) => reading && names.add(reading.text));
  const message = `\`${stat}\` may not depend on the state of the fight, but it reads ${[...names].join(', ')}.`;
  throw Refusal.of('invalid-value', `stats.${stat}`, message);
}

export function buildVitals(actor: ActorSheet): VitalFacts {
  const { ruleset, resources } = actor.definitions;
  const binder = new Binder();
  const pools = ruleset.resources.map((resource) => {
    const pool = new PoolFacts();
    const max = steady(actor.stat(resource), resource);
    const regen = `${resource}Regen`;
    const start = resources.get(resource)?.start;
    binder.bind(max, ({ low }) => (pool.max = low));
    binder.bind(
      start === undefined ? max : steady(actor.amount(start), resource),
      ({ low }) => (pool.start = low),
    );
    binder.bind(steady(actor.stat(regen), regen), ({ low }) => (pool.regenPerMicrosecond = low / SECOND));
    return pool;
  });
  return { pools, live: binder.finish() };
}

/** Every actor has each stat that is read of any. One that has no value for this actor is a fault only if it is read. */
function sharedFigure(actor: ActorSheet, name: string): Figure {
  const term = orRefusal(() => actor.stat(...(name.split('.') as [string, string?])));
  if (!(term instanceof Refusal)) return figureOf(term);
  if (term.diagnostics[0]!.path !== 'formula') throw term;
  const figure = new Figure();
  figure.live = {
    watches: 0,
    holdsFor: null,
    changesAt: () => Infinity,
    update() {
      throw term;
    },
  };
  return figure;
}

export function buildDefense(actor: ActorSheet): DefenseFacts {
  const { ruleset, knobs, sharedStats } = actor.definitions;
  const { damageTypes } = ruleset;
  const defense = new DefenseFacts(
    new Float64Array(damageTypes.length),
    new Float64Array(damageTypes.length + VERB_TYPES.length),
    sharedStats.map((name) => sharedFigure(actor, name)),
    ROUNDERS[knobs.rounding],
  );
  const binder = new Binder();
  const taken = damageTypes.map((type) => actor.stat('damageTaken', type));
  taken.forEach((term, type) => binder.bind(term, ({ low }) => (defense.damageTaken[type] = low)));
  [...damageTypes, ...VERB_TYPES].forEach((type, index) => {
    const passes = product([
      operate('-', [ONE, actor.stat('resist', type)]),
      taken[index] ?? taken[PHYSICAL]!,
    ]);
    binder.bind(passes, ({ low }) => (defense.passes[index] = low));
  });
  binder.bind(actor.stat('armor'), ({ low }) => (defense.armor = low));
  binder.bind(actor.stat('evasion'), ({ low }) => (defense.evasion = low));
  binder.bind(actor.stat('moveSpeed'), ({ low }) => (defense.subunitsPerMicrosecond = (low * UNIT) / SECOND));
  binder.bind(actor.stat('threat'), ({ low }) => (defense.threat = low));
  binder.bind(actor.stat('statusResist'), ({ low }) => (defense.statusResist = low));
  defense.armorFactor = knobs.armorFactor;
  defense.maxArmorReduction = share(knobs.maxArmorReduction);
  defense.minHitChance = share(knobs.minHitChance);
  defense.live = binder.finish();
  return defense;
}

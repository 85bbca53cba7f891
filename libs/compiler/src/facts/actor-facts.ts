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
import { followAll, type Recipe } from './recipe';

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

export function vitalsRecipe(actor: ActorSheet): Recipe<VitalFacts> {
  const { ruleset, resources } = actor.definitions;
  const terms = ruleset.resources.map((resource) => {
    const max = steady(actor.stat(resource), resource);
    const start = resources.get(resource)?.start;
    return {
      max,
      start: start === undefined ? max : steady(actor.amount(start), resource),
      regen: steady(actor.stat(`${resource}Regen`), `${resource}Regen`),
    };
  });
  return () => {
    const binder = new Binder();
    const pools = terms.map(({ max, start, regen }) => {
      const pool = new PoolFacts();
      binder.bind(max, ({ low }) => (pool.max = low));
      binder.bind(start, ({ low }) => (pool.start = low));
      binder.bind(regen, ({ low }) => (pool.regenPerMicrosecond = low / SECOND));
      return pool;
    });
    return { pools, live: binder.finish() };
  };
}

/** Every actor has each stat that is read of any. One that has no value for this actor is a fault only if it is read. */
function sharedFigure(actor: ActorSheet, name: string): Recipe<Figure> {
  const term = orRefusal(() => actor.stat(...(name.split('.') as [string, string?])));
  if (!(term instanceof Refusal)) return () => figureOf(term);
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
  return () => figure;
}

export function defenseRecipe(actor: ActorSheet): Recipe<DefenseFacts> {
  const { ruleset, knobs, sharedStats } = actor.definitions;
  const { damageTypes } = ruleset;
  const shared = sharedStats.map((name) => sharedFigure(actor, name));
  const taken = damageTypes.map((type) => actor.stat('damageTaken', type));
  const passes = [...damageTypes, ...VERB_TYPES].map((type, index) =>
    product([operate('-', [ONE, actor.stat('resist', type)]), taken[index] ?? taken[PHYSICAL]!]),
  );
  const armor = actor.stat('armor');
  const evasion = actor.stat('evasion');
  const moveSpeed = actor.stat('moveSpeed');
  const threat = actor.stat('threat');
  const statusResist = actor.stat('statusResist');
  return () => {
    const defense = new DefenseFacts(
      new Float64Array(taken.length),
      new Float64Array(passes.length),
      followAll(shared),
      ROUNDERS[knobs.rounding],
    );
    const binder = new Binder();
    taken.forEach((term, type) => binder.bind(term, ({ low }) => (defense.damageTaken[type] = low)));
    passes.forEach((term, index) => binder.bind(term, ({ low }) => (defense.passes[index] = low)));
    binder.bind(armor, ({ low }) => (defense.armor = low));
    binder.bind(evasion, ({ low }) => (defense.evasion = low));
    binder.bind(moveSpeed, ({ low }) => (defense.subunitsPerMicrosecond = (low * UNIT) / SECOND));
    binder.bind(threat, ({ low }) => (defense.threat = low));
    binder.bind(statusResist, ({ low }) => (defense.statusResist = low));
    defense.armorFactor = knobs.armorFactor;
    defense.maxArmorReduction = share(knobs.maxArmorReduction);
    defense.minHitChance = share(knobs.minHitChance);
    defense.live = binder.finish();
    return defense;
  };
}

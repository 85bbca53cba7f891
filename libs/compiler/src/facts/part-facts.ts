// A part's facts are joined from three aspects, which different stats feed and which are remembered apart.
import { Shape, type OddsFacts, type PartFacts } from '@quintain/combat';
import { SECOND } from '@quintain/model';
import type { PartSheet } from '../sheets/part-sheet';
import { NEVER } from '../terms/live';
import { figure, type Term } from '../terms/term';
import { figureOf } from './actor-facts';
import type { Power } from './power-facts';
import type { BuiltProc } from './proc-facts';
import { followAll, type Recipe } from './recipe';

/** Where a part reaches, and what it sets off. */
export interface Effects extends Pick<
  PartFacts,
  'shape' | 'tags' | 'melee' | 'push' | 'procs' | 'events' | 'lifetime'
> {
  /** Whether none of its procs needs the hit's roll, and whether none reads the fight. */
  readonly isFixed: boolean;
  readonly isPlain: boolean;
}

function lifetimeOf(part: PartSheet): Term | null {
  const { summon } = part.plan.definition;
  if (summon === undefined) return null;
  const lifetime = part.amount(summon.duration, 'seconds');
  return lifetime.hasFormula ? part.notes.show(figure('lifetime', lifetime)) : lifetime;
}

export function effectsRecipe(part: PartSheet, built: readonly BuiltProc[]): Recipe<Effects> {
  const { plan, draft, tags, definitions } = part;
  const shape = new Shape();
  shape.microsecondsPerSubunit = 0;
  plan.form.shape(shape, plan.definition, draft, definitions.knobs);
  const lifetime = lifetimeOf(part);
  const recipes = built.map(({ recipe }) => recipe);
  return () => {
    const procs = followAll(recipes);
    return {
      shape,
      tags: tags.own,
      melee: tags.own.has('melee'),
      push: plan.definition.push,
      procs,
      events: procs.reduce((bits, { events }) => bits | events, 0),
      lifetime: lifetime && figureOf(lifetime, SECOND),
      isFixed: procs.every(({ readsHit, span }) => !readsHit || span === 0),
      isPlain: procs.every(
        ({ when, gate, live }) => (when === null || when === NEVER) && gate === null && live === null,
      ),
    };
  };
}

export function joinAspects(
  power: Power,
  odds: OddsFacts,
  effects: Effects,
  impact: PartFacts | null,
): PartFacts {
  const { live, components } = power.facts;
  const hasPlainPower =
    live === null && components.every(({ reduction }) => reduction === null || reduction.live === null);
  return {
    shape: effects.shape,
    power: power.facts,
    odds,
    fixed: power.isFixed && effects.isFixed,
    isElaborate:
      !hasPlainPower || !effects.isPlain || odds.live !== null || odds.tables !== null || odds.hits !== 1,
    tags: effects.tags,
    melee: effects.melee,
    push: effects.push,
    procs: effects.procs,
    events: effects.events,
    lifetime: effects.lifetime,
    impact,
  };
}

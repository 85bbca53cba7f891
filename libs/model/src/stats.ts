import { RESIST_TYPES, TYPE_SELECTORS, type ResistType } from './damage-types';
import { WHOLE } from './units';

/** The built-in ones. A pack's own come after them. */
export const RESOURCES = ['life', 'mana', 'stamina'] as const;
export type Resource = string;
export const LIFE = 0;

/** A built-in stat, or a pack's own. */
export type Stat = string;

/** The groups of facts that are rebuilt together. `use` and `parts` exist once for each skill. */
export type DomainKind = 'vitals' | 'defense' | 'use' | 'parts';

export interface StatKind {
  readonly doc: string;
  /** Only the stats of a part take `require` and `exclude`, or belong in a skill-scoped support. */
  readonly owner: 'actor' | 'part';
  /** The facts that read it. Only formulas read a pack's own. */
  readonly domain: DomainKind | 'formulas';
  /** How a base or a `flat` value is written. */
  readonly unit: 'amount' | 'range' | 'percent' | 'time';
  /** Present if `stats` may give the stat. Held in the stat's unit. */
  readonly base?: number;
  readonly types?: readonly ResistType[];
  readonly needsType?: 'always' | 'flat';
}

function ofActor(domain: StatKind['domain'], unit: StatKind['unit'], base: number, doc: string): StatKind {
  return { owner: 'actor', domain, unit, base, doc };
}

function ofPart(domain: DomainKind, unit: StatKind['unit'], doc: string): StatKind {
  return { owner: 'part', domain, unit, doc };
}

/** The size of a resource's pool, and its regeneration. */
export function poolStats(resource: Resource, size: number): Record<Stat, StatKind> {
  return {
    [resource]: ofActor('vitals', 'amount', size, `Maximum ${resource}.`),
    [`${resource}Regen`]: ofActor('vitals', 'amount', 0, `The ${resource} regained each second.`),
  };
}

export function ownStat(unit: 'number' | 'percent'): StatKind {
  return ofActor('formulas', unit === 'percent' ? 'percent' : 'amount', 0, "One of the pack's own stats.");
}

/** The built-in ones. A `Ruleset` has a pack's own too. */
export const STATS: Readonly<Record<Stat, StatKind>> = {
  ...poolStats('life', 1000),
  ...poolStats('mana', 100),
  ...poolStats('stamina', 100),
  armor: ofActor('defense', 'amount', 0, 'Lessens physical hits, small ones most.'),
  evasion: ofActor('defense', 'amount', 0, "Makes attacks miss, against the attacker's accuracy."),
  moveSpeed: ofActor('defense', 'amount', 4, 'Units walked each second.'),
  resist: {
    ...ofActor('defense', 'percent', 0, 'The share of a type of damage that is ignored.'),
    types: RESIST_TYPES,
    needsType: 'always',
  },
  damageTaken: {
    ...ofActor('defense', 'percent', WHOLE, 'Scales damage after armor and resistance.'),
    types: TYPE_SELECTORS,
  },
  threat: ofActor('defense', 'percent', WHOLE, "Scales how much this actor's damage draws monsters."),
  statusResist: ofActor('defense', 'percent', 0, 'Shortens the statuses that enemies apply.'),
  damage: { ...ofPart('parts', 'range', 'Damage dealt.'), types: TYPE_SELECTORS, needsType: 'flat' },
  critChance: ofPart('parts', 'percent', 'The chance that a hit is critical.'),
  critMultiplier: ofPart('parts', 'percent', 'What a critical hit is multiplied by.'),
  accuracy: { ...ofPart('parts', 'amount', "Makes attacks hit, against the target's evasion."), base: 1000 },
  penetration: {
    ...ofPart('parts', 'percent', "Taken from the target's resistance, after its cap."),
    types: TYPE_SELECTORS,
    needsType: 'always',
  },
  leech: ofPart('parts', 'percent', "The share of a hit's damage that heals its user."),
  healingDone: ofPart(
    'parts',
    'amount',
    'What a heal restores. Increased and more also scale healing over time.',
  ),
  duration: ofPart('parts', 'time', 'How long the statuses that the part applies last.'),
  speed: ofPart('use', 'percent', "Divides the skill's time."),
  cooldown: ofPart('use', 'time', 'The time from one start of the skill to the next.'),
  cost: ofPart('use', 'amount', 'Each resource that the skill lists, or only `resource`.'),
};

import { RESIST_TYPES, TYPE_SELECTORS, type ResistType } from './damage-types';
import { WHOLE } from './units';

export const RESOURCES = ['life', 'mana', 'stamina'] as const;
export type Resource = (typeof RESOURCES)[number];

/** The groups of facts that are rebuilt together. The last two exist once for each skill. */
export type DomainKind = 'vitals' | 'defense' | 'use' | 'parts';

export interface StatKind {
  readonly doc: string;
  /** Only the stats of a part take `require` and `exclude`, or belong in a skill-scoped support. */
  readonly owner: 'actor' | 'part';
  readonly domain: DomainKind;
  /** How a base or a `flat` value is written. */
  readonly unit: 'amount' | 'range' | 'percent' | 'time';
  /** Present if `stats` may give the stat. Held in the stat's unit. */
  readonly base?: number;
  readonly types?: readonly ResistType[];
  readonly needsType?: 'always' | 'flat';
}

function ofActor(domain: DomainKind, unit: StatKind['unit'], base: number, doc: string): StatKind {
  return { owner: 'actor', domain, unit, base, doc };
}

function ofPart(domain: DomainKind, unit: StatKind['unit'], doc: string): StatKind {
  return { owner: 'part', domain, unit, doc };
}

const stats = {
  life: ofActor('vitals', 'amount', 1000, 'Maximum life.'),
  mana: ofActor('vitals', 'amount', 100, 'Maximum mana.'),
  stamina: ofActor('vitals', 'amount', 100, 'Maximum stamina.'),
  lifeRegen: ofActor('vitals', 'amount', 0, 'Life regained each second.'),
  manaRegen: ofActor('vitals', 'amount', 0, 'Mana regained each second.'),
  staminaRegen: ofActor('vitals', 'amount', 0, 'Stamina regained each second.'),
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
  duration: ofPart('parts', 'time', 'How long the statuses that the part applies last.'),
  speed: ofPart('use', 'percent', "Divides the skill's time."),
  cooldown: ofPart('use', 'time', 'The time from one start of the skill to the next.'),
  cost: ofPart('use', 'amount', 'Each resource that the skill lists.'),
} satisfies Record<string, StatKind>;

export type Stat = keyof typeof stats;
export const STATS: Readonly<Record<Stat, StatKind>> = stats;
export const STAT_NAMES = Object.keys(stats) as readonly Stat[];

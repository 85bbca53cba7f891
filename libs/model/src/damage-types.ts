/** In the order that conversion follows. */
export const DAMAGE_TYPES = ['physical', 'lightning', 'cold', 'fire', 'chaos'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
export const PHYSICAL = 0;

export const VERB_TYPES = ['piercing', 'slashing', 'bashing'] as const;
export type VerbType = (typeof VERB_TYPES)[number];

export const TYPE_SELECTORS = [...DAMAGE_TYPES, 'elemental'] as const;
export type TypeSelector = (typeof TYPE_SELECTORS)[number];

export const RESIST_TYPES = [...TYPE_SELECTORS, ...VERB_TYPES] as const;
export type ResistType = (typeof RESIST_TYPES)[number];

const TYPE_BITS: Readonly<Record<ResistType, number>> = {
  physical: 0b00001,
  lightning: 0b00010,
  cold: 0b00100,
  fire: 0b01000,
  chaos: 0b10000,
  elemental: 0b01110,
  piercing: 1 << 5,
  slashing: 1 << 6,
  bashing: 1 << 7,
};
export const ALL_TYPES = 0b11111;

/** A bit for each type that the name covers: the damage types in order, then the verb types. */
export function typeMask(type: ResistType | undefined): number {
  return type === undefined ? ALL_TYPES : TYPE_BITS[type];
}

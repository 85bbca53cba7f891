/** The built-in ones, in the order that conversion follows. A pack's own come after them. */
export const DAMAGE_TYPES = ['physical', 'lightning', 'cold', 'fire', 'chaos'] as const;
/** A built-in type, or a pack's own. */
export type DamageType = string;
export const PHYSICAL = 0;

export const VERB_TYPES = ['piercing', 'slashing', 'bashing'] as const;
export type VerbType = (typeof VERB_TYPES)[number];

/** A damage type, or `elemental`. */
export type TypeSelector = string;
export const TYPE_SELECTORS: readonly TypeSelector[] = [...DAMAGE_TYPES, 'elemental'];

/** A selector, or a verb type. */
export type ResistType = string;
export const RESIST_TYPES: readonly ResistType[] = [...TYPE_SELECTORS, ...VERB_TYPES];

/** In a mask of types, each damage type has the bit of its index, and the verb types' bits start here. */
export const FIRST_VERB_BIT = 24;
export const ALL_TYPES = 2 ** FIRST_VERB_BIT - 1;
export const ELEMENTAL_TYPES = 0b01110;

import type { Delivery, Shape } from '@quintain/combat';
import type { Knobs, Part } from '@quintain/model';
import type { PartDraft } from './drafts';
import type { Member } from './member';

/** A way of delivering a part. */
export interface Form<Fields = unknown, OwnKnobs = unknown> extends Member<Part & Fields> {
  readonly tags: readonly string[];
  /** If given, its `applies` go by default to this recipient on `use`, and not to the target on `hit`. */
  readonly appliesTo?: 'self' | 'target';
  /** Whether it hits only if it has damage, or never. Otherwise it always does. */
  readonly hits?: 'withDamage' | 'never';
  readonly delivery: Delivery;
  /** Fills in where the part reaches. */
  shape(shape: Shape, part: Part & Fields, draft: PartDraft, knobs: Knobs & OwnKnobs): void;
}

export function usesWeapon(part: Part): boolean {
  return part.weaponDamage !== 0;
}

export function dealsDamage(part: Part): boolean {
  return usesWeapon(part) || Object.keys(part.damage ?? {}).length > 0;
}

import { DAMAGE_TYPES, of, required, type Behavior, type Knobs } from '@quintain/model';
import type { Conversion, PartDraft, PartView, ProjectileCount } from './drafts';
import type { Member } from './member';
import type { Deed } from './reaction';

export interface BehaviorKind<Fields = unknown, OwnKnobs = unknown> extends Member<Behavior & Fields> {
  /** Why it does nothing to a part whose tags it matches, if so. */
  whyIdle(part: PartView, behavior: Behavior & Fields, knobs: Knobs & OwnKnobs): string | undefined;
  /** For one that changes the part. */
  fold?(draft: PartDraft, behavior: Behavior & Fields): void;
  /** For a reaction. */
  deed?(behavior: Behavior & Fields, knobs: Knobs & OwnKnobs): Deed;
}

export function unlessForm(part: PartView, ...forms: readonly string[]): string | undefined {
  const { form } = part.definition;
  return forms.includes(form) ? undefined : `it is for a ${forms.join(' or a ')}, and this is a ${form}`;
}

export function projectileCount(name: ProjectileCount, doc: string): BehaviorKind<{ value: number }> {
  return {
    name,
    doc,
    fields: { value: required(of.count({}), 'How many to add.') },
    whyIdle: (part) => unlessForm(part, 'projectile'),
    fold(draft, { value }) {
      draft.addedCounts[name] += value;
    },
  };
}

export function conversion(
  name: string,
  doc: string,
  list: 'conversions' | 'gains',
): BehaviorKind<Conversion> {
  return {
    name,
    doc,
    fields: {
      from: required(of.choice(DAMAGE_TYPES, 'damageTypes'), 'The type that it reads.'),
      to: required(of.choice(DAMAGE_TYPES, 'damageTypes'), 'The type that it makes: a later one.'),
      value: required(of.percent({ min: 0 }), 'The share.'),
    },
    check({ from, to }, { damageTypes }) {
      if (damageTypes.indexOf(to) > damageTypes.indexOf(from)) return undefined;
      return {
        field: 'to',
        message: `\`to\` must come after ${from} in the order ${damageTypes.join(', ')}`,
      };
    },
    whyIdle: (part, { from }) => (part.hasDamageOf(from) ? undefined : `there is no ${from} damage`),
    fold(draft, behavior) {
      draft[list].push(behavior);
    },
  };
}

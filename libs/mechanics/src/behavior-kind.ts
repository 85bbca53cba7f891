import { DAMAGE_TYPES, of, required, typeMask, type Behavior, type Knobs } from '@quintain/model';
import type { Conversion, PartDraft, PartView, ProjectileCount } from './drafts';
import type { Member } from './member';

export interface BehaviorKind<Fields = unknown, OwnKnobs = unknown> extends Member<Behavior & Fields> {
  /** Why it does nothing to a part whose tags it matches, if so. */
  whyIdle(part: PartView, behavior: Behavior & Fields): string | undefined;
  /** `row` tells two copies of one behavior apart, as from a ring on each hand. */
  fold(draft: PartDraft, behavior: Behavior & Fields, knobs: Knobs & OwnKnobs, row: object): void;
}

export function unlessForm(part: PartView, ...forms: readonly string[]): string | undefined {
  const { form } = part.definition;
  return forms.includes(form) ? undefined : `it is for a ${forms.join(' or a ')}, and this is a ${form}`;
}

export function unlessOccurs(part: PartView, on: string): string | undefined {
  if (on === 'use') return part.isImpact ? 'an impact is not a use' : undefined;
  return part.hits ? undefined : 'this part never hits';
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
      from: required(of.choice(DAMAGE_TYPES), 'The type that it reads.'),
      to: required(of.choice(DAMAGE_TYPES), 'The type that it makes: a later one.'),
      value: required(of.percent({ min: 0 }), 'The share.'),
    },
    check({ from, to }) {
      if (DAMAGE_TYPES.indexOf(to) > DAMAGE_TYPES.indexOf(from)) return undefined;
      return {
        field: 'to',
        message: `\`to\` must come after ${from} in the order ${DAMAGE_TYPES.join(', ')}`,
      };
    },
    whyIdle: (part, { from }) =>
      (part.damageTypes & typeMask(from)) === 0 ? `there is no ${from} damage` : undefined,
    fold(draft, behavior) {
      draft[list].push(behavior);
    },
  };
}

import { defaulted, of, share, WHOLE, type BasisPoints } from '@quintain/model';
import { unlessForm } from '../behavior-kind';
import type { RuleKind } from '../rule-kind';

export const guardedArc: RuleKind<
  unknown,
  { guardedArcWidth: BasisPoints; guardedArcProtection: BasisPoints }
> = {
  name: 'guardedArc',
  doc: 'Sweeps are narrower, and their user takes less damage while using one.',
  fields: {},
  knobs: {
    guardedArcWidth: defaulted(of.portion(), '50%', 'The share of its arc that a guarded sweep keeps.'),
    guardedArcProtection: defaulted(
      of.portion(),
      '20%',
      'How much less damage is taken during a guarded sweep.',
    ),
  },
  whyIdle: (part) => unlessForm(part, 'sweep'),
  adjustPart(draft, knobs) {
    draft.arcShare = share(knobs.guardedArcWidth);
  },
  adjustUse(use, firstPart, knobs) {
    if (firstPart.form === 'sweep') use.damageTakenWhileUsing = share(WHOLE - knobs.guardedArcProtection);
  },
};

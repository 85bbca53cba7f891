import { of, required } from '@quintain/model';
import { unlessForm, type BehaviorKind } from '../behavior-kind';
import { SWEEP_PROFILES, type SweepProfile } from '../drafts';

export const sweepProfile: BehaviorKind<{ value: SweepProfile }> = {
  name: 'sweepProfile',
  doc: "Replaces a sweep's profile. Of several, the widest wins.",
  fields: { value: required(of.choice(SWEEP_PROFILES), 'The new profile.') },
  whyIdle: (part) => unlessForm(part, 'sweep'),
  fold(draft, { value }) {
    if (draft.profile === null || SWEEP_PROFILES.indexOf(value) > SWEEP_PROFILES.indexOf(draft.profile)) {
      draft.profile = value;
    }
  },
};

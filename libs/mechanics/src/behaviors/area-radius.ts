import { of, required, type Subunits } from '@quintain/model';
import { unlessForm, type BehaviorKind } from '../behavior-kind';

export const areaRadius: BehaviorKind<{ value: Subunits }> = {
  name: 'areaRadius',
  doc: 'Adds to the radius of a sweep or a burst, which stays at 0 or more.',
  fields: { value: required(of.distance({}), 'The distance to add.') },
  whyIdle: (part) => unlessForm(part, 'sweep', 'burst'),
  fold(draft, { value }) {
    draft.addedRadius += value;
  },
};

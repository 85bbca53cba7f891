import type { Application } from '@quintain/model';
import { APPLICATION_FIELDS } from '../application-fields';
import { unlessOccurs, type BehaviorKind } from '../behavior-kind';

export const payload: BehaviorKind<Application> = {
  name: 'payload',
  doc: 'The part applies one more status.',
  fields: APPLICATION_FIELDS,
  whyIdle: (part, { on = 'hit' }) => unlessOccurs(part, on),
  fold(draft, { status, chance, to = 'target', on = 'hit' }) {
    draft.payloads.push({ status, chance, to, on });
  },
};

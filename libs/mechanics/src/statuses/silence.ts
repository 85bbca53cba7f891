import { defaulted, of } from '@quintain/model';
import { bar, type StatusKind } from '../status-kind';

export const silence: StatusKind = {
  name: 'silence',
  doc: 'Its holder cannot use a skill that has one of these tags, and loses such a use that is under way.',
  fields: { bars: defaulted(of.list(of.tag(), { min: 1 }), ['spell'], 'The tags that it bars.') },
  hooks: ({ bars }) => ({ toggle: (holder, held) => bar(holder, bars as string[], held) }),
};

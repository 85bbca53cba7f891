import { of, required } from '@quintain/model';
import type { RuleKind } from '../rule-kind';

export const rewire: RuleKind<{ from: string; to: string }> = {
  name: 'rewire',
  doc: 'Damage modifiers that require `from` also reach parts tagged `to`. Rewires do not feed each other.',
  fields: {
    from: required(of.tag(), 'The tag that modifiers require.'),
    to: required(of.tag(), 'The tag of the parts that now count as having it.'),
  },
  whyIdle: (part, { to }) => (part.tags.has(to) ? undefined : `it is for parts tagged ${to}`),
  lendTag: (tags, { from, to }) => (tags.has(to) ? from : undefined),
};

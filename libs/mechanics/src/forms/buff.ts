import type { Form } from '../form';

export const buff: Form = {
  name: 'buff',
  doc: 'Hits nothing and needs no target. It only applies statuses.',
  tags: ['buff'],
  appliesToSelf: true,
  hits: 'never',
  fields: {},
  shape() {},
  delivery: { needsTarget: false, deliver() {}, arrive: null },
};

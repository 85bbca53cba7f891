import type { Form } from '../form';

export const buff: Form = {
  name: 'buff',
  doc: 'Hits nothing and needs no target. It only applies statuses.',
  tags: ['buff'],
  appliesTo: 'self',
  hits: 'never',
  fields: {},
  shape() {},
  delivery: { aim: 'none', deliver: null, arrive: null },
};

import fc from 'fast-check';

export const pick = fc.constantFrom;
export const whole = (min, max) => fc.integer({ min, max });
export const percent = (min, max) => whole(min, max).map((value) => `${value}%`);
export const time = (min, max) => whole(min, max).map((tenths) => `${tenths * 100}ms`);
export const some = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
export const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
export const kind = (name, fields = {}, optional = {}) =>
  record({ kind: fc.constant(name), ...fields }, optional);
export const named = (ids, entry) => fc.record(Object.fromEntries(ids.map((id) => [id, entry])));

import { parseRequest, simulationRequestSchema, sweepRequestSchema } from '@quintain/contracts';
import { expect, it } from 'vitest';

function faultOf(schema, input) {
  try {
    return parseRequest(schema, input);
  } catch (error) {
    return error.diagnostics.map(({ code, path }) => `${code} at ${path}`).join();
  }
}

it('fills in defaults, and takes its own output again', () => {
  const request = parseRequest(simulationRequestSchema, { build: 'b', encounter: 'e' });
  expect(request).toEqual({ build: 'b', encounter: 'e', seed: 1, set: {}, provenance: true });
  expect(parseRequest(simulationRequestSchema, request)).toEqual(request);
});

it.each([
  [{ iterations: 0 }, 'invalid-value at iterations'],
  [{ iterations: 10_000_001 }, 'limit-exceeded at iterations'],
  [{ precision: 0.5 }, 'invalid-value at precision'],
  [{ precision: '0%' }, 'invalid-value at precision'],
  [{ precision: '1%', iterations: 5 }, 'invalid-value at precision'],
  [{ seed: 1.5 }, 'invalid-value at seed'],
  [{ build: 7 }, 'invalid-value at build'],
])('refuses a simulation with %j', (fields, fault) => {
  expect(faultOf(simulationRequestSchema, { build: 'b', encounter: 'e', ...fields })).toBe(fault);
});

it.each([
  [{ path: 'a.b', values: [] }, 'invalid-value at axes.0.values'],
  [{ path: 'a.b', from: 1, to: 2 }, 'invalid-value at axes.0.step'],
  [{ supportsOf: 'hit', choose: 0 }, 'invalid-value at axes.0.choose'],
  [{ rows: [{ set: {} }] }, 'invalid-value at axes.0.rows.0.label'],
])('names the faulty field of the axis %j', (axis, fault) => {
  expect(faultOf(sweepRequestSchema, { axes: [axis] })).toBe(fault);
});

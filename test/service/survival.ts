import { expect } from 'vitest';
import { bytesOf } from './client';
import type { Service } from './harness';
import { inProcess } from './in-process';
import { heftSweep, PACK } from './pack';

export const SWEEP = heftSweep(24, { encounters: ['marathon'], iterations: 500 });
let undisturbed;

/** Waits for `SWEEP`, and expects the bytes of a run with no service at all. */
export async function expectUndisturbed(service: Service, location: string) {
  const { result, error } = await service.ended(location);
  const { cells, ...summary } = await (undisturbed ??= inProcess('sweep', SWEEP, { content: PACK }));
  expect(error).toBeNull();
  expect(bytesOf(result)).toBe(bytesOf(summary));
  expect(result.timing.fights).toBe(summary.timing.fights);
  expect(JSON.stringify(await service.all(`${location}/cells`))).toBe(JSON.stringify(cells));
}

/** Runs the sweep with a fault in its midst. */
export async function survives(service: Service, fault: (id: string) => Promise<unknown>) {
  await service.sql('DELETE FROM tallies');
  const location = await service.submit('/v1/sweeps', SWEEP);
  await service.underWay(location);
  expect((await service.get(location)).body.status).toBe('running');
  await fault(location.split('/').at(-1));
  await expectUndisturbed(service, location);
}

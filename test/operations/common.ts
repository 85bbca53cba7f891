import { expect, onTestFinished } from 'vitest';
import { hasServerPrograms } from '../../scripts/private-servers';
import { Service } from '../service/harness';
import { PACK } from '../service/pack';

export const STEADY = { build: 'steady', encounter: 'yard', iterations: 10 };
export const PATIENTLY = { timeout: 60_000, interval: 100 };

/** Runs a command that should succeed, on the service's database, and gives its answer. */
export async function operate(service: Service, ...args: unknown[]) {
  const { status, stdout, stderr } = await service.launch([...args, '--json']).ended;
  expect(status, stdout + stderr).toBe(0);
  return JSON.parse(stdout);
}

export function makeKey(service: Service, scope: string): Promise<{ id: string; key: string }> {
  return operate(service, 'keys', 'create', `a ${scope} key`, '--scope', scope);
}

export function bearer({ key }: { key: string }) {
  return { authorization: `Bearer ${key}` };
}

/** CI must run the tests that start servers of their own. Elsewhere, they run if the programs are installed. */
export function canStart(...programs: string[]) {
  return process.env.CI === 'true' || hasServerPrograms(...programs);
}

/** Has a server, or a service, end with the test. */
export async function forThisTest<Started extends { destroy(): Promise<void> }>(starting: Promise<Started>) {
  const started = await starting;
  onTestFinished(() => started.destroy());
  return started;
}

/** A service on servers that the test has started. `serve` runs it, with Redis if `redisUrl` is given. */
export function serviceOn(databaseUrl: string, redisUrl?: string) {
  const service = Object.assign(new Service(redisUrl ? 'real' : 'postgres'), { databaseUrl, redisUrl });
  onTestFinished(() => service.killAll());
  return service;
}

export async function expectToWork(service: Service) {
  await service.upload(PACK);
  const work = await service.complete('/v1/simulations', STEADY);
  expect(work.result.dps.mean).toBe(50);
  return work;
}

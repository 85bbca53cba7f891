import { expect } from 'vitest';
import type { Service } from '../service/harness';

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

import type { StoredWork, WorkKind } from '@quintain/contracts';
import { path, request } from '../api/client';
import { KINDS } from './kinds';

/** `randomUUID` is missing on a page that is served without TLS. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Asking twice with one `key` starts the work once. */
export async function startWork(
  kind: WorkKind,
  body: Readonly<Record<string, unknown>>,
  key: string,
): Promise<StoredWork> {
  const { suite, ...run } = body;
  const [address, asked] =
    kind === 'suite'
      ? [path`/v1/suites/${suite as string}/runs`, run]
      : [`/v1${KINDS[kind].collection}`, body];
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': key };
  const response = await request(address, { method: 'POST', headers, body: JSON.stringify(asked) });
  return response.json() as Promise<StoredWork>;
}

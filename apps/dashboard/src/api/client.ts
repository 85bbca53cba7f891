import type { Problem } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { apiKey, askForKey } from './key';

/** The service's refusal. `status` is 0 when it could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly diagnostics: readonly Diagnostic[] = [],
    /** A column map to start from. */
    readonly map?: string,
  ) {
    super(message);
  }
}

type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** A template tag that keeps each inserted value inside one segment of an address. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** Adds the parameters that have a value. */
export function withQuery(address: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${address}?${search}` : address;
}

/** Every call to the service goes through here. Throws an `ApiError` unless the answer is a success. */
export async function request(address: string, init: RequestInit = {}): Promise<Response> {
  const key = apiKey();
  const headers = new Headers(init.headers);
  if (key) headers.set('Authorization', `Bearer ${key}`);
  const response = await fetch(address, { ...init, headers }).catch((error: unknown) => {
    throw init.signal?.aborted ? error : new ApiError('The service cannot be reached.', 0);
  });
  if (response.ok) return response;
  // A late answer to an earlier key says nothing of this one.
  if (response.status === 401 && key === apiKey()) askForKey('refused');
  const problem = (await response.json().catch(() => ({}))) as Partial<Problem>;
  const message = problem.detail ?? `The service answered with status ${response.status}.`;
  throw new ApiError(message, response.status, problem.diagnostics, problem.map);
}

export async function get<Answer>(address: string, signal?: AbortSignal): Promise<Answer> {
  return (await request(address, { signal })).json() as Promise<Answer>;
}

export function send(
  method: 'POST' | 'PUT',
  address: string,
  body: unknown,
  signal?: AbortSignal,
): Promise<Response> {
  const headers = { 'Content-Type': 'application/json' };
  return request(address, { method, headers, body: JSON.stringify(body), signal });
}

export async function post<Answer>(
  address: string,
  body: unknown = {},
  signal?: AbortSignal,
): Promise<Answer> {
  return (await send('POST', address, body, signal)).json() as Promise<Answer>;
}

/** Hands a file to the browser's downloads. A plain link could not carry the API key. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

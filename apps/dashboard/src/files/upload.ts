import { request } from '../api/client';

/** A file that was dropped. Dropping it again gives it another `serial`, so that it is read again. */
export interface Dropped {
  readonly file: File;
  readonly serial: number;
}

export type Fields = Readonly<Record<string, string | File | undefined>>;

/** Leaves out the fields that are empty. */
export function sendForm(address: string, fields: Fields, signal?: AbortSignal): Promise<Response> {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) body.set(name, value);
  return request(address, { method: 'POST', body, signal });
}

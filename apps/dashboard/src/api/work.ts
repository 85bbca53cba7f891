import type { Work, WorkStatus } from '@quintain/contracts';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ApiError, request } from './client';

export type Progress = Pick<Work, 'status' | 'progress'>;

export function isUnfinished(status: WorkStatus): boolean {
  return status === 'queued' || status === 'running';
}

/** The data of a response's server-sent events. The browser's own EventSource cannot send an API key. */
export async function* eventsOf<Data>({ body }: Response): AsyncGenerator<Data> {
  const events = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  const reader = events.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    yield JSON.parse(next.value.data) as Data;
  }
}

/** Follows the work at an address, such as `/v1/sweeps/ID`, and returns it once it has ended in any way. */
export async function followWork<Ended extends Work>(
  address: string,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Ended> {
  for await (const work of eventsOf<Ended>(await request(`${address}/events`, { signal }))) {
    if (!isUnfinished(work.status)) return work;
    onProgress?.(work);
  }
  throw new ApiError('The service stopped before this work ended.', 0);
}

import type { SimulationResult, StoredWork } from '@quintain/contracts';

const PATIENCE_MILLISECONDS = 300_000;

/** Speaks to a running service. A request with no body is a GET. */
export class Api {
  constructor(public url = '') {}

  /** Any status is an answer. */
  request(path: string, body?: object, method = 'POST'): Promise<Response> {
    const sent = body && {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    return fetch(this.url + path, { ...sent, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  }

  async json<Answer>(path: string, body?: object, method?: string): Promise<Answer> {
    const response = await this.request(path, body, method);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  async complete<Result = SimulationResult>(
    path: string,
    body: object,
  ): Promise<{ id: string; result: Result }> {
    const { id } = await this.json<StoredWork>(path, body);
    await (await this.request(`${path}/${id}/events`)).text();
    const { status, result, error } = await this.json<StoredWork<Result>>(`${path}/${id}`);
    if (result === null) throw new Error(`${path}/${id} is ${status}: ${error?.message}`);
    return { id, result };
  }
}

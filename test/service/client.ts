import { expect } from 'vitest';

/** Speaks HTTP to a service. An answer's `body` is parsed if it is JSON. */
export class Client {
  url = '';
  /** Sent with every request. */
  headers: Record<string, string> = {};

  /** A body that is not text is sent as JSON. */
  async request(method: string, path: string, body?: unknown, headers = {}) {
    const type = body === undefined ? {} : { 'content-type': 'application/json' };
    const response = await fetch(this.url + path, {
      method,
      headers: { ...type, ...this.headers, ...headers },
      ...(body !== undefined && { body: typeof body === 'string' ? body : JSON.stringify(body) }),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  get(path: string, headers = {}) {
    return this.request('GET', path, undefined, headers);
  }

  post(path: string, body?: unknown, headers = {}) {
    return this.request('POST', path, body, headers);
  }

  /** Stores a pack, given as YAML or as data, and returns its version. */
  async upload(pack: unknown, ref = 'main') {
    const headers = typeof pack === 'string' ? { 'content-type': 'application/yaml' } : {};
    const answer = await this.post(`/v1/content?ref=${ref}`, pack, headers);
    expect(answer.status, answer.text).toBe(201);
    return answer.body.version as string;
  }

  /** Submits work, and returns its address. */
  async submit(path: string, request: unknown) {
    const answer = await this.post(path, request);
    expect(answer.status, answer.text).toBe(202);
    return answer.headers.get('location');
  }

  /** All the events of the work at this address, once it has ended. */
  async events(location: string) {
    const { text } = await this.get(`${location}/events`);
    return [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
  }

  async ended(location: string) {
    return (await this.events(location)).at(-1);
  }

  /** Submits work, and returns it once it is done. */
  async complete(path: string, request: unknown) {
    const work = await this.ended(await this.submit(path, request));
    expect(work, JSON.stringify(work.error)).toMatchObject({ status: 'done' });
    return work;
  }

  /** Waits until the work has some fights stored. */
  async underWay(location: string) {
    const progress = async () => (await this.get(location)).body.progress;
    await expect.poll(progress, { timeout: 60_000, interval: 50 }).toBeGreaterThan(0);
  }

  /** Follows a list's cursors to its end. */
  async all(path: string) {
    const items = [];
    for (let cursor = ''; ;) {
      const answer = await this.get(`${path}${path.includes('?') ? '&' : '?'}${cursor}`);
      expect(answer.status, answer.text).toBe(200);
      items.push(...answer.body.items);
      if (answer.body.next === null) return items;
      cursor = `cursor=${answer.body.next}`;
    }
  }
}

/** A result's text, but for the part that differs between runs. */
export function bytesOf(result) {
  return JSON.stringify({ ...result, timing: undefined });
}

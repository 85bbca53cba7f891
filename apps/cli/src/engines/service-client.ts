import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Problem } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { messageOf } from '../exit';
import { readPack } from '../pack-input';
import { printNotice } from '../terminal/output';
import type { PackName } from './engine-types';

/** The slowest answers are to a large pack, which the service checks whole. */
const ANSWER_MILLISECONDS = 120_000;

/** How long one request may wait, in all, for a service that says it is over a limit. */
const MOST_WAIT_SECONDS = 300;

/** The statuses with which the service blames a request's content. */
const BAD_INPUT = new Set([400, 404, 409, 413, 422]);

/** The HTTP API. Bad input is thrown as a `Refusal`, and any other failure as an `Error`. */
export class ServiceClient {
  private readonly root: string;

  constructor(
    server: URL,
    private readonly key?: string,
  ) {
    this.root = `${server.origin}${server.pathname.replace(/\/$/, '')}`;
    // An invalid header would be echoed in full by the error that `fetch` throws.
    if (key && !/^[!-~]+$/.test(key)) {
      throw Refusal.of('invalid-value', '', 'An API key has no spaces and only ASCII characters.');
    }
  }

  get<Answer>(path: string): Promise<Answer> {
    return this.exchange('GET', path);
  }

  post<Answer>(path: string, body: object = {}): Promise<Answer> {
    return this.exchange('POST', path, JSON.stringify(body));
  }

  /** Uploads the pack if it is on this machine. Otherwise the name is taken as a ref or a version. */
  async contentOf(name: PackName): Promise<string> {
    if (name === undefined || existsSync(name)) {
      const { files } = await readPack(name);
      return (await this.post<{ version: string }>('content', { files })).version;
    }
    try {
      await this.get(`content/${encodeURIComponent(name)}`);
      // Not its version: the service files work under the ref that it was asked of.
      return name;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = `"${name}" is no file or folder here, and no ref or version at ${this.root}.`;
      throw Refusal.of('unknown-reference', '', message);
    }
  }

  /** Yields each event's data until the stream ends or breaks. */
  async *events<Data>(path: string): AsyncGenerator<Data> {
    const { body } = await this.patiently(() => this.send(path, { method: 'GET' }));
    try {
      const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      for await (const { data } of events ?? []) yield JSON.parse(data) as Data;
    } catch {
      // Proxies cut long streams. The caller asks how the work stands, which shows a real failure.
    }
  }

  private async exchange<Answer>(method: string, path: string, body?: string): Promise<Answer> {
    const response = await this.patiently(() =>
      this.send(path, { method, body, signal: AbortSignal.timeout(ANSWER_MILLISECONDS) }),
    );
    return (await response.json().catch(() => {
      throw new Error(`${this.root} did not answer with JSON. Is it a Quintain service?`);
    })) as Answer;
  }

  /** A 429 means that nothing was done, so any request can be sent again. */
  private async patiently(send: () => Promise<Response>): Promise<Response> {
    for (let waited = 0; ;) {
      const response = await send();
      if (response.ok) return response;
      const failure = await this.failureOf(response);
      const seconds = Math.max(1, Number(response.headers.get('retry-after')) || 0);
      if (response.status !== 429 || waited + seconds > MOST_WAIT_SECONDS) throw failure;
      if (waited === 0) printNotice([`${failure.message} Waiting to try again.`]);
      waited += seconds;
      await sleep(seconds * 1000);
    }
  }

  private send(path: string, request: RequestInit): Promise<Response> {
    const headers = {
      ...(request.body && { 'content-type': 'application/json' }),
      ...(this.key && { authorization: `Bearer ${this.key}` }),
    };
    return fetch(`${this.root}/v1/${path}`, {
      ...request,
      headers,
      redirect: 'manual',
    }).catch((error: Error) => {
      throw new Error(`Cannot reach the service at ${this.root}: ${messageOf(error.cause ?? error)}`);
    });
  }

  private async failureOf(response: Response): Promise<Error> {
    const { status, statusText, headers } = response;
    if (!headers.get('content-type')?.startsWith('application/problem+json')) {
      await response.body?.cancel();
      return new Error(`${this.root} answered ${status} ${statusText}. Is it a running Quintain service?`);
    }
    const { detail = statusText, diagnostics = [] } = (await response.json()) as Partial<Problem>;
    if (diagnostics.length > 0) return new Refusal(diagnostics);
    if (BAD_INPUT.has(status))
      return Refusal.of(status === 413 ? 'limit-exceeded' : 'invalid-value', '', detail);
    const hint = status === 401 ? '\nGive an API key with --key or QUINTAIN_API_KEY.' : '';
    return new Error(`${this.root} answered ${status}: ${detail}${hint}`);
  }
}

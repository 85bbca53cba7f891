import { randomUUID } from 'node:crypto';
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

/** How long one request may wait, in all, for a service that is over a limit, or away. */
const MOST_WAIT_SECONDS = 300;

/** The statuses with which the service blames a request's content. */
const BAD_INPUT = new Set([400, 404, 409, 413, 422]);

/** What the service, or a proxy before it, answers during a restart or an outage. */
const AWAY = new Set([502, 503, 504]);

class TemporaryFailure extends Error {
  constructor(
    message: string,
    readonly retrySeconds: number,
  ) {
    super(message);
  }
}

function isProblem({ headers }: Response): boolean {
  return headers.get('content-type')?.startsWith('application/problem+json') ?? false;
}

/** The HTTP API. Bad input is thrown as a `Refusal`, and any other failure as an `Error`. */
export class ServiceClient {
  readonly root: string;
  /** Until it has, silence more likely means a wrong address than a restart, and is reported at once. */
  private hasAnswered = false;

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
    return this.exchange('POST', path, body instanceof FormData ? body : JSON.stringify(body));
  }

  postForText(path: string, body: object): Promise<string> {
    return this.exchangeText('POST', path, JSON.stringify(body));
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

  private exchangeText(method: string, path: string, body?: string | FormData): Promise<string> {
    // A request whose answer was lost is sent again. With this key, its work is not started twice.
    const headers = typeof body === 'string' && {
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    };
    return this.patiently(async () => {
      const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
      const response = await this.send(path, { method, body, signal }, headers || {});
      return response.text().catch((error: Error) => this.lost(error));
    });
  }

  private async exchange<Answer>(method: string, path: string, body?: string | FormData): Promise<Answer> {
    const text = await this.exchangeText(method, path, body);
    try {
      return JSON.parse(text) as Answer;
    } catch {
      throw new Error(`${this.root} did not answer with JSON. Is it a Quintain service?`);
    }
  }

  private async patiently<Value>(attempt: () => Promise<Value>): Promise<Value> {
    let deadline: number | undefined;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof TemporaryFailure)) throw error;
        if (deadline === undefined) printNotice([`${error.message} Waiting to try again.`]);
        deadline ??= Date.now() + MOST_WAIT_SECONDS * 1000;
        if (Date.now() + error.retrySeconds * 1000 > deadline) throw error;
        await sleep(error.retrySeconds * 1000);
      }
    }
  }

  /** Gives only a successful response. */
  private async send(path: string, request: RequestInit, headers = {}): Promise<Response> {
    const response = await fetch(`${this.root}/v1/${path}`, {
      ...request,
      headers: { ...headers, ...(this.key && { authorization: `Bearer ${this.key}` }) },
      redirect: 'manual',
    }).catch((error: Error) => this.lost(error));
    this.hasAnswered ||= response.ok || isProblem(response);
    if (response.ok) return response;
    const failure = await this.failureOf(response);
    const mayPass = response.status === 429 || (this.hasAnswered && AWAY.has(response.status));
    if (!mayPass) throw failure;
    throw new TemporaryFailure(
      failure.message,
      Math.max(1, Number(response.headers.get('retry-after')) || 0),
    );
  }

  private lost(error: Error): never {
    const message = `Cannot reach the service at ${this.root}: ${messageOf(error.cause ?? error)}.`;
    throw this.hasAnswered ? new TemporaryFailure(message, 1) : new Error(message);
  }

  private async failureOf(response: Response): Promise<Error> {
    const { status, statusText } = response;
    if (!isProblem(response)) {
      await response.body?.cancel();
      const hint =
        status === 413
          ? "A proxy refused the request's size. In nginx, set client_max_body_size 33m."
          : 'Is it a running Quintain service?';
      return new Error(`${this.root} answered ${status} ${statusText}. ${hint}`);
    }
    const { detail = statusText, diagnostics = [] } = (await response.json()) as Partial<Problem>;
    if (diagnostics.length > 0) return new Refusal(diagnostics);
    if (BAD_INPUT.has(status))
      return Refusal.of(status === 413 ? 'limit-exceeded' : 'invalid-value', '', detail);
    const hint = status === 401 ? '\nGive an API key with --key or QUINTAIN_API_KEY.' : '';
    return new Error(`${this.root} answered ${status}: ${detail}${hint}`);
  }
}

import type { Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import type { DiskGuard } from './disk-guard';
import { clientMessages, isStartup, serverMessages } from './wire';

const DEFAULT_SEARCH_PATH = 'public';
const NO_ENCRYPTION = 'N';
/** The client's Query, Sync and Flush: after these it waits for a reply. */
const AWAITS_REPLY = new Set(['', 'Q', 'S', 'H']);
const TERMINATE = 'X';
const NOTIFICATION = 'A';
const COMMAND_COMPLETE = 'C';
const READY_FOR_QUERY = 'Z';

interface Outcome {
  /** Outside any transaction. */
  readonly isIdle: boolean;
  /** Only a `SET` can have changed the search path. */
  readonly hasSet: boolean;
}

/**
 * PGlite is one session. This lends it to many clients in turn, each keeping it until its transaction ends.
 * Of a session's state, only the search path and notifications are kept apart for each client.
 */
export class SharedSession {
  private readonly turns = new Mutex();
  private readonly listeners = new Set<Socket>();
  private searchPath = DEFAULT_SEARCH_PATH;

  constructor(
    private readonly database: PGlite,
    private readonly guard?: DiskGuard,
  ) {}

  /** Runs between two clients' transactions. */
  exclusively<T>(task: (database: PGlite) => Promise<T>): Promise<T> {
    return this.turns.runExclusive(() => task(this.database));
  }

  /** Answers one client until it leaves. */
  async serve(socket: Socket): Promise<void> {
    let searchPath = DEFAULT_SEARCH_PATH;
    let request: Buffer[] = [];
    let endTurn: (() => void) | undefined;
    try {
      for await (const message of clientMessages(socket)) {
        if (message.type === TERMINATE) break;
        if (message.type === '' && !isStartup(message)) {
          socket.write(NO_ENCRYPTION);
          continue;
        }
        request.push(message.bytes);
        if (!AWAITS_REPLY.has(message.type)) continue;

        const isNewTurn = !endTurn;
        if (!endTurn) {
          endTurn = await this.turns.acquire();
          await this.useSearchPath(searchPath);
        }
        const bytes = Buffer.concat(request);
        request = [];
        await this.guard?.beforeRequest(bytes.length, isNewTurn);
        const { isIdle, hasSet } = await this.exchange(socket, bytes);
        if (isIdle) {
          if (hasSet) searchPath = await this.readSearchPath();
          endTurn();
          endTurn = undefined;
        }
      }
    } finally {
      this.listeners.delete(socket);
      socket.destroy();
      if (endTurn) await this.database.query('ROLLBACK').finally(endTurn);
    }
  }

  private async useSearchPath(searchPath: string): Promise<void> {
    if (searchPath === this.searchPath) return;
    await this.database.query(`SELECT set_config('search_path', $1, false)`, [searchPath]);
    this.searchPath = searchPath;
  }

  private async readSearchPath(): Promise<string> {
    const { rows } = await this.database.query<{ search_path: string }>('SHOW search_path');
    return (this.searchPath = rows[0]!.search_path);
  }

  private async exchange(socket: Socket, request: Buffer): Promise<Outcome> {
    const chunks: Buffer[] = [];
    await this.database.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (chunk) => chunks.push(Buffer.from(chunk)),
    });
    const reply = Buffer.concat(chunks);
    socket.write(reply);

    let isIdle = false;
    let hasSet = false;
    for (const { type, bytes, body } of serverMessages(reply)) {
      if (type === READY_FOR_QUERY) isIdle = body.toString() === 'I';
      if (type === COMMAND_COMPLETE && body.toString() === 'LISTEN\0') this.listeners.add(socket);
      if (type === COMMAND_COMPLETE && body.toString() === 'SET\0') hasSet = true;
      if (type !== NOTIFICATION) continue;
      for (const listener of this.listeners) if (listener !== socket) listener.write(bytes);
    }
    return { isIdle, hasSet };
  }
}

import type { Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import { clientMessages, isStartup, serverMessages, type Message } from './wire';

const DEFAULT_SEARCH_PATH = 'public';
const NO_ENCRYPTION = 'N';
/** The client's Query, Sync and Flush: after these it waits for a reply. */
const AWAITS_REPLY = new Set(['', 'Q', 'S', 'H']);
const TERMINATE = 'X';
const NOTIFICATION = 'A';
const COMMAND_COMPLETE = 'C';
const READY_FOR_QUERY = 'Z';

function searchPathOf(startup: Message): string {
  return /search_path=([^\s\0]+)/.exec(startup.body.toString())?.[1] ?? DEFAULT_SEARCH_PATH;
}

/**
 * PGlite is one session. This lends it to many clients in turn, each keeping it until its transaction ends.
 * Of a session's state, only the search path and notifications are kept apart for each client.
 */
export class SharedSession {
  private readonly turns = new Mutex();
  private readonly listeners = new Set<Socket>();
  private searchPath = DEFAULT_SEARCH_PATH;

  constructor(private readonly database: PGlite) {}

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
        if (isStartup(message)) searchPath = searchPathOf(message);
        else if (message.type === '') {
          socket.write(NO_ENCRYPTION);
          continue;
        }
        request.push(message.bytes);
        if (!AWAITS_REPLY.has(message.type)) continue;

        if (!endTurn) {
          endTurn = await this.turns.acquire();
          await this.useSearchPath(searchPath);
        }
        const isIdle = await this.exchange(socket, Buffer.concat(request));
        request = [];
        if (isIdle) {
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

  /** Says whether the session is outside any transaction afterward. */
  private async exchange(socket: Socket, request: Buffer): Promise<boolean> {
    const chunks: Buffer[] = [];
    await this.database.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (chunk) => chunks.push(Buffer.from(chunk)),
    });
    const reply = Buffer.concat(chunks);
    socket.write(reply);

    let isIdle = false;
    for (const { type, bytes, body } of serverMessages(reply)) {
      if (type === READY_FOR_QUERY) isIdle = body.toString() === 'I';
      if (type === COMMAND_COMPLETE && body.toString() === 'LISTEN\0') this.listeners.add(socket);
      if (type !== NOTIFICATION) continue;
      for (const listener of this.listeners) if (listener !== socket) listener.write(bytes);
    }
    return isIdle;
  }
}

import { Socket } from 'node:net';
import pg from 'pg';
import { withStandardTls } from './address';

const TICK_MILLISECONDS = 1_000;
/** Ticks are counted, not timed, so that a pause of this process is not blamed on Postgres. */
const TICKS_OF_PATIENCE = 6;
/** During a silence, a new connection gets this long. Failing at once would set the queue's workers spinning. */
const TRY_MILLISECONDS = 500;

function cut(socket: Socket): void {
  const message = 'Connection terminated, as Postgres has stopped answering';
  socket.destroy(Object.assign(new Error(message), { code: 'ECONNRESET' }));
}

/**
 * A server that is frozen, or cut off by the network, fails no query: it just never answers. No time limit on a
 * query can tell that from honest work. So this keeps asking a trivial question on a connection of its own, and
 * while that goes unanswered, it cuts all the others.
 */
export class Watchdog {
  private readonly sockets = new Set<Socket>();
  private readonly probe: pg.Pool;
  private readonly timer = setInterval(() => this.tick(), TICK_MILLISECONDS).unref();
  /** Since the question was asked, if it is still open. */
  private ticksWaited?: number;
  private isSilent = false;

  constructor(url: string) {
    const config = { connectionString: withStandardTls(url), max: 1, idleTimeoutMillis: 0 };
    this.probe = new pg.Pool({ ...config, stream: () => this.watchedSocket() }).on('error', () => {});
  }

  readonly openSocket = (): Socket => {
    const socket = this.watchedSocket();
    if (this.isSilent) setTimeout(() => this.isSilent && cut(socket), TRY_MILLISECONDS).unref();
    return socket;
  };

  async stop(): Promise<void> {
    await this.probe.end();
    clearInterval(this.timer);
  }

  private watchedSocket(): Socket {
    const socket = new Socket();
    this.sockets.add(socket);
    return socket.once('close', () => this.sockets.delete(socket));
  }

  private tick(): void {
    if (this.ticksWaited === undefined) void this.ask();
    else if (++this.ticksWaited === TICKS_OF_PATIENCE) this.sockets.forEach(cut);
  }

  /** A refusal is an answer too: other connections will get theirs as promptly. */
  private async ask(): Promise<void> {
    this.ticksWaited = 0;
    await this.probe.query('SELECT').catch(() => {});
    this.isSilent = this.ticksWaited >= TICKS_OF_PATIENCE;
    this.ticksWaited = undefined;
  }
}

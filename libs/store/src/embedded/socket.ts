// Clients reach the embedded database through a socket that only its user can open. The socket is in the data
// folder if it can be, so that whoever has the folder can join, from any container or temporary folder.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdir, rm, rmdir } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { folderIdOf, latestClaim } from './claims';

/** The name that Postgres's clients look for in a socket's folder. */
export const SOCKET_NAME = '/.s.PGSQL.5432';
/** The limit on macOS. Node 20 cuts a longer path short, and says nothing. */
const LONGEST_PATH_BYTES = 103;
const CHECK_MILLISECONDS = 1_000;
const IS_WINDOWS = process.platform === 'win32';

export interface Listener {
  readonly path: string;
  close(): Promise<void>;
}

function socketIn(folder: string): string | undefined {
  const path = join(folder, '.socket') + SOCKET_NAME;
  return IS_WINDOWS || Buffer.byteLength(path) > LONGEST_PATH_BYTES ? undefined : path;
}

/** `closed` proves that its listener has ended. One that is `missing` may be alive, out of our sight. */
export async function stateOf(socketPath: string): Promise<'open' | 'closed' | 'missing'> {
  const probe = connect(socketPath);
  try {
    await once(probe, 'connect');
    return 'open';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ECONNREFUSED' ? 'closed' : 'missing';
  } finally {
    probe.destroy();
  }
}

/** The socket of the process that runs this very folder, if one does and can be reached from here. */
export async function runningSocket(folder: string): Promise<string | undefined> {
  if (!existsSync(folder)) return undefined;
  const { holder } = await latestClaim(folder);
  const claimed = holder?.folderId === (await folderIdOf(folder)) ? holder.socket : undefined;
  for (const path of [socketIn(folder), claimed]) {
    if (path && (await stateOf(path)) === 'open') return path;
  }
  return undefined;
}

async function bind(server: Server, path: string): Promise<void> {
  if (!IS_WINDOWS) {
    await mkdir(dirname(path), 0o700).catch(() => chmod(dirname(path), 0o700));
    await rm(path, { force: true });
  }
  await once(server.listen(path), 'listening');
}

async function listenAt(path: string, serve: (client: Socket) => void): Promise<Listener> {
  const server = createServer(serve);
  await bind(server, path);
  // Cleaners of temporary folders remove sockets. Clients that are connected stay so.
  const repair = setInterval(() => {
    if (!IS_WINDOWS && !existsSync(path)) bind(server.close(), path).catch(() => {});
  }, CHECK_MILLISECONDS);
  return {
    path,
    async close() {
      clearInterval(repair);
      server.close();
      if (!IS_WINDOWS) await rmdir(dirname(path)).catch(() => {});
    },
  };
}

/** The caller must hold the folder's lock. */
export async function listen(folder: string, serve: (client: Socket) => void): Promise<Listener> {
  const inside = socketIn(folder);
  // Not every file system can hold a socket.
  const listener = inside && (await listenAt(inside, serve).catch(() => undefined));
  if (listener) return listener;
  const name = `quintain-${randomUUID().slice(0, 13)}`;
  return listenAt((IS_WINDOWS ? `//./pipe/${name}` : join(tmpdir(), name)) + SOCKET_NAME, serve);
}

// A Postgres and a Redis on loopback that belong to one test or benchmark, which may crash and restart them.
import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Debian keeps Postgres's programs off the path. The messages must be in English, as we wait for one. */
export const SERVER_ENVIRONMENT = {
  PATH: [
    ...globSync('/usr/lib/postgresql/*/bin', {
      onlyDirectories: true,
      absolute: true,
      expandDirectories: false,
    }),
    process.env.PATH,
  ].join(delimiter),
  LC_ALL: 'C',
};

export function hasServerPrograms(): boolean {
  try {
    for (const program of ['initdb', 'redis-server'])
      execFileSync(program, ['--version'], { env: SERVER_ENVIRONMENT });
    return true;
  } catch {
    return false;
  }
}

interface Account {
  readonly uid?: number;
  readonly gid?: number;
}

/** Postgres refuses to run as root. */
function postgresAccount(): Account {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']).toString());
  return { uid: id('-u'), gid: id('-g') };
}

export class PrivateServer {
  private child?: ChildProcess;

  constructor(
    readonly url: string,
    private readonly command: readonly [string, ...string[]],
    private readonly options: Account & { cwd: string },
    private readonly crashSignal: NodeJS.Signals,
  ) {}

  async start(): Promise<this> {
    const [program, ...args] = this.command;
    const child = (this.child = spawn(program, args, { ...this.options, env: SERVER_ENVIRONMENT }));
    let output = '';
    await new Promise<void>((ready, fail) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text: Buffer) => {
          output = output.slice(-2_000) + text.toString();
          if (/ready to accept connections/i.test(output)) ready();
        });
      }
      child.on('error', fail).on('exit', () => fail(new Error(`${program} did not start: ${output}`)));
    });
    return this;
  }

  /** With no chance to save anything. */
  async crash(): Promise<void> {
    if (this.child?.kill(this.crashSignal)) await once(this.child, 'close');
  }

  async destroy(): Promise<void> {
    await this.crash();
    rmSync(this.options.cwd, { recursive: true, force: true });
  }
}

/** `settings` are added to Postgres's defaults, as in `fsync=off`. */
export async function startPostgres(...settings: string[]): Promise<PrivateServer> {
  const options = { cwd: mkdtempSync(join(tmpdir(), 'quintain-postgres-')), ...postgresAccount() };
  chownSync(options.cwd, options.uid ?? -1, options.gid ?? -1);
  const initdb = ['-D', '.', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)('initdb', initdb, { ...options, env: SERVER_ENVIRONMENT });
  const port = await freePort();
  const flags = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
  const command = ['postgres', '-D', '.', ...flags.flatMap((flag) => ['-c', flag])] as const;
  // SIGQUIT takes the backends down too, and leaves crash recovery to the next start.
  return new PrivateServer(
    `postgresql://postgres@127.0.0.1:${port}/postgres`,
    command,
    options,
    'SIGQUIT',
  ).start();
}

/** It saves nothing, so it always restarts empty. */
export async function startRedis(): Promise<PrivateServer> {
  const cwd = mkdtempSync(join(tmpdir(), 'quintain-redis-'));
  const port = await freePort();
  const command = ['redis-server', '--bind', '127.0.0.1', '--port', String(port), '--save', ''] as const;
  return new PrivateServer(`redis://127.0.0.1:${port}`, command, { cwd }, 'SIGKILL').start();
}

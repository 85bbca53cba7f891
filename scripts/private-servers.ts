// Servers on loopback that belong to one test or benchmark, which may crash and restart them.
import { execFile, execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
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

/** Debian keeps servers' programs off the path. The messages must be in English, as we wait for one. */
export const SERVER_ENVIRONMENT = {
  PATH: [
    ...globSync('/usr/lib/postgresql/*/bin', {
      onlyDirectories: true,
      absolute: true,
      expandDirectories: false,
    }),
    process.env.PATH,
    '/usr/sbin',
  ].join(delimiter),
  LC_ALL: 'C',
};

export function hasServerPrograms(...more: string[]): boolean {
  const folders = SERVER_ENVIRONMENT.PATH.split(delimiter);
  return ['initdb', 'redis-server', ...more].every((program) =>
    folders.some((folder) => existsSync(join(folder, program))),
  );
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

const READY = /ready to accept connections|process up|start worker processes/i;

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
          if (READY.test(output)) ready();
        });
      }
      child.on('error', fail).on('exit', () => fail(new Error(`${program} did not start: ${output}`)));
    });
    return this;
  }

  /** Stops or resumes the server and its children. It keeps its connections open, and says nothing on them. */
  signalAll(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.child!.kill(signal);
    const children = execFileSync('ps', ['-o', 'pid=', '--ppid', String(this.child!.pid)]).toString();
    spawnSync('kill', ['-s', signal, ...children.trim().split(/\s+/)]);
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

/** A new folder, which belongs to the account that the server will run as. */
function serverHome(): Account & { cwd: string } {
  const options = { cwd: mkdtempSync(join(tmpdir(), 'quintain-server-')), ...postgresAccount() };
  chownSync(options.cwd, options.uid ?? -1, options.gid ?? -1);
  return options;
}

/** Signs itself, for the name `localhost`. The caller removes the folder. */
export function makeCertificate(): { folder: string; certificate: string; key: string } {
  const { cwd: folder, ...account } = serverHome();
  const [certificate, key] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'.split(
    ' ',
  );
  execFileSync('openssl', [...request, '-out', certificate, '-keyout', key], {
    ...account,
    cwd: folder,
    stdio: 'ignore',
  });
  return { folder, certificate, key };
}

/** `settings` are added to Postgres's defaults, as in `fsync=off`. */
export async function startPostgres(...settings: string[]): Promise<PrivateServer> {
  const options = serverHome();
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
export async function startRedis(...flags: string[]): Promise<PrivateServer> {
  const cwd = mkdtempSync(join(tmpdir(), 'quintain-redis-'));
  const port = await freePort();
  const command = [
    'redis-server',
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--save',
    '',
    ...flags,
  ] as const;
  return new PrivateServer(`redis://127.0.0.1:${port}`, command, { cwd }, 'SIGKILL').start();
}

/** Its address names the same database as `target`. All else is as PgBouncer ships. */
export async function startPgBouncer(
  target: string,
  mode: 'session' | 'transaction',
): Promise<PrivateServer> {
  const options = serverHome();
  const url = new URL(target);
  const port = await freePort();
  const settings = `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
`;
  writeFileSync(join(options.cwd, 'pgbouncer.ini'), settings);
  url.port = String(port);
  return new PrivateServer(url.href, ['pgbouncer', 'pgbouncer.ini'], options, 'SIGKILL').start();
}

/** `location` is the body of its one `location /` block. */
export async function startNginx(location: string): Promise<PrivateServer> {
  const options = serverHome();
  const port = await freePort();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const settings = `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${paths.join(' ')} server { listen 127.0.0.1:${port}; location / { ${location} } } }`;
  writeFileSync(join(options.cwd, 'nginx.conf'), settings);
  const command = ['nginx', '-e', 'stderr', '-p', options.cwd, '-c', 'nginx.conf'] as const;
  return new PrivateServer(`http://127.0.0.1:${port}`, command, options, 'SIGTERM').start();
}

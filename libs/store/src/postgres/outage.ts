/** How Prisma's adapter, Postgres, the pool and the network each say that the server is away, starting or stopping. */
const AWAY_KINDS = new Set([
  'DatabaseNotReachable',
  'ConnectionClosed',
  'SocketTimeout',
  'TooManyConnections',
]);
const AWAY_CODE =
  /^(08...|57P0[123]|E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|AI_AGAIN))$/;
const AWAY_MESSAGE =
  /Connection terminated|is not queryable|when trying to connect|Unable to start a transaction|connect ENOENT/;

export const DISK_FULL = '53100';
const READ_ONLY = '25006';

export const UNREACHABLE = 'The database cannot be reached.';
export const UNWRITABLE = 'The database takes no writes: its disk is full, or it is read-only.';

interface DriverFailure {
  readonly code?: string;
  readonly meta?: { driverAdapterError?: DriverFailure };
  readonly cause?: { kind?: string; originalCode?: string };
}

/** Says what is wrong, if an error means that Postgres cannot serve for now, and not that the query was at fault. */
export function outageOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const failure = error as DriverFailure;
  const { cause } = failure.meta?.driverAdapterError ?? failure;
  const code = cause?.originalCode ?? failure.code ?? '';
  if (code === DISK_FULL || code === READ_ONLY) return UNWRITABLE;
  const isAway =
    AWAY_KINDS.has(cause?.kind ?? '') || AWAY_CODE.test(code) || AWAY_MESSAGE.test(error.message);
  return isAway ? UNREACHABLE : undefined;
}

export function isOutage(error: unknown): boolean {
  return outageOf(error) !== undefined;
}

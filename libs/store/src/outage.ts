/** How Prisma's adapter, Postgres and the network each say that the server is away, starting or stopping. */
const OUTAGE_KINDS = new Set([
  'DatabaseNotReachable',
  'ConnectionClosed',
  'SocketTimeout',
  'TooManyConnections',
]);
const OUTAGE_CODE = /^(08...|57P0[123]|ECONNREFUSED|ECONNRESET|EPIPE)$/;

interface DriverFailure {
  readonly code?: string;
  readonly message?: string;
  readonly meta?: { driverAdapterError?: DriverFailure };
  readonly cause?: { kind?: string; originalCode?: string };
}

/** Whether an error means that Postgres cannot be reached for now, and not that the query was at fault. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const failure = error as DriverFailure;
  const { cause } = failure.meta?.driverAdapterError ?? failure;
  return (
    OUTAGE_KINDS.has(cause?.kind ?? '') ||
    OUTAGE_CODE.test(cause?.originalCode ?? failure.code ?? '') ||
    error.message.includes('Connection terminated')
  );
}

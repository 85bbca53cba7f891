import type { Database, Transaction } from './database';
import { UNFINISHED } from './work-rows';

/** How much unfinished work one caller may have. */
export interface Allowance {
  readonly owner: string;
  readonly mostUnfinished: number;
  /** The owner's work that this process is doing without storing it. It counts toward the limit too. */
  readonly unstored: Set<object>;
}

export class TooMuchWork extends Error {
  constructor({ mostUnfinished }: Allowance) {
    super(`Your unfinished work is at its limit of ${mostUnfinished}. Wait for some to end, or cancel some.`);
  }
}

/** Adds work, or throws `TooMuchWork`. One owner's requests take turns, even across processes. */
export function withinAllowance<Added>(
  database: Database,
  allowance: Allowance | undefined,
  add: (transaction: Transaction) => Promise<Added>,
): Promise<Added> {
  if (!allowance) return add(database);
  const { owner, mostUnfinished, unstored } = allowance;
  return database.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${owner}, 0))`;
    const unfinished = await transaction.work.count({ where: { owner, status: { in: UNFINISHED } } });
    if (unfinished + unstored.size >= mostUnfinished) throw new TooMuchWork(allowance);
    return add(transaction);
  });
}

import { hash } from 'node:crypto';
import { storable } from './columns';
import type { Transaction } from './database';

export interface Labeled {
  readonly role: 'build' | 'encounter';
  readonly id: string;
  readonly labels: readonly string[];
}

export async function writeLabels(
  client: Transaction,
  version: string,
  entries: readonly Labeled[],
): Promise<void> {
  if (entries.length === 0) return;
  await client.contentLabels.createMany({
    skipDuplicates: true,
    data: entries.map(({ role, id, labels }) => ({
      version,
      role,
      idHash: hash('md5', storable(id)),
      labels: labels.map(storable),
    })),
  });
}

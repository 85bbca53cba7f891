import { Refusal } from '@quintain/model';
import { Database, KeyStore, migrate, type ApiKey, type Scope } from '@quintain/store';
import { Option, type Command } from 'commander';
import type { OutputOptions } from '../options';
import { withDatabase, type DatabaseOptions } from '../service/database-access';
import { withDataDir } from '../service/run-service';
import { printAnswer, printNotice } from '../terminal/output';
import { left, table } from '../terminal/table';
import type { Line } from '../terminal/text';

const LONGEST_NAME = 100;

function keyTable(keys: readonly ApiKey[]): Line[] {
  const day = (date: Date | null): string => date?.toISOString().slice(0, 10) ?? '';
  return table(keys, [
    left('id', (key) => key.id),
    left('name', (key) => key.name),
    left('scope', (key) => key.scope),
    left('created', (key) => day(key.createdAt)),
    left('revoked', (key) => day(key.revokedAt)),
  ]);
}

export function define(command: Command): void {
  // The command's own options may then follow a subcommand too.
  withDataDir(command).enablePositionalOptions(false).configureHelp({ showGlobalOptions: true });
  const options = (): DatabaseOptions & OutputOptions => command.opts();

  const withKeys = <Value>(
    ifAbsent: 'create' | 'refuse',
    task: (keys: KeyStore) => Promise<Value>,
  ): Promise<Value> =>
    withDatabase(options(), ifAbsent, async (url) => {
      const database = new Database(await migrate(url));
      return task(new KeyStore(database)).finally(() => database.$disconnect());
    });

  command
    .command('create')
    .description('make a key, and print it this once')
    .argument('<name>', 'who or what it is for')
    .addOption(
      new Option('--scope <scope>', 'what it may do').choices(['read', 'write', 'admin']).default('read'),
    )
    .action(async (name: string, { scope }: { scope: Scope }) => {
      if (name.trim() === '' || name.length > LONGEST_NAME) {
        throw Refusal.of('invalid-value', 'name', `A key's name has from 1 to ${LONGEST_NAME} characters.`);
      }
      const made = await withKeys('create', (keys) => keys.create(name, scope));
      printNotice([`Made the ${scope} key ${made.id}. Keep it now: only its hash is stored.`]);
      printAnswer(options(), made, () => [made.key]);
    });

  command
    .command('list', { isDefault: true })
    .description('list the keys')
    .action(async () => {
      const keys = await withKeys('refuse', (store) => store.list());
      printAnswer(options(), { keys }, () => (keys.length > 0 ? keyTable(keys) : ['There are no keys.']));
    });

  command
    .command('revoke')
    .description('stop a key from working, at once')
    .argument('<id>', 'its id in the list')
    .action(async (id: string) => {
      const key = await withKeys('refuse', (keys) => keys.revoke(id));
      if (!key) throw Refusal.of('unknown-reference', 'id', 'No key has this id. See `quintain keys list`.');
      printAnswer(options(), key, () => keyTable([key]));
    });

  command
    .command('prune')
    .description('forget the revoked keys; with no key left, a service on loopback is open again')
    .action(async () => {
      const forgotten = await withKeys('refuse', (keys) => keys.forgetRevoked());
      printAnswer(options(), { forgotten }, () => [`Revoked keys forgotten: ${forgotten}.`]);
    });
}

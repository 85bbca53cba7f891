import { Module, type DynamicModule } from '@nestjs/common';
import { CellStore } from './cell-store';
import { ContentStore } from './content-store';
import { Database } from './database';
import { FleetStore } from './fleet-store';
import { KeyStore } from './key-store';
import type { MigratedDatabase } from './postgres/migrator';
import type { Watchdog } from './postgres/watchdog';
import { RecoveryStore } from './recovery-store';
import { RefStore } from './ref-store';
import { RetentionStore } from './retention-store';
import { SUITE_STORES } from './suites/stores';
import { TallyStore } from './tally-store';
import { WaveStore } from './wave-store';
import { WorkListStore } from './work-list-store';
import { WorkStore } from './work-store';

const STORES = [
  CellStore,
  ContentStore,
  FleetStore,
  KeyStore,
  RecoveryStore,
  RefStore,
  RetentionStore,
  TallyStore,
  WaveStore,
  WorkListStore,
  WorkStore,
  ...SUITE_STORES,
];

@Module({})
export class StoreModule {
  static forRoot(database: MigratedDatabase, watchdog?: Watchdog): DynamicModule {
    return {
      module: StoreModule,
      global: true,
      providers: [{ provide: Database, useFactory: () => new Database(database, watchdog) }, ...STORES],
      exports: [Database, ...STORES],
    };
  }
}

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';

declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: object } }>;
};

interface Bindings {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm(exports: object): void;
}

/** The package's own entry imports its `.wasm` as a module, which Node does only behind a flag. */
async function loadSchemaEngine(): Promise<typeof SchemaEngine> {
  const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const bytes = await readFile(join(folder, 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': bindings });
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const engine = bindings as unknown as Bindings;
  engine.__wbg_set_wasm(instance.exports);
  (instance.exports as { __wbindgen_start(): void }).__wbindgen_start();
  return engine.SchemaEngine;
}

const Engine = await loadSchemaEngine();

/** Prisma's adapter cannot read the one-byte `"char"` columns of Postgres's catalog, which the engine needs. */
class CatalogAdapter extends PrismaPg {
  private readonly charColumns = new Set<string>();

  constructor(pool: pg.Pool) {
    super(pool);
    const { CHAR, TEXT } = pg.types.builtins;
    pool.on('connect', (client) => {
      client.connection.prependListener('rowDescription', ({ fields }: { fields: pg.FieldDef[] }) => {
        for (const field of fields.filter(({ dataTypeID }) => dataTypeID === Number(CHAR))) {
          field.dataTypeID = TEXT;
          this.charColumns.add(field.name);
        }
      });
    });
  }

  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (query) => {
      this.charColumns.clear();
      const result = await queryRaw(query);
      for (const [index, name] of result.columnNames.entries()) {
        if (this.charColumns.has(name)) result.columnTypes[index] = ColumnTypeEnum.Character;
      }
      return result;
    };
    return adapter;
  }
}

/** The SQL that would bring this database to `prisma/schema.prisma`, or nothing if it is there. Only reads. */
export async function schemaDrift(databaseUrl: string): Promise<string> {
  const path = 'prisma/schema.prisma';
  const content = await readFile(path, 'utf8');
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const engine = await Engine.new(
    { datamodels: [[path, content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new CatalogAdapter(pool)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files: [{ path, content }], configDir: 'prisma' },
    to: { tag: 'schemaDatamodel', files: [{ path, content }] },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await pool.end();
  return exitCode === 0 ? '' : (stdout ?? '');
}

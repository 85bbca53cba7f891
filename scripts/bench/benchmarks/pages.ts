import type { Page } from '@quintain/contracts';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { DUEL_REQUEST, Fleet, quantile, secondsTaken } from '../fleet';
import { DUEL, duelSweep } from '../workloads';

/** Results and versions grow a hundredfold too, or their pages would have nothing to prove. */
const CELLS_PER_RESULT = 100;
const READS = 100;
/** Or the first, small size would pay for V8's warming up, and flatter the ratio. */
const UNTIMED_READS = 400;
const PAGE = 50;

/** Copies the first row of a table that matches, once for each number `n`, with some columns changed. */
async function multiply(
  fleet: Fleet,
  table: string,
  where: string,
  changes: string,
  [from, to]: readonly number[],
): Promise<void> {
  await fleet.sql(
    `INSERT INTO ${table} SELECT copy.*
     FROM (SELECT model FROM ${table} model WHERE ${where} LIMIT 1) AS found, generate_series($1::int, $2::int - 1) n,
       jsonb_populate_record(model, jsonb_build_object(${changes})) AS copy
     ON CONFLICT DO NOTHING`,
    from,
    to,
  );
}

async function growCells(fleet: Fleet, range: readonly number[]): Promise<void> {
  // Building the indexes afterward takes a fraction of the time that filling them would.
  const indexes = await fleet.sql<{ indexname: string; indexdef: string }>(
    `SELECT indexname, indexdef FROM pg_indexes WHERE tablename = 'cells' AND indexname <> 'cells_pkey'`,
  );
  for (const { indexname } of indexes) await fleet.sql(`DROP INDEX ${indexname}`);
  await multiply(fleet, 'cells', 'index = 0', `'index', n, 'dps', n::bigint * 7919 % 100003`, range);
  for (const { indexdef } of indexes) await fleet.sql(indexdef);
}

/** Each is a version that `main` moved to, with one finished simulation. */
async function growResults(fleet: Fleet, range: readonly number[]): Promise<void> {
  const [sequence, version, id] = [`'sequence', 1000 + n`, `'v' || n`, `md5(n::text)::uuid`];
  await multiply(fleet, 'content_versions', 'TRUE', `${sequence}, 'version', ${version}`, range);
  await multiply(fleet, 'ref_moves', 'TRUE', `${sequence}, 'version', ${version}`, range);
  await multiply(
    fleet,
    'work',
    `kind = 'simulation'`,
    `${sequence}, 'id', ${id}, 'content_version', ${version}`,
    range,
  );
  await multiply(fleet, 'simulation_results', 'TRUE', `'work_id', ${id}`, range);
}

async function medianSeconds(fleet: Fleet, path: string): Promise<number> {
  const { items } = await fleet.json<Page<unknown>>(path);
  if (items.length !== PAGE) throw new Error(`${path} gave ${items.length} items, not a full page.`);
  const times: number[] = [];
  while (times.length < UNTIMED_READS + READS) times.push(await secondsTaken(() => fleet.json(path)));
  return quantile(times.slice(UNTIMED_READS), 0.5);
}

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const [few, many] = [10_000, 10_000 + scaled(990_000)];
  const [before, after] = await Fleet.with(async (fleet) => {
    await fleet.addWorker(1);
    await fleet.complete('/v1/simulations', { ...DUEL_REQUEST, iterations: 1_000 });
    const sweep = await fleet.complete('/v1/sweeps', duelSweep(DUEL, 10, 100));

    const growAndRead = async (from: number, to: number): Promise<Map<string, number>> => {
      await growCells(fleet, [from, to]);
      await growResults(fleet, [from / CELLS_PER_RESULT, to / CELLS_PER_RESULT].map(Math.floor));
      await fleet.sql('VACUUM ANALYZE');
      await fleet.sql('CHECKPOINT');
      const paths = {
        results: '/v1/simulations?status=done',
        cells: `/v1/sweeps/${sweep.id}/cells?sort=dps&order=desc&cursor=${Math.floor(to / 2)}`,
        history: `/v1/history?ref=main&build=${DUEL.build}&encounter=${DUEL.encounter}`,
      };
      const times = new Map<string, number>();
      for (const [name, path] of Object.entries(paths))
        times.set(name, await medianSeconds(fleet, `${path}&limit=${PAGE}`));
      return times;
    };
    return [await growAndRead(0, few), await growAndRead(few, many)] as const;
  });

  for (const [name, small] of before) {
    const large = after.get(name)!;
    yield {
      what: `time of a page of ${name} at ${count(many)} cells, over ${count(few)}`,
      value: large / small,
      unit: 'times',
      atMost: 2,
      from: `medians of ${seconds(large)} and ${seconds(small)}`,
    };
  }
}

import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import type { LogRow } from '@quintain/contracts';
import { count, type Bench, type Figure } from '../benchmark';
import { catalog, studies } from '../engine';
import { DUEL } from '../workloads';

// They need the engine's version, which `../engine` has now set.
const { calibrationRequestSchema, logRequestSchema } = await import('@quintain/contracts');
const { readLog, writeLog } = await import('@quintain/sheets');
const { packVersion, readLogMap } = catalog;
const { calibrate, fightLog } = studies;

const RUNS = 200;
const FIGHTS = 10;

/** How often logs of ten fights are judged rightly: as they are, and with each skill in turn changed. */
export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const { build, encounter } = DUEL;
  const files = { 'pack.yaml': readFileSync(DUEL.content, 'utf8') };
  const packs = { content: { files, version: packVersion(files) } };
  const request = calibrationRequestSchema.parse({ build, encounter });
  const blamed = async (rows: readonly LogRow[]): Promise<string[]> => {
    const log = await readLog('log', Readable.from([Buffer.from(writeLog(rows, 'csv'))]), readLogMap());
    return calibrate(request, log, packs).checks.flatMap(({ skill, verdict }) =>
      verdict === 'differs' ? skill : [],
    );
  };
  const runs = scaled(RUNS);
  const tally = { falseAlarms: 0, harder: 0, rarer: 0 };
  for (let run = 0; run < runs; run++) {
    const rows = fightLog(
      logRequestSchema.parse({ build, encounter, fights: FIGHTS, seed: 1_000 + run }),
      packs,
    );
    const skills = [...new Set(rows.map(({ skill }) => skill))].sort();
    const skill = skills[run % skills.length]!;
    let seen = 0;
    const harder = rows.map((row) => (row.skill === skill ? { ...row, amount: 1.1 * row.amount } : row));
    const rarer = rows.filter((row) => row.skill !== skill || seen++ % 5 !== 0);
    tally.falseAlarms += Number((await blamed(rows)).length > 0);
    tally.harder += Number((await blamed(harder)).includes(skill));
    tally.rarer += Number((await blamed(rarer)).includes(skill));
  }
  const from = `${count(runs)} logs of ${FIGHTS} duels`;
  const share = (what: string, found: number): Figure => ({ what, value: found / runs, unit: 'share', from });
  yield { ...share('Logs of the same game that differ', tally.falseAlarms), atMost: 0.05 };
  yield { ...share('A skill that hits 10% harder is named', tally.harder), atLeast: 0.95 };
  yield { ...share('A skill with 20% fewer rows is named', tally.rarer), atLeast: 0.95 };
}

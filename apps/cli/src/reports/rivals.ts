import type { Cell, Standing, SweepResult } from '@quintain/contracts';
import { groupBy } from '@quintain/model';
import { bar } from '../terminal/charts';
import { firstOfEach } from '../terminal/diagnostics';
import { counted, margin, percent } from '@quintain/wording';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { footer, title, warningLines } from './common';

/** More would not fit across a terminal. */
const MOST_COLUMNS = 12;
/** A lead's standard error is at most 1 / sqrt(fights), and luck seldom gives four of them in a whole matrix. */
const SURE_ERRORS = 4;

/** The matrix of a sweep whose one axis is of rivals. */
export function rivalsReport(result: SweepResult): Line[] {
  const { cells, standings = [] } = result;
  const byEncounter = groupBy(cells, ({ encounter }) => encounter);
  const rivals = [...new Set(cells.map(({ values }) => values.rival as string))];
  const matrices = [...byEncounter].flatMap(([encounter, own]) =>
    section(`In ${termsOf(encounter, own[0]!)}`, matrix(own, rivals), "the row's won / lost / even, in %"),
  );
  return [
    title(
      `${counted(new Set(cells.map(({ build }) => build)).size, 'build')} against ${counted(rivals.length, 'rival')}`,
      `seed ${result.seed}`,
    ),
    ...(rivals.length > MOST_COLUMNS ? ['', styled('dim', '--csv and --json give the matrix.')] : matrices),
    ...section(
      'Standings',
      standingsTable(standings),
      'against the others; a draw or a time-out scores half',
    ),
    ...sideNote(cells),
    ...warningLines(
      firstOfEach(cells, ({ values }) => `Against ${values.rival as string}`).filter(
        ({ code }) => code !== 'party-died',
      ),
    ),
    ...footer(result),
  ];
}

/** Names the pair whose two sides disagree most, if any do by more than luck could explain. */
function sideNote(cells: readonly Cell[]): Line[] {
  const fought = cells.filter(({ outcomes }) => outcomes);
  const byPair = new Map(
    fought.map((cell) => [JSON.stringify([cell.encounter, cell.build, cell.values.rival]), cell]),
  );
  const lead = ({ outcomes }: Cell): number => outcomes!.won - outcomes!.lost;
  const edges = fought.flatMap((cell) => {
    const back = byPair.get(JSON.stringify([cell.encounter, cell.values.rival, cell.build]));
    const edge = back ? (lead(cell) + lead(back)) / 2 : 0;
    return Math.abs(edge) > SURE_ERRORS / Math.sqrt(cell.iterations) ? { cell, edge } : [];
  });
  const [worst] = edges.sort((a, b) => Math.abs(b.edge) - Math.abs(a.edge));
  if (!worst) return [];
  const { build, values, encounter } = worst.cell;
  const side = worst.edge > 0 ? "the row's" : "the rival's";
  const note = `In ${encounter}, ${side} side has an advantage, most of all in ${build} against ${values.rival as string}.`;
  return ['', styled('yellow', `${note} A pair that is fought from both sides counts half from each.`)];
}

/** A duel that the sweep added is known by what it was made from. */
function termsOf(encounter: string, { set }: Cell): string {
  const added = set[`encounters.${encounter}`] as { extends?: string; duration?: string } | undefined;
  if (added === undefined) return encounter;
  return added.extends ? `a duel on the terms of ${added.extends}` : `a plain duel of ${added.duration}`;
}

/** Never 0 for what happened, or 100 for what did not always. */
function points(share: number): string {
  if (share > 0 && share < 0.005) return '<1';
  return share < 1 && share >= 0.995 ? '>99' : String(Math.round(100 * share));
}

function duel({ outcomes, build, values }: Cell): Line {
  if (!outcomes) return styled('red', 'invalid');
  const { won, lost, drawn, timedOut } = outcomes;
  const text = [won, lost, drawn + timedOut].map((share) => points(share).padStart(3)).join(' /');
  return values.rival === build ? styled('dim', text) : text;
}

function matrix(cells: readonly Cell[], rivals: readonly string[]): Line[] {
  return table(
    [...groupBy(cells, ({ build }) => build)],
    [
      left('', ([build]) => build),
      ...rivals.map((rival, column) =>
        right<[string, Cell[]]>(rival, ([, row]) => [' ', duel(row[column]!)]),
      ),
    ],
  );
}

function standingsTable(standings: readonly Standing[]): Line[] {
  const share = (name: 'won' | 'lost' | 'drawn' | 'timedOut') => (standing: Standing) =>
    standings.some((any) => any[name] > 0) ? percent(standing[name]) : '';
  return table(standings, [
    left('build', ({ build }) => build),
    right('match score', ({ matchScore }) => percent(matchScore)),
    left('', ({ ci95 }) => styled('dim', margin(ci95, percent))),
    left('', ({ matchScore }) => bar(matchScore, 10)),
    right('won', share('won')),
    right('lost', share('lost')),
    right('drawn', share('drawn')),
    right('timed out', share('timedOut')),
  ]);
}

// The sections of a simulation's report for tanks, healers, pools and hit tables.
import type { SimulationResult } from '@quintain/contracts';
import { figure, percent, seconds } from '@quintain/wording';
import { left, right, section, table, type Column } from '../terminal/table';
import type { Line } from '../terminal/text';

/** A lone build's name would only repeat the title. */
export function memberColumn<Row extends { member: string }>({ build }: SimulationResult): Column<Row> {
  return left('member', ({ member }) => (member === build ? '' : member));
}

/** A column of nothing but blanks is left out. */
function unlessZero(value: number): string {
  return value === 0 ? '' : figure(value);
}

function skillOf({ skill, part }: { skill: string; part: string }): string {
  return part === 'hit' ? skill : `${skill}'s ${part}`;
}

export function defenseSections(result: SimulationResult): Line[] {
  const { incoming = [], deaths = [], heals = [] } = result;
  const harm = table(incoming, [
    memberColumn(result),
    left('from', ({ source }) => source),
    left('skill', skillOf),
    right('taken', ({ taken }) => figure(taken)),
    right('absorbed', ({ absorbed }) => unlessZero(absorbed)),
    right('avoided', ({ avoided }) => unlessZero(avoided)),
  ]);
  const killers = table(deaths, [
    memberColumn(result),
    left('killed by', ({ source }) => source),
    left('skill', ({ skill }) => skill),
    right('of fights', ({ share }) => percent(share)),
    right('died first', ({ member, first }) => (member === result.build ? '' : percent(first))),
    right('mean time', ({ meanTime }) => seconds(meanTime)),
  ]);
  const mending = table(heals, [
    memberColumn(result),
    left('skill', ({ skill }) => skill),
    right('healing', ({ healing }) => figure(healing)),
    right('overhealing', ({ overhealing }) => figure(overhealing)),
  ]);
  return [
    ...section('What hurt the party', harm, 'each second'),
    ...section('Deaths', killers),
    ...section('What healed', mending, 'each second'),
  ];
}

export function gainSections(result: SimulationResult): Line[] {
  const { gains = [], rolls = [] } = result;
  // A pool that stays full overflows all fight long, which says nothing.
  const filled = table(
    gains.filter(({ gained, source }) => gained !== 0 || source !== 'regen'),
    [
      memberColumn(result),
      left('resource', ({ resource }) => resource),
      left('from', ({ source }) => source),
      right('gained', ({ gained }) => figure(gained)),
      right('overflow', ({ overflow }) => unlessZero(overflow)),
    ],
  );
  const rolled = table(rolls, [
    memberColumn(result),
    left('skill', skillOf),
    left('table', ({ table: id }) => id),
    left('row', ({ row }) => row),
    right('count', ({ count }) => figure(count)),
  ]);
  return [
    ...section('Gains', filled, 'in a mean fight'),
    ...section('Hit tables', rolled, 'in a mean fight'),
  ];
}

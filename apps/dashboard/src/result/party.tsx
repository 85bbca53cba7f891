// A result's cards for tanks, healers, pools and hit tables.
import type { PartyFigures, SimulationResult } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { combatantName, partName, termName, type NameOf } from '../api/packs';
import { Bar, Legend, type Span } from '../ui/figures';
import { capitalized, figure, percent, words } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Table, type Column } from '../ui/table';

interface Props {
  readonly result: SimulationResult;
  readonly nameOf: NameOf;
}

type Blow = Pick<PartyFigures['incoming'][number], 'side' | 'source' | 'skill'> & { part?: string };
type Layers = readonly (readonly [label: string, color: string])[];

const HARM: Layers = [
  ['reached life', 'var(--down)'],
  ['absorbed', 'var(--up)'],
  ['avoided', 'var(--muted)'],
];
const MENDING: Layers = [
  ['healing', '#009e73'],
  ['overhealing', 'var(--muted)'],
];

/** A column of bars, each of its row's amounts end to end, and all to one scale. */
function stackedBars<Row>(
  rows: readonly Row[],
  layers: Layers,
  amountsOf: (row: Row) => number[],
): Column<Row> {
  const longest = rows.reduce(
    (most, row) =>
      Math.max(
        most,
        amountsOf(row).reduce((sum, amount) => sum + amount),
      ),
    0,
  );
  const spansOf = (row: Row): Span[] => {
    let end = 0;
    return amountsOf(row).flatMap((amount, place) => {
      const [label, color] = layers[place]!;
      return amount > 0
        ? { from: end, to: (end += amount / longest), color, title: `${label}: ${figure(amount)}` }
        : [];
    });
  };
  return ['', (row) => <Bar spans={spansOf(row)} />, 'bars'];
}

/** A lone build's name would only repeat the title. */
function memberColumn<Row extends { member: string }>(
  rows: readonly Row[],
  { result, nameOf }: Props,
): Column<Row> | false {
  return (
    rows.some(({ member }) => member !== result.build) && [
      'Member',
      ({ member }) => combatantName(member, nameOf),
    ]
  );
}

function blowOf({ side, source, skill, part = 'hit' }: Blow, nameOf: NameOf): string {
  const means = part === 'hit' || part === 'impact' ? nameOf('skills', skill) : nameOf('statuses', part);
  return `${combatantName(source, nameOf, side)}'s ${means}${part === 'impact' ? ' (impact)' : ''}`;
}

/** What each member of a party dealt, took and healed, so that a tank and a healer stand beside the rest. */
export function Members({ result, nameOf }: Props): ReactNode {
  const { breakdown, incoming, heals = [], deaths = [] } = result;
  const members = [...new Set([breakdown, incoming ?? [], heals].flat().map(({ member }) => member))];
  if (members.length < 2 || !incoming) return null;
  const column = <Row extends { member: string }>(
    head: string,
    rows: readonly Row[],
    amountOf: (row: Row) => number,
    format = figure,
  ): Column<string> | false =>
    rows.some((row) => amountOf(row) > 0) && [
      head,
      (member) => format(rows.reduce((sum, row) => sum + (row.member === member ? amountOf(row) : 0), 0)),
      'number',
    ];
  return (
    <Card title="Each member" about="Damage and healing are for each second of the fight.">
      <Table
        stacks
        rows={members}
        columns={[
          ['Member', (member) => combatantName(member, nameOf), 'lead'],
          column('DPS', breakdown, ({ dps }) => dps),
          column('Taken', incoming, ({ taken }) => taken),
          column('Absorbed', incoming, ({ absorbed }) => absorbed),
          column('Avoided', incoming, ({ avoided }) => avoided),
          column('Healing', heals, ({ healing }) => healing),
          column('Dies', deaths, ({ share }) => share, percent),
          column('Dies first', deaths, ({ first }) => first, percent),
        ]}
      />
    </Card>
  );
}

export function Incoming(props: Props): ReactNode {
  const { incoming = [] } = props.result;
  if (incoming.length === 0) return null;
  const some = (field: 'absorbed' | 'avoided'): boolean => incoming.some((row) => row[field] > 0);
  return (
    <Card
      title="What hurt the party"
      about="Each second. What was taken includes what was absorbed."
      actions={<Legend entries={HARM} />}
    >
      <Table
        stacks
        rows={incoming}
        wordsOf={(row) => [combatantName(row.member, props.nameOf), blowOf(row, props.nameOf)]}
        columns={[
          ['From', (row) => blowOf(row, props.nameOf), 'lead'],
          memberColumn(incoming, props),
          stackedBars(incoming, HARM, ({ taken, absorbed, avoided }) => [
            taken - absorbed,
            absorbed,
            avoided,
          ]),
          ['Taken', ({ taken }) => figure(taken), 'number'],
          some('absorbed') && ['Absorbed', ({ absorbed }) => figure(absorbed), 'number'],
          some('avoided') && ['Avoided', ({ avoided }) => figure(avoided), 'number'],
        ]}
      />
    </Card>
  );
}

export function Deaths({ replay, ...props }: Props & { replay: string }): ReactNode {
  const { deaths = [] } = props.result;
  if (deaths.length === 0) return null;
  const members = memberColumn(deaths, props);
  return (
    <Card
      title="Who died, and to what"
      actions={
        <Link className="button" to={`${replay}?fight=death`}>
          Replay a death
        </Link>
      }
    >
      <Table
        stacks
        rows={deaths}
        columns={[
          ['Killed by', (row) => blowOf(row, props.nameOf), 'lead'],
          members,
          ['Of fights', ({ share }) => percent(share), 'number'],
          members && ['Died first', ({ first }) => percent(first), 'number'],
          ['Mean time', ({ meanTime }) => metricStyle('duration').format(meanTime), 'number'],
        ]}
      />
    </Card>
  );
}

export function Heals(props: Props): ReactNode {
  const { heals = [] } = props.result;
  if (heals.length === 0) return null;
  return (
    <Card
      title="What healed"
      about="Each second. Overhealing is what its target had no room for."
      actions={<Legend entries={MENDING} />}
    >
      <Table
        stacks
        rows={heals}
        columns={[
          ['Skill', ({ skill }) => props.nameOf('skills', skill), 'lead'],
          memberColumn(heals, props),
          stackedBars(heals, MENDING, ({ healing, overhealing }) => [healing, overhealing]),
          ['Healing', ({ healing }) => figure(healing), 'number'],
          ['Overhealing', ({ overhealing }) => figure(overhealing), 'number'],
          ['Wasted', ({ healing, overhealing }) => percent(overhealing / (healing + overhealing)), 'number'],
        ]}
      />
    </Card>
  );
}

export function Gains(props: Props): ReactNode {
  // A pool that stays full overflows all fight long, which says nothing.
  const gains = (props.result.gains ?? []).filter(({ gained, source }) => gained !== 0 || source !== 'regen');
  if (gains.length === 0) return null;
  return (
    <Card title="What filled each pool" about="In an average fight.">
      <Table
        rows={gains}
        columns={[
          memberColumn(gains, props),
          ['Resource', ({ resource }) => capitalized(termName(resource, props.nameOf))],
          ['From', ({ source }) => (source === 'regen' ? 'Regeneration' : props.nameOf('skills', source))],
          ['Gained', ({ gained }) => figure(gained), 'number'],
          ['Overflow', ({ overflow }) => figure(overflow), 'number'],
        ]}
      />
    </Card>
  );
}

export function Rolls(props: Props): ReactNode {
  const { rolls = [] } = props.result;
  if (rolls.length === 0) return null;
  return (
    <Card title="Hit tables" about="How often each row came up in an average fight.">
      <Table
        rows={rolls}
        columns={[
          memberColumn(rolls, props),
          [
            'Skill',
            ({ skill, part }) =>
              props.nameOf('skills', skill) + (part === 'hit' ? '' : ` (${partName(part, props.nameOf)})`),
          ],
          ['Table', ({ table }) => words(table), 'optional'],
          ['Row', ({ row }) => words(row)],
          ['Count', ({ count }) => figure(count), 'number'],
        ]}
      />
    </Card>
  );
}

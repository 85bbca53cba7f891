import type { SimulationResult } from '@quintain/contracts';
import { ownValue } from '@quintain/model';
import type { ReactNode } from 'react';
import { combatantName, partName, termName, type NameOf } from '../api/packs';
import { Bar, Legend, type Span } from '../ui/figures';
import { capitalized, figure, percent } from '../ui/format';
import { Card } from '../ui/page';
import { Empty } from '../ui/states';
import { Table } from '../ui/table';

interface Props {
  readonly result: SimulationResult;
  readonly nameOf: NameOf;
}

const BUILT_IN_COLORS = new Map([
  ['physical', '#8b93a1'],
  ['lightning', '#e6c229'],
  ['cold', '#56b4e9'],
  ['fire', '#d55e00'],
  ['chaos', '#9463c9'],
]);
/** For a pack's own types, in turn. */
const OTHER_COLORS = ['#009e73', '#cc79a7', '#0072b2', '#a6761d'];

type Part = SimulationResult['breakdown'][number];

function typesOf({ byType }: Part): string[] {
  return Object.keys(byType).filter((type) => byType[type]);
}

function colorsOf(parts: readonly Part[]): Map<string, string> {
  const own = [...new Set(parts.flatMap(typesOf))].filter((type) => !BUILT_IN_COLORS.has(type));
  const others = own.map((type, place) => [type, OTHER_COLORS[place % OTHER_COLORS.length]!] as const);
  return new Map([...BUILT_IN_COLORS, ...others]);
}

function spansOf(part: Part, longest: number, colors: ReadonlyMap<string, string>): Span[] {
  let end = 0;
  return typesOf(part).map((type) => {
    const dps = part.byType[type]!;
    return {
      from: end,
      to: (end += dps / longest),
      color: colors.get(type),
      title: `${type}: ${figure(dps)}`,
    };
  });
}

export function Breakdown({ result: { breakdown, dps }, nameOf }: Props): ReactNode {
  const parts = breakdown.toSorted((a, b) => b.dps - a.dps);
  const isParty = new Set(parts.map(({ member }) => member)).size > 1;
  const colors = colorsOf(parts);
  const totals = [...colors.keys()].map(
    (type) => [type, parts.reduce((sum, { byType }) => sum + (ownValue(byType, type) ?? 0), 0)] as const,
  );
  const legend = totals
    .filter(([, total]) => total > 0)
    .map(
      ([type, total]) =>
        [`${termName(type, nameOf)} ${percent(total / dps.mean)}`, colors.get(type)!] as const,
    );
  return (
    <Card title="What dealt the damage" actions={<Legend entries={legend} />}>
      {parts.length === 0 ? (
        <Empty>No damage was dealt.</Empty>
      ) : (
        <Table
          rows={parts}
          columns={[
            isParty && ['Member', ({ member }) => combatantName(member, nameOf)],
            ['Skill', ({ skill }) => nameOf('skills', skill)],
            ['Part', ({ part }) => partName(part, nameOf)],
            ['By type', (part) => <Bar spans={spansOf(part, parts[0]!.dps, colors)} />, 'wide optional'],
            [
              'Types',
              (part) =>
                typesOf(part)
                  .map((type) => termName(type, nameOf))
                  .join(', '),
              'muted optional',
            ],
            ['DPS', (part) => figure(part.dps), 'number'],
            ['Share', (part) => percent(part.dps / dps.mean), 'number'],
          ]}
        />
      )}
    </Card>
  );
}

export function Uptimes({ result: { uptimes }, nameOf }: Props): ReactNode {
  return (
    <Card title="Uptimes" about="The share of its holder's time alive that each status was up.">
      {uptimes.length === 0 ? (
        <Empty>No status was applied.</Empty>
      ) : (
        <Table
          rows={uptimes}
          columns={[
            ['Status', ({ status }) => nameOf('statuses', status)],
            ['On', ({ side, holder }) => combatantName(holder, nameOf, side)],
            [
              '',
              ({ uptime }) => (
                <Bar
                  spans={[
                    { from: 0, to: 1, color: 'var(--raised)' },
                    { from: 0, to: uptime },
                  ]}
                />
              ),
              'optional',
            ],
            ['Uptime', ({ uptime }) => percent(uptime), 'number'],
            ['Stacks', ({ meanStacks }) => figure(meanStacks), 'number'],
          ]}
        />
      )}
    </Card>
  );
}

export function AverageFight({ result: { build, counts, byTarget, resources }, nameOf }: Props): ReactNode {
  return (
    <Card
      title="In an average fight"
      about={Object.entries(counts)
        .map(([what, mean]) => `${figure(mean)} ${what}`)
        .join(' · ')}
    >
      {byTarget.length > 0 && (
        <Table
          rows={byTarget}
          columns={[
            ['Target', ({ monster }) => combatantName(monster, nameOf, 'monsters')],
            ['DPS on it', ({ dps }) => figure(dps), 'number'],
            ['Kills', ({ kills }) => figure(kills), 'number'],
          ]}
        />
      )}
      {resources.length > 0 && (
        <Table
          rows={resources}
          columns={[
            resources.some(({ member }) => member !== build) && [
              'Member',
              ({ member }) => combatantName(member, nameOf),
            ],
            ['Resource', ({ resource }) => capitalized(termName(resource, nameOf))],
            ['Spent', ({ spent }) => figure(spent), 'number'],
            [
              'Time starved',
              ({ starved, starvedSeconds }) => `${figure(starvedSeconds)} s (${percent(starved)})`,
              'number',
            ],
          ]}
        />
      )}
    </Card>
  );
}

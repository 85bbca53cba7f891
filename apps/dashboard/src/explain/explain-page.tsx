import type { ExplainedMember, ExplainedRow, Explanation, Outline } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { combatantName, namesIn, sourceName, useOutline, type NameOf } from '../api/packs';
import { mapIn, useChoices } from '../ui/address';
import { capitalized, percent } from '../ui/format';
import { LevelBox, useLevel } from '../ui/level-box';
import { Card, Page } from '../ui/page';
import { optionsOf, Picker, type Option } from '../ui/picker';
import { useContent } from '../ui/ref-picker';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { Warnings } from '../ui/warnings';
import { OverrideList, packName, type Overrides } from '../work/terms';
import { AgainstPicker, EffectiveLifeTable, heldNames, useAgainst } from './effective-life';
import { Applied, SheetBody, type Sheet } from './sheet';
import { useExplanation } from './use-explanation';

/** A source as a result's provenance names it: in a party, after its member. */
type SourceOf = (row: ExplainedRow) => string;

/** A member, or a kind of minion, which is `OWNER/MONSTER`. */
function holderOf(member: string, members: readonly ExplainedMember[]): { owner: string; minion?: string } {
  const owner = members.find((other) => member.startsWith(`${other.member}/`))?.member;
  return owner === undefined ? { owner: member } : { owner, minion: member.slice(owner.length + 1) };
}

function sheetsOf(
  member: ExplainedMember,
  { name, prefix, isMinion }: { name: string; prefix: string; isMinion: boolean },
  isChosen: Sheet['isChosen'],
  nameOf: NameOf,
): Sheet[] {
  const tagged = (tags: readonly string[]): string => (tags.length > 0 ? `, tagged ${tags.join(', ')}` : '');
  const parts = member.parts.flatMap((part) => {
    const title = prefix + nameOf('skills', part.skill) + (part.part === 'impact' ? ': impact' : '');
    const statuses = part.applies.map((status) => ({
      ...status,
      title: `${title} → ${nameOf('statuses', status.status)}`,
      about: `Applied to ${status.to} on ${status.on}, ${status.chance === null ? 'with a chance that varies' : `${percent(status.chance)} of the time`}${tagged(status.tags)}`,
    }));
    return [
      { ...part, title, about: `${capitalized(part.form)} at skill level ${part.level}${tagged(part.tags)}` },
      ...statuses,
    ];
  });
  const holding = heldNames(member.holds, nameOf);
  const own = {
    ...member,
    title: name,
    about: `The ${isMinion ? 'minion' : 'build'}'s own stats${holding && `, while it holds ${holding}`}`,
  };
  return [...parts, own].map((sheet) => ({ ...sheet, isChosen, nameOf }));
}

function Reach({ source, sheets }: { source: string; sheets: readonly Sheet[] }): ReactNode {
  const places = sheets
    .flatMap(({ title, rows, isChosen }) => rows.filter(isChosen).map((row) => ({ title, row })))
    .sort((a, b) => Number(b.row.applied) - Number(a.row.applied));
  return (
    <Card title={`Where ${source} applies`} about="The stats that it moves are marked below.">
      {places.length === 0 ? (
        <Empty>It has no row that could reach this build's stats or skills.</Empty>
      ) : (
        <Table
          stacks
          rows={places}
          columns={[
            ['', ({ row }) => <Applied row={row} />, 'tight'],
            ['On', ({ title }) => title],
            ['Effect', ({ row }) => row.effect],
            ['Why', ({ row }) => row.reason],
          ]}
        />
      )}
    </Card>
  );
}

export function Explained({
  explanation: { build, members, warnings },
  nameOf,
}: {
  explanation: Explanation;
  nameOf: NameOf;
}): ReactNode {
  const [choices, choose] = useChoices();
  const source = choices.get('source') ?? '';
  const isParty = members[0]?.member !== build;
  const sources = new Set<string>();
  const sheets = members.flatMap((member) => {
    const { owner, minion } = holderOf(member.member, members);
    // What an owner passes to its minions is the owner's source.
    const sourceOf: SourceOf = (row) => (isParty ? `${owner}/` : '') + row.source.replace(/^owner\//, '');
    const name = combatantName(owner, nameOf) + (minion ? `'s ${nameOf('monsters', minion)}` : '');
    const own = sheetsOf(
      member,
      { name, prefix: isParty || minion ? `${name}: ` : '', isMinion: minion !== undefined },
      (row) => sourceOf(row) === source,
      nameOf,
    );
    for (const row of own.flatMap(({ rows }) => rows)) sources.add(sourceOf(row));
    return own;
  });
  const isReached = ({ rows, isChosen }: Sheet): number =>
    Number(rows.some((row) => row.applied && isChosen(row)));
  return (
    <>
      <Picker
        label="Source"
        value={source}
        options={[
          ['', 'All'],
          ...[...sources].sort().map((each): Option => [each, sourceName(each, nameOf)]),
        ]}
        onChange={(chosen) => choose({ source: chosen })}
      />
      <Warnings of={warnings} />
      {members.map(
        ({ member, effectiveLife }) =>
          effectiveLife && (
            <Card key={member} title={`Effective life of ${combatantName(member, nameOf)}`}>
              <EffectiveLifeTable of={effectiveLife} nameOf={nameOf} />
            </Card>
          ),
      )}
      {source && <Reach source={sourceName(source, nameOf)} sheets={sheets} />}
      {sheets
        .toSorted((a, b) => isReached(b) - isReached(a))
        .map((sheet, index) => (
          <Card key={index} title={sheet.title} about={sheet.about}>
            <SheetBody {...sheet} />
          </Card>
        ))}
    </>
  );
}

function Build({ build, set, outline }: { build: string; set: Overrides; outline: Outline }): ReactNode {
  const held = useChoices()[0].get('with');
  const query = useExplanation({
    content: outline.content,
    build,
    set,
    level: useLevel(),
    against: useAgainst(),
    with: held === null ? [] : [held],
  });
  return (
    <Loaded query={query}>{(data) => <Explained explanation={data} nameOf={namesIn(outline)} />}</Loaded>
  );
}

export function ExplainPage(): ReactNode {
  const [choices, choose] = useChoices();
  const content = useContent();
  const query = useOutline(content);
  const { builds = [], parties = [], statuses = [] } = query.data?.sections ?? {};
  const build = choices.get('build') ?? '';
  const set: Overrides = mapIn(choices, 'set');
  const level = useLevel();
  const version = query.data?.content ?? content;
  return (
    <Page
      title={`Explain ${namesIn(query.data)('builds', build)}`}
      about={`Why each number is what it is · pack ${packName(content === version ? null : content, version, level)}`}
    >
      <div className="row">
        <Picker
          label="Build"
          value={build}
          options={optionsOf([...builds, ...parties])}
          onChange={(id) => choose({ build: id, source: null })}
        />
        <LevelBox usual={query.data?.level} own={builds.find(({ id }) => id === build)?.level} />
        <Picker
          label="While holding"
          value={choices.get('with') ?? ''}
          options={[['', 'What it starts with'], ...optionsOf(statuses)]}
          onChange={(id) => choose({ with: id })}
        />
        {query.data && <AgainstPicker outline={query.data} label="Effective life against" />}
      </div>
      <OverrideList of={set} />
      {build === '' ? (
        <Empty>Choose a build.</Empty>
      ) : (
        <Loaded query={query}>{(outline) => <Build build={build} set={set} outline={outline} />}</Loaded>
      )}
    </Page>
  );
}

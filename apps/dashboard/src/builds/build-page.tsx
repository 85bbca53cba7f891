import type { BuildSlots, Outline } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { path, withQuery } from '../api/client';
import { namesIn, useOutline } from '../api/packs';
import { useAnswer } from '../api/queries';
import { matchupForm, simulationForm } from '../forms/links';
import { mapIn, useChoices } from '../ui/address';
import { count, shortVersion } from '../ui/format';
import { LevelBox, useLevel } from '../ui/level-box';
import { MetricPicker, useMetric } from '../ui/metric-picker';
import { Page } from '../ui/page';
import { optionsOf, Picker } from '../ui/picker';
import { useContent } from '../ui/ref-picker';
import { Empty, Loaded } from '../ui/states';
import { packName } from '../work/terms';
import { Headlines } from './headlines';
import { SaveTried } from './save-tried';
import { Slots } from './slots';
import { Stats } from './stats';
import { Toughness } from './toughness';
import { overridesOf, withoutUnchanged, type Tried } from './tried';
import type { Bout } from './use-trials';
import { Weights } from './weights';

const FIGHTS = [250, 1_000, 4_000];

interface Props {
  readonly build: string;
  readonly outline: Outline;
  /** The ref that the page is of, if it is of one, and the version that it is at now. */
  readonly target: string | undefined;
  readonly newest: string;
}

function partiesOf(build: string, outline: Outline): Outline['sections']['parties'] {
  return outline.sections.parties.filter(({ members }) => members?.includes(build));
}

function BoutPickers({ bout, outline }: { bout: Bout; outline: Outline }): ReactNode {
  const [, choose] = useChoices();
  const parties = partiesOf(bout.build, outline);
  return (
    <div className="row">
      {parties.length > 0 && (
        <Picker
          label="Fights in"
          value={bout.party ?? ''}
          options={[['', 'Alone'], ...optionsOf(parties)]}
          onChange={(party) => choose({ party })}
        />
      )}
      <Picker
        label="Encounter"
        value={bout.encounter}
        options={optionsOf(outline.sections.encounters)}
        onChange={(encounter) => choose({ encounter })}
      />
      <LevelBox
        usual={outline.level}
        own={outline.sections.builds.find(({ id }) => id === bout.build)?.level}
      />
      <MetricPicker />
      <Picker
        label="Fights"
        value={String(bout.iterations)}
        options={FIGHTS.map((fights) => [String(fights), count(fights)])}
        onChange={(fights) => choose({ fights })}
      />
    </div>
  );
}

function Build({ build, outline, target, newest }: Props): ReactNode {
  const [choices, choose] = useChoices();
  const version = outline.content;
  const tried: Tried = mapIn<Written[]>(choices, 'try');
  const level = useLevel();
  const bout: Bout = {
    version,
    build,
    encounter: choices.get('encounter') ?? outline.sections.encounters[0]!.id,
    party: partiesOf(build, outline).find(({ id }) => id === choices.get('party'))?.id,
    level,
    metric: useMetric(),
    iterations: Number(choices.get('fights') ?? FIGHTS[1]),
    set: overridesOf(build, tried),
  };
  const address = path`/v1/content/${version}/slots`;
  const saved = useAnswer<BuildSlots>(address, { build, level, set: {} }).data;
  const query = useAnswer<BuildSlots>(
    address,
    { build, level, set: bout.set },
    { placeholderData: keepPreviousData },
  );
  const nameOf = namesIn(outline);
  const onTry = (change: Tried): void => {
    const next = withoutUnchanged({ ...tried, ...change }, saved?.groups ?? []);
    const isTrying = Object.keys(next).length > 0;
    choose({ try: isTrying ? JSON.stringify(next) : null, on: isTrying ? version : null, slot: null });
  };
  const pack = { content: version, ref: target };
  const about = [
    saved?.class && nameOf('classes', saved.class),
    saved?.description?.replace(/\.$/, ''),
    `pack ${packName(target ?? null, version, level)}`,
  ];
  return (
    <Page
      title={nameOf('builds', build)}
      about={about.filter(Boolean).join(' · ')}
      actions={
        <>
          <Link
            className="button primary"
            to={matchupForm('optimize', { ...bout, ...pack, iterations: undefined })}
          >
            Find better…
          </Link>
          <Link
            className="button"
            to={simulationForm({
              ...bout,
              ...pack,
              build: bout.party ?? build,
              party: undefined,
              iterations: undefined,
              metric: undefined,
            })}
          >
            Simulate…
          </Link>
          <Link
            className="button"
            to={withQuery('/edit', { content: target ?? version, section: 'builds', id: build })}
          >
            Edit
          </Link>
        </>
      }
    >
      <BoutPickers bout={bout} outline={outline} />
      {version !== newest && (
        <p className="row warn">
          Since you began, {target} has moved to {shortVersion(newest)}.
          <button onClick={() => choose({ try: null, on: null })}>Start again from there</button>
        </p>
      )}
      <Loaded query={query}>
        {(slots) => (
          <>
            <Headlines bout={bout} />
            {saved && Object.keys(tried).length > 0 && (
              <SaveTried {...{ build, tried, outline, target }} before={saved.groups} after={slots.groups} />
            )}
            <div className="build">
              <div className="stack">
                <Slots slots={slots} saved={(saved ?? slots).groups} {...{ bout, outline, onTry }} />
                <Toughness bout={bout} outline={outline} />
                <Weights bout={bout} nameOf={nameOf} />
              </div>
              <div className="stack">
                <Stats bout={bout} nameOf={nameOf} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** A try stays `on` the version that it began on, so that saving it cannot undo what someone else has saved since. */
export function BuildPage(): ReactNode {
  const build = useParams().id!;
  const content = useContent();
  const newest = useOutline(content);
  const begun = useChoices()[0].get('on');
  const isBehind = begun !== null && begun !== newest.data?.content;
  const query = useOutline(isBehind && newest.data ? begun : content, isBehind && newest.data !== undefined);
  return (
    <Loaded query={query}>
      {(outline) =>
        outline.sections.encounters.length === 0 ? (
          <Empty>This pack needs an encounter to try a build in.</Empty>
        ) : (
          <Build
            key={build}
            build={build}
            outline={outline}
            target={content === newest.data!.content ? undefined : content}
            newest={newest.data!.content}
          />
        )
      }
    </Loaded>
  );
}

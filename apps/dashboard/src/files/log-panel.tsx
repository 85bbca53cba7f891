import type { Calibration } from '@quintain/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { namesIn, useOutline } from '../api/packs';
import { useChoices } from '../ui/address';
import { LevelBox, useLevel } from '../ui/level-box';
import { buildOptions, optionsOf, Picker } from '../ui/picker';
import { Empty, Loaded } from '../ui/states';
import { CalibrationView } from './calibration-view';
import { sendForm, type Dropped, type Fields } from './upload';

export function LogPanel({
  dropped,
  content,
  reading,
  isStale,
}: {
  dropped: Dropped;
  content: string;
  reading: Fields;
  isStale: boolean;
}): ReactNode {
  const [choices, choose] = useChoices();
  const outline = useOutline(content).data;
  const [build, encounter] = [choices.get('build') ?? '', choices.get('encounter') ?? ''];
  const level = useLevel();
  const isChosen = build !== '' && encounter !== '';
  const fields = {
    ...reading,
    content,
    build,
    encounter,
    ...(level !== undefined && { level: String(level) }),
  };
  const query = useQuery({
    queryKey: ['calibration', dropped.serial, fields],
    queryFn: async ({ signal }) =>
      (
        await sendForm('/v1/calibrations', { ...fields, log: dropped.file }, signal)
      ).json() as Promise<Calibration>,
    enabled: isChosen && !isStale,
    refetchOnWindowFocus: false,
  });
  if (!outline) return null;
  return (
    <>
      <div className="row">
        <Picker
          label="Build"
          value={build}
          options={[['', 'Choose…'], ...buildOptions(outline)]}
          onChange={(id) => choose({ build: id })}
        />
        <Picker
          label="Encounter"
          value={encounter}
          options={[['', 'Choose…'], ...optionsOf(outline.sections.encounters)]}
          onChange={(id) => choose({ encounter: id })}
        />
        <LevelBox usual={outline.level} />
      </div>
      {isChosen ? (
        <Loaded query={query}>
          {(result) => <CalibrationView result={result} nameOf={namesIn(outline)} />}
        </Loaded>
      ) : (
        <Empty>Choose the build and the encounter that the log is of.</Empty>
      )}
    </>
  );
}

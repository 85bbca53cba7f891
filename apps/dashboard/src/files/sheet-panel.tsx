import type { Imported, SectionFields } from '@quintain/contracts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ApiError, path, saveFile } from '../api/client';
import { useRefs } from '../api/packs';
import { useGet } from '../api/queries';
import { useAction } from '../api/use-action';
import { Changes, ownChanges } from '../editor/changes';
import { plural, shortVersion } from '../ui/format';
import { Card } from '../ui/page';
import { Picker, type Option } from '../ui/picker';
import { Diagnostics, Failure, Loading } from '../ui/states';
import { sendForm, type Dropped, type Fields } from './upload';

interface Props {
  readonly dropped: Dropped;
  readonly content: string;
  readonly reading: Fields;
  /** The map is still being typed, so what is shown may not be what would be saved. */
  readonly isStale: boolean;
  readonly onMap: (map: string) => void;
}

export function SheetPanel({
  dropped: { file, serial },
  content,
  reading,
  isStale,
  onMap,
}: Props): ReactNode {
  const client = useQueryClient();
  const [section, setSection] = useState('');
  const sections =
    useGet<{ sections: SectionFields[] }>('/v1/fields', { staleTime: 'static' }).data?.sections ?? [];
  const ref = useRefs().find(({ name }) => name === content)?.name;
  const fields = { ...reading, section, sheet: file };
  const importInto = async (version: string, more: Fields, signal?: AbortSignal): Promise<Imported> =>
    (
      await sendForm(path`/v1/content/${version}/import`, { ...fields, ...more }, signal)
    ).json() as Promise<Imported>;

  const preview = useQuery({
    queryKey: ['import', content, serial, section, reading],
    queryFn: ({ signal }) => importInto(content, { dryRun: 'true' }, signal),
    enabled: !isStale,
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  // It is laid over the version that was shown, and merged with whatever the ref has gained since.
  const save = useAction({
    mutationFn: (base: string) => importInto(base, { ref, message: `Import ${file.name}` }),
    onSuccess: () => client.invalidateQueries(),
  });
  const update = useAction({
    mutationFn: async () =>
      saveFile(file.name, await (await sendForm(path`/v1/content/${content}/export`, fields)).blob()),
  });

  const { data, error } = preview;
  const offered = data?.map ?? (error instanceof ApiError ? error.map : undefined);
  const changes = ownChanges(data?.changes ?? []);
  const options = sections.map(({ name }): Option => [name, name]);
  return (
    <Card
      title="What would change"
      about={
        data &&
        (data.files.length === 0
          ? 'The pack already has these values.'
          : `${plural(changes.length, 'change')} in ${data.sections.join(', ')}.`)
      }
      actions={
        <Picker
          label="Section"
          value={section}
          options={[['', 'What the sheet says'], ...options]}
          onChange={setSection}
        />
      }
    >
      {preview.isPending && <Loading />}
      {offered && (
        <p className="row">
          This sheet has a layout of its own.
          <button className="primary" onClick={() => onMap(offered)}>
            Start a map from its columns
          </button>
        </p>
      )}
      {error && <Failure error={error} />}
      {data && data.diagnostics.length > 0 && <Diagnostics diagnostics={data.diagnostics} />}
      {changes.length > 0 && <Changes changes={changes} />}
      {data && data.files.length > 0 && (
        <p className="row">
          <button
            className="primary"
            disabled={isStale || save.isPending}
            onClick={() => save.run(data.base)}
          >
            {ref ? `Save to ${ref}` : 'Save as a new version'}
          </button>
          <button disabled={isStale || update.isPending} onClick={() => update.run()}>
            Instead, put the pack's values into the sheet
          </button>
        </p>
      )}
      {save.data?.saved && <p role="status">Saved as version {shortVersion(save.data.saved.version)}.</p>}
      {(save.error ?? update.error) && <Failure error={save.error ?? update.error} />}
    </Card>
  );
}

import type { Content, Folder, Ref } from '@quintain/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ChangeEvent, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { path, post, request, saveFile, send } from '../api/client';
import { MAIN, REFS } from '../api/packs';
import { shortVersion } from '../ui/format';
import { Failure } from '../ui/states';
import { readChosenFiles } from './chosen-files';
import { useSession } from './session';

interface PackBarProps {
  readonly refs: readonly Ref[];
  readonly followed: Ref | undefined;
  readonly folder: Folder | undefined;
}

/** Which pack is open, and the ways in and out for its files. */
export function PackBar({ refs, followed, folder }: PackBarProps): ReactNode {
  const { pack, edits } = useSession();
  const { version } = pack.saved;
  const client = useQueryClient();
  const [, setSearch] = useSearchParams();
  const open = (content: string): void => setSearch({ content });
  const action = useMutation({ mutationFn: (run: () => Promise<void>) => run() });

  const download = async (): Promise<void> =>
    saveFile(`pack-${version}.zip`, await (await request(path`/v1/content/${version}/archive`)).blob());
  const upload = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const chosen = [...(target.files ?? [])];
    target.value = '';
    action.mutate(async () => {
      open((await post<Content>('/v1/content', { files: await readChosenFiles(chosen) })).version);
    });
  };
  const promote = async (): Promise<void> => {
    const previous = refs.find(({ name }) => name === MAIN)?.version;
    await send('PUT', `${REFS}/${MAIN}`, { version, previous });
    await client.refetchQueries({ queryKey: [REFS] });
    open(MAIN);
  };

  return (
    <>
      <div className="row pack-bar">
        <label className="row">
          Pack
          <select value={followed?.name ?? version} onChange={({ target }) => open(target.value)}>
            {!followed && <option value={version}>version {shortVersion(version)}</option>}
            {refs.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <span className="muted grows">
          {followed ? (
            <>
              at <code>{shortVersion(version)}</code>
            </>
          ) : (
            'No ref follows this version.'
          )}
          {folder?.name &&
            (folder.version === followed?.version
              ? ` · follows ${folder.name}, and saves to it`
              : ` · has moved away from ${folder.name}, which saving will not write to`)}
        </span>
        {!followed && (
          <button disabled={edits.length > 0} onClick={() => action.mutate(promote)}>
            Make this version main
          </button>
        )}
        <label className="button file">
          Upload files
          <input className="unseen" type="file" accept=".yaml,.yml,.json,.zip" multiple onChange={upload} />
        </label>
        <label className="button file">
          Upload a folder
          <input className="unseen" type="file" {...{ webkitdirectory: '' }} onChange={upload} />
        </label>
        <button onClick={() => action.mutate(download)}>
          {edits.length > 0 ? 'Download as last saved' : 'Download'}
        </button>
      </div>
      {action.error && <Failure error={action.error} />}
    </>
  );
}

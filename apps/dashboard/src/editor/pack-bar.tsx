import type { Content, Folder, Ref } from '@quintain/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { path, post, request, saveFile, send, withQuery } from '../api/client';
import { MAIN, REFS } from '../api/packs';
import { shortVersion } from '../ui/format';
import { Failure } from '../ui/states';
import { downloadedVersion, readChosenFiles } from './chosen-files';
import { describeMove, useMoves } from './history/moves';
import { Promotion } from './merging/promotion';
import { useSession } from './session';

/** The history has the rest. */
const MOST_OFFERED = 10;

interface PackBarProps {
  readonly refs: readonly Ref[];
  readonly followed: Ref | undefined;
  readonly folder: Folder | undefined;
}

/** Which pack is open, and the ways in and out for its files. */
export function PackBar({ refs, followed, folder }: PackBarProps): ReactNode {
  const { content, pack, edits } = useSession();
  const { version } = pack.saved;
  const [search, setSearch] = useSearchParams();
  const [isPromoting, setPromoting] = useState(false);
  const open = (name: string, from?: string): void => setSearch({ content: name, ...(from && { from }) });
  const main = refs.find(({ name }) => name === MAIN);
  const shownRef = followed ?? main;
  const earlier = useMoves(shownRef?.name ?? MAIN, shownRef?.version).slice(1, MOST_OFFERED + 1);
  const action = useMutation({ mutationFn: (run: () => Promise<void>) => run() });

  const download = async (): Promise<void> =>
    saveFile(`pack-${version}.zip`, await (await request(path`/v1/content/${version}/archive`)).blob());
  const upload = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const chosen = [...(target.files ?? [])];
    target.value = '';
    action.mutate(async () => {
      const uploaded = await post<Content>('/v1/content', { files: await readChosenFiles(chosen) });
      open(uploaded.version, downloadedVersion(chosen));
    });
  };
  const beginMain = async (): Promise<void> => {
    await send('PUT', `${REFS}/${MAIN}`, { version });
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
            {earlier.length > 0 && (
              <optgroup label={`Earlier in ${shownRef?.name}`}>
                {earlier.map((move, index) => (
                  <option key={index} value={move.version}>
                    {describeMove(move)}
                  </option>
                ))}
              </optgroup>
            )}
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
              : ` · follows ${folder.name}, but holds changes that it lacks, so saves are not written to it`)}
        </span>
        {folder?.version && folder.version !== followed?.version && (
          <button onClick={() => setPromoting(true)}>Go back to the folder</button>
        )}
        {!followed && version !== main?.version && (
          <button
            disabled={edits.length > 0}
            onClick={() => (main ? setPromoting(true) : action.mutate(beginMain))}
          >
            Make this version main
          </button>
        )}
        <Link className="button" to={withQuery('/versions', { content })}>
          Versions
        </Link>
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
      {isPromoting && main && (
        <Promotion
          target={main}
          {...(folder?.version
            ? {
                title: 'Go back to the folder',
                version: folder.version,
                base: main.version,
                message: 'Went back to the folder',
              }
            : {
                title: 'Make this version main',
                version,
                likelyBase: search.get('from') ?? undefined,
                message: `Brought in ${shortVersion(version)}`,
              })}
          onCancel={() => setPromoting(false)}
          onDone={() => {
            setPromoting(false);
            open(MAIN);
          }}
        />
      )}
      {action.error && <Failure error={action.error} />}
    </>
  );
}

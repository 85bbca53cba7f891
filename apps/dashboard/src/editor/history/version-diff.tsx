import type { ValueChange } from '@quintain/contracts';
import { structuredPatch } from 'diff';
import { useMemo, type ReactNode } from 'react';
import { path } from '../../api/client';
import { useGet } from '../../api/queries';
import { Loaded } from '../../ui/states';
import { Changes, ownChanges } from '../changes';

type Files = { files: Record<string, string> };

const FIXED = { staleTime: 'static' } as const;
/** Past this many changed lines, a comparison would stall the page. */
const MOST_LINES = 2_000;
const TONES = new Map([
  ['+', 'up'],
  ['-', 'down'],
]);

function FileDiff({ name, before, after }: { name: string; before?: string; after?: string }): ReactNode {
  const patch = useMemo(
    () =>
      structuredPatch(name, name, before ?? '', after ?? '', '', '', {
        context: 2,
        maxEditLength: MOST_LINES,
      }),
    [name, before, after],
  );
  return (
    <details open={before !== undefined && after !== undefined}>
      <summary>
        <code>{name}</code> {before === undefined && 'was added'}
        {after === undefined && 'was deleted'}
      </summary>
      {!patch && (
        <p className="muted">Too many lines differ to show. Download both versions to compare them.</p>
      )}
      {patch?.hunks.map(({ newStart, lines }) => (
        <pre key={newStart} className="hunk">
          <div className="muted">Line {newStart}</div>
          {lines.map((line, index) => (
            <div key={index} className={TONES.get(line[0]!)}>
              {line}
            </div>
          ))}
        </pre>
      ))}
    </details>
  );
}

/** The values that differ, and then the text, which also has names, comments and unknown fields. */
export function VersionDiff({ before, after }: { before: string; after: string }): ReactNode {
  const values = useGet<{ changes: ValueChange[] }>(path`/v1/content/${before}/diff/${after}`, FIXED);
  const earlier = useGet<Files>(path`/v1/content/${before}/files`, FIXED);
  const later = useGet<Files>(path`/v1/content/${after}/files`, FIXED);
  const texts = (was: Map<string, string>, now: Map<string, string>): ReactNode =>
    [...new Set([...now.keys(), ...was.keys()])]
      .filter((name) => was.get(name) !== now.get(name))
      .map((name) => <FileDiff key={name} name={name} before={was.get(name)} after={now.get(name)} />);
  const byName = ({ files }: Files): Map<string, string> => new Map(Object.entries(files));
  return (
    <>
      <Loaded query={values}>
        {({ changes }) =>
          changes.length > 0 ? (
            <Changes changes={ownChanges(changes)} />
          ) : (
            <p>No value that a fight reads differs.</p>
          )
        }
      </Loaded>
      <Loaded query={earlier}>
        {(was) => <Loaded query={later}>{(now) => texts(byName(was), byName(now))}</Loaded>}
      </Loaded>
    </>
  );
}

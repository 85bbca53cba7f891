import type { ValueChange } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { count } from '../ui/format';
import { entryAt } from './draft/diagnostic-index';
import { textOf, type Value } from './draft/written';
import { Prose } from '../ui/prose';
import { editorAddress, useSession } from './session';

const MOST_LISTED = 200;
const MOST_SHOWN = 160;

export function shown(value: Value, absent: string): string {
  const text = value === undefined || value === null ? absent : textOf(value);
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
}

export function BeforeAndAfter({ before, after }: { before: Value; after: Value }): ReactNode {
  return (
    <>
      <span className="muted">{shown(before, 'not set')} →</span> {shown(after, 'deleted')}
    </>
  );
}

function Rest({ of }: { of: readonly unknown[] }): ReactNode {
  return of.length > MOST_LISTED && <li className="muted">And {count(of.length - MOST_LISTED)} more.</li>;
}

/** What an entry only inherits is told once, where it was edited. */
export function ownChanges(changes: readonly ValueChange[]): ValueChange[] {
  return changes.filter(({ inheritedFrom }) => inheritedFrom === undefined);
}

export function Changes({ changes }: { changes: readonly ValueChange[] }): ReactNode {
  return (
    <ul className="diagnostics scroll change-list" tabIndex={0}>
      {changes.slice(0, MOST_LISTED).map(({ path, before, after }, index) => (
        <li key={index}>
          <code>{path}</code> <BeforeAndAfter before={before} after={after} />
        </li>
      ))}
      <Rest of={changes} />
    </ul>
  );
}

/** Errors with a link to their entry. One bad value drops all that refers to it, so it comes first. */
export function EntryErrors({ errors }: { errors: readonly Diagnostic[] }): ReactNode {
  const { content, pack } = useSession();
  const isEcho = ({ code }: Diagnostic): number => Number(code === 'unknown-reference');
  return (
    <ul className="diagnostics">
      {errors
        .toSorted((a, b) => isEcho(a) - isEcho(b))
        .slice(0, MOST_LISTED)
        .map(({ path, message }, index) => {
          const entry = entryAt(pack, path);
          return (
            <li key={index}>
              <span className="badge bad">error</span>{' '}
              {entry && (
                <Link to={editorAddress(content, entry)}>{pack.labelOf(entry) || entry.section}</Link>
              )}{' '}
              <Prose>{message}</Prose> <code className="muted">{path}</code>
            </li>
          );
        })}
      <Rest of={errors} />
    </ul>
  );
}

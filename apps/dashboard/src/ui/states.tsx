import type { Diagnostic } from '@quintain/model';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client';

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <p className="state loading" role="status">
      {children}
    </p>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="state">{children}</p>;
}

export function Diagnostics({ diagnostics }: { diagnostics: readonly Diagnostic[] }): ReactNode {
  if (diagnostics.length === 0) return null;
  return (
    <ul className="diagnostics">
      {diagnostics.map(({ severity, message, path, file, line }, index) => (
        <li key={index}>
          <span className={`badge ${severity === 'error' ? 'bad' : 'warn'}`}>{severity}</span> {message}{' '}
          <code className="muted">{file ? [file, line].filter(Boolean).join(':') : path}</code>
        </li>
      ))}
    </ul>
  );
}

export function Failure({ error, retry }: { error: unknown; retry?: () => void }): ReactNode {
  const diagnostics = error instanceof ApiError ? error.diagnostics : [];
  return (
    <div className="failure" role="alert">
      {diagnostics.length === 0 && <p>{error instanceof Error ? error.message : 'Something went wrong.'}</p>}
      <Diagnostics diagnostics={diagnostics} />
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

interface LoadedProps<Data> {
  readonly query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): Promise<unknown> };
  readonly children: (data: Data) => ReactNode;
}

/** Shows a query's loading and error states, and otherwise its data. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      {query.error && <Failure error={query.error} retry={() => void query.refetch()} />}
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}

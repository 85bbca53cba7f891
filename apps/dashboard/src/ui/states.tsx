import type { Diagnostic } from '@quintain/model';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client';
import { count, plural } from './format';
import { Prose } from './prose';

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

const MOST_LISTED = 300;

function DiagnosticList({ diagnostics }: { diagnostics: readonly Diagnostic[] }): ReactNode {
  if (diagnostics.length === 0) return null;
  return (
    <ul className="diagnostics">
      {diagnostics.slice(0, MOST_LISTED).map(({ severity, message, path, file, line }, index) => (
        <li key={index}>
          <span className={`badge ${severity === 'error' ? 'bad' : 'warn'}`}>{severity}</span>{' '}
          <Prose>{message}</Prose>{' '}
          <code className="muted">{file ? [file, line].filter(Boolean).join(':') : path}</code>
        </li>
      ))}
      {diagnostics.length > MOST_LISTED && (
        <li className="muted">And {count(diagnostics.length - MOST_LISTED)} more.</li>
      )}
    </ul>
  );
}

/** Shows the first few, errors first, and folds the rest away. */
export function Diagnostics({
  diagnostics,
  open = 5,
}: {
  diagnostics: readonly Diagnostic[];
  open?: number;
}): ReactNode {
  const sorted = diagnostics.toSorted(
    (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
  );
  const [shown, folded] = [sorted.slice(0, open), sorted.slice(open)];
  return (
    <>
      <DiagnosticList diagnostics={shown} />
      {folded.length > 0 && (
        <details>
          <summary className="warn">
            {shown.length > 0 ? `${count(folded.length)} more` : plural(folded.length, 'warning')}
          </summary>
          <DiagnosticList diagnostics={folded} />
        </details>
      )}
    </>
  );
}

/** For a table's row, which has room for one error and no warning. */
export function RowDiagnostics({ diagnostics }: { diagnostics: readonly Diagnostic[] }): ReactNode {
  const hasError = diagnostics.some(({ severity }) => severity === 'error');
  return <Diagnostics diagnostics={diagnostics} open={hasError ? 1 : 0} />;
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

import type { Cause } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { plural, written } from '../ui/format';

const MOST_OPEN = 2;

/** The edits that reach a result. */
export function Causes({ causes }: { causes: readonly Cause[] }): ReactNode {
  const list = (
    <ul className="plain">
      {causes.map(({ path, before, after }, index) => (
        <li key={index}>
          <code>{path}</code>{' '}
          <span className="muted">
            {written(before)} → {written(after)}
          </span>
        </li>
      ))}
    </ul>
  );
  if (causes.length <= MOST_OPEN) return list;
  return (
    <details>
      <summary>{plural(causes.length, 'edit')}</summary>
      {list}
    </details>
  );
}

import type { ReactNode } from 'react';
import { useChoices } from './address';

/** Moves the address's `cursor` through a list, and its `skipped` by the rows passed. */
export function Pager({ next, rows }: { next: string | null; rows: number }): ReactNode {
  const [choices, choose] = useChoices();
  const isFirst = !choices.has('cursor');
  if (isFirst && next === null) return null;
  return (
    <div className="row">
      <button disabled={isFirst} onClick={() => choose(FIRST_PAGE)}>
        First page
      </button>
      <button
        disabled={next === null}
        onClick={() => choose({ cursor: next, skipped: Number(choices.get('skipped')) + rows })}
      >
        Next page
      </button>
    </div>
  );
}

export const FIRST_PAGE = { cursor: null, skipped: null };

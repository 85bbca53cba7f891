import type { ReactNode } from 'react';
import { useChoices } from './address';

/**
 * Moves the address's `cursor` through a list, and its `skipped` by the rows passed. The service's cursors only
 * lead forward, so `trail` holds both of each earlier page.
 */
export function Pager({ next, rows }: { next: string | null; rows: number }): ReactNode {
  const [choices, choose] = useChoices();
  const [cursor, skipped] = [choices.get('cursor'), Number(choices.get('skipped'))];
  const trail = choices.get('trail')?.split('.') ?? [];
  if (cursor === null && next === null) return null;
  const back = (): void => {
    const [earlier, passed] = trail.at(-1)?.split('-') ?? [];
    choose({ cursor: earlier, skipped: passed, trail: trail.slice(0, -1).join('.') });
  };
  const forward = (): void => {
    const visited = cursor === null ? [] : [...trail, `${cursor}-${skipped}`];
    choose({ cursor: next, skipped: skipped + rows, trail: visited.join('.') });
  };
  return (
    <div className="row">
      <button disabled={cursor === null} onClick={() => choose(FIRST_PAGE)}>
        First page
      </button>
      <button disabled={cursor === null} onClick={back}>
        Previous page
      </button>
      <button disabled={next === null} onClick={forward}>
        Next page
      </button>
    </div>
  );
}

export const FIRST_PAGE = { cursor: null, skipped: null, trail: null };

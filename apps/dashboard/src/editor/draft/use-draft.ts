import { useEffect, useState } from 'react';
import type { Draft } from './draft-pack';

const PREFIX = 'quintain.draft.';

/** Whichever page is open, and whichever pack the draft is of, closing the tab would lose it. */
export function askBeforeLosingDrafts(): void {
  addEventListener('beforeunload', (event) => {
    if (Object.keys(sessionStorage).some((key) => key.startsWith(PREFIX))) event.preventDefault();
  });
}

/** A draft outlasts a reload and a visit to other pages, but not its tab. One with no changes is none. */
export function useDraft(content: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const storedAs = PREFIX + content;
  const [draft, setDraft] = useState(
    () => (JSON.parse(sessionStorage.getItem(storedAs) ?? 'null') as Draft | null) ?? undefined,
  );
  useEffect(() => {
    if (draft) sessionStorage.setItem(storedAs, JSON.stringify(draft));
    else sessionStorage.removeItem(storedAs);
  }, [draft, storedAs]);
  return [draft, (next) => setDraft(next?.changed.length ? next : undefined)];
}

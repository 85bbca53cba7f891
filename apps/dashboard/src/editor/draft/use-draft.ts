import { useEffect, useState } from 'react';
import type { Draft } from './draft-pack';

/** A draft outlasts a reload and a visit to other pages, but not its tab. One with no changes is none. */
export function useDraft(content: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const storedAs = `quintain.draft.${content}`;
  const [draft, setDraft] = useState(
    () => (JSON.parse(sessionStorage.getItem(storedAs) ?? 'null') as Draft | null) ?? undefined,
  );
  useEffect(() => {
    if (!draft) return sessionStorage.removeItem(storedAs);
    sessionStorage.setItem(storedAs, JSON.stringify(draft));
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [draft, storedAs]);
  return [draft, (next) => setDraft(next?.changed.length ? next : undefined)];
}

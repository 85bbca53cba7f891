import { useSearchParams } from 'react-router';

export type Changes = Readonly<Record<string, string | number | null | undefined>>;

/** A view's choices live in its address, so that it can be shared. An empty value removes one. */
export function useChoices(): [URLSearchParams, (changes: Changes) => void] {
  const [choices, setChoices] = useSearchParams();
  const choose = (changes: Changes): void => {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null || value === undefined || value === '') next.delete(name);
      else next.set(name, String(value));
    }
    setChoices(next, { replace: true, preventScrollReset: true });
  };
  return [choices, choose];
}

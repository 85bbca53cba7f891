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

/** A choice that is a map, written as JSON. Anything else in its place counts as an empty one. */
export function mapIn<Value>(choices: URLSearchParams, name: string): Record<string, Value> {
  try {
    const value: unknown = JSON.parse(choices.get(name) ?? '{}');
    return typeof value === 'object' && !Array.isArray(value) ? { ...value } : {};
  } catch {
    return {};
  }
}

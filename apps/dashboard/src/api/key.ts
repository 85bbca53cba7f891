import { useSyncExternalStore } from 'react';

const STORED_AS = 'quintain.key';

/** Why the page asks for a key: the service refused the one that it has, or the reader wants to change it. */
export type KeyRequest = 'refused' | 'chosen' | null;

const changes = new EventTarget();
let request: KeyRequest = null;

export function askForKey(why: KeyRequest): void {
  request = why;
  changes.dispatchEvent(new Event('change'));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export function apiKey(): string | null {
  return localStorage.getItem(STORED_AS);
}

/** An empty key forgets the stored one. */
export function storeKey(key: string): void {
  if (key) localStorage.setItem(STORED_AS, key);
  else localStorage.removeItem(STORED_AS);
  askForKey(null);
}

export function useKeyRequest(): KeyRequest {
  return useSyncExternalStore(subscribe, () => request);
}

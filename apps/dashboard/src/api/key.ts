import { useSyncExternalStore } from 'react';

const STORED_AS = 'quintain.key';

const changes = new EventTarget();
let wanted = false;

function setWanted(value: boolean): void {
  wanted = value;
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
  setWanted(false);
}

export function askForKey(): void {
  setWanted(true);
}

export function useKeyWanted(): boolean {
  return useSyncExternalStore(subscribe, () => wanted);
}

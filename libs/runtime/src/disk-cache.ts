import type { Tally, TallyCache } from '@quintain/simulation';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** At a few kilobytes each. */
const MOST_TALLIES = 30_000;
/** Nothing else in the folder is ever removed. */
const OWN_FILE = /^[0-9a-f]{32}\.tally(\.[0-9a-f-]{36})?$/;

/** A full disk, a read-only folder or a damaged file costs fights, and nothing more. */
function ifPossible<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** Removes the oldest half once there are too many. Returns how many are left. */
function prune(folder: string, most: number): number {
  const files = readdirSync(folder).filter((name) => OWN_FILE.test(name));
  if (files.length <= most) return files.length;
  const kept = Math.ceil(most / 2);
  const byAge = files
    .map((name) => join(folder, name))
    .map((file) => ({ file, written: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.written - a.written);
  for (const { file } of byAge.slice(kept)) rmSync(file, { force: true });
  return kept;
}

/** One file for each tally. Several commands may share a folder, since a file appears whole or not at all. */
export function diskCache(folder: string, most = MOST_TALLIES): TallyCache {
  const fileOf = (key: string): string => join(folder, `${key}.tally`);
  // Unknown until the folder is first counted.
  let stored = Infinity;
  return {
    async get(keys) {
      const found = new Map<string, Tally>();
      for (const key of keys)
        ifPossible(() => found.set(key, JSON.parse(readFileSync(fileOf(key), 'utf8')) as Tally));
      return found;
    },
    async put(entries) {
      if (entries.length === 0) return;
      ifPossible(() => {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        for (const [key, tally] of entries) {
          const draft = `${fileOf(key)}.${randomUUID()}`;
          writeFileSync(draft, JSON.stringify(tally));
          renameSync(draft, fileOf(key));
        }
        stored += entries.length;
        if (stored > most) stored = prune(folder, most);
      });
    },
  };
}

// Finds the pack that someone means when they name none.
import { existsSync, realpathSync, type Dirent } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { SECTION_NAMES } from '@quintain/catalog';
import { isHiddenFromPack, isPackFileName, orRefusal, Refusal } from '@quintain/model';
import { entriesOf, readBinaryFile, STARTER_PACK } from './pack-files';

/** The search is a glance, so that it is quick in any folder. */
const MOST_DEPTH = 3;
const MOST_ENTRIES = 2_000;
const MOST_BYTES = 16 * 1024 * 1024;

const SECTION = `["']?(?:${SECTION_NAMES.join('|')})["']? *:`;
/** At the margin, and not a list: a sweep's file has `builds` too. */
const YAML_SECTION = new RegExp(String.raw`^${SECTION}(?! *all\b)(?!(?:\s|#.*\r?\n)*[-[])`, 'm');
const JSON_SECTION = new RegExp(String.raw`[\s{,]${SECTION}\s*\{`);

/** It does not ask for sound syntax, since a broken pack is still the user's pack. */
function hasSection(text: string): boolean {
  if (!text.startsWith('{')) return YAML_SECTION.test(text);
  try {
    const document = JSON.parse(text) as Record<string, unknown>;
    return SECTION_NAMES.some((name) => document[name]?.constructor === Object);
  } catch {
    return JSON_SECTION.test(text);
  }
}

class Glance {
  private entries = 0;
  private bytes = 0;

  /** The nearest folder with a pack's file in it, from `folder` down. */
  search(folder: string, depth: number): string | undefined {
    let level = [folder];
    for (let below = 0; below <= depth; below++) {
      const next: string[] = [];
      for (const place of level) {
        const entries = this.list(place);
        if (entries.some(({ name }) => isPackFileName(name) && this.isPackFile(join(place, name))))
          return place;
        next.push(...entries.filter((entry) => !entry.isFile()).map(({ name }) => join(place, name)));
      }
      level = next;
    }
    return undefined;
  }

  private list(folder: string): Dirent[] {
    const entries: Dirent[] = [];
    orRefusal(() => {
      for (const entry of entriesOf(folder)) {
        if (this.entries++ >= MOST_ENTRIES) break;
        if (!isHiddenFromPack(entry.name)) entries.push(entry);
      }
    });
    return entries;
  }

  private isPackFile(path: string): boolean {
    if (this.bytes > MOST_BYTES) return false;
    const bytes = orRefusal(() => readBinaryFile(path));
    if (bytes instanceof Refusal) return false;
    this.bytes += bytes.length;
    return hasSection(bytes.toString().trimStart());
  }
}

/** Quintain's own folder, where the manual's commands are run. */
function isCheckout(folder: string): boolean {
  return folder === realpathSync(dirname(STARTER_PACK));
}

/** The folders around this one, up to its repository's root. Those that everything shares are no part of a pack. */
function parentsOf(folder: string): string[] {
  const parent = dirname(folder);
  const isShared = parent === dirname(parent) || [homedir(), tmpdir()].includes(parent) || isCheckout(parent);
  return isShared || existsSync(join(folder, '.git')) ? [] : [parent, ...parentsOf(parent)];
}

/** The outermost folder with a pack's files that holds `folder` or is `folder`. Failing that, the nearest beneath it. */
export function findNearbyPack(folder: string): string | undefined {
  if (isCheckout(folder) || (isCheckout(dirname(folder)) && folder.endsWith('examples'))) return undefined;
  const around = parentsOf(folder).findLast((parent) => new Glance().search(parent, 0));
  return around ?? new Glance().search(folder, MOST_DEPTH);
}

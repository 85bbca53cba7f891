import type { Outline, OutlinedSection, PackEntries, Page, Ref } from '@quintain/contracts';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import { words } from '../ui/format';
import { get, path } from './client';
import { useGet } from './queries';

export const MAIN = 'main';
export const REFS = '/v1/refs';

/** A ref may move, so its outline is read again. A version's never changes. */
export function outlineQuery(content: string, isVersion = false): UseQueryOptions<Outline> {
  const address = path`/v1/content/${content}/outline`;
  return {
    queryKey: [address],
    queryFn: ({ signal }) => get(address, signal),
    staleTime: isVersion ? 'static' : 0,
  };
}

export function useOutline(content: string, isVersion = false): UseQueryResult<Outline> {
  return useQuery(outlineQuery(content, isVersion));
}

/** A version never changes, so it is read once. */
export function entriesQuery(version: string): UseQueryOptions<PackEntries> {
  const address = path`/v1/content/${version}/entries`;
  return { queryKey: [address], queryFn: ({ signal }) => get(address, signal), staleTime: Infinity };
}

export function useRefs(): Ref[] {
  return useGet<Page<Ref>>(REFS).data?.items ?? [];
}

/** Gives an entry's display name, or its id until that is known. A party counts as a build. */
export type NameOf = (section: OutlinedSection, id: string) => string;

const SOURCE_SECTIONS = new Map<string, OutlinedSection>([
  ['support', 'supports'],
  ['item', 'items'],
  ['passive', 'passives'],
  ['imprint', 'imprints'],
  ['class', 'classes'],
  ['affix', 'affixes'],
  ['status', 'statuses'],
  ['skill', 'skills'],
  ['set', 'sets'],
]);

function indexNames(outline: Outline): NameOf {
  const names = new Map(
    Object.entries(outline.sections).flatMap(([section, entries]) =>
      entries.map(({ id, name }) => [`${section === 'parties' ? 'builds' : section}.${id}`, name] as const),
    ),
  );
  // A build lists a spell like a skill, and a spell's own status is `spell:ID`.
  const spell = (id: string): string | undefined => names.get(`spells.${id.replace(/^spell:/, '')}`);
  // What an item's or a status's own reaction does is filed under `item:ID`, in place of a skill.
  const source = (id: string): string | undefined => {
    const [, kind = '', own] = /^([a-z]+):(.+?)(?:\/\d+)?$/s.exec(id) ?? [];
    return names.get(`${SOURCE_SECTIONS.get(kind)}.${own}`);
  };
  return (section, id) =>
    names.get(`${section}.${id}`) ??
    (section === 'skills' || section === 'statuses' ? (spell(id) ?? source(id)) : undefined) ??
    id;
}

/** Every row of a list may ask for a large pack's names. */
const indexes = new WeakMap<Outline, NameOf>();
const BY_ID: NameOf = (_section, id) => id;

export function namesIn(outline: Outline | undefined): NameOf {
  if (!outline) return BY_ID;
  if (!indexes.has(outline)) indexes.set(outline, indexNames(outline));
  return indexes.get(outline)!;
}

/** What only the `earlier` version has, since a patch removed it, keeps the name that it had there. */
export function useNames(version: string, earlier = version): NameOf {
  const [now, then] = [namesIn(useOutline(version, true).data), namesIn(useOutline(earlier, true).data)];
  return useCallback((section, id) => (now(section, id) === id ? then : now)(section, id), [now, then]);
}

function ownName(section: OutlinedSection, id: string, nameOf: NameOf): string {
  const [, first, second] = /^([^/]+)\/(.+)$/s.exec(id) ?? [];
  if (first && section === 'supports') return `${nameOf(section, second!)} on ${nameOf('skills', first)}`;
  return first && section === 'sets' ? `${second} of ${nameOf(section, first)}` : nameOf(section, id);
}

/**
 * For a source as results give it: `item:ID`, `set:ID/COUNT` or `support:SKILL/ID`, and in a party after `MEMBER/`.
 * A minion has its owner's after `owner/`.
 */
export function sourceName(source: string, nameOf: NameOf): string {
  const [, member, kind = '', id = ''] = /^(?:([^:]+)\/)?([a-z]+):(.+)$/s.exec(source) ?? [];
  const section = SOURCE_SECTIONS.get(kind);
  if (!section) return source;
  const name = `${ownName(section, id, nameOf)} (${kind})`;
  if (member === 'owner') return `Its owner's ${name}`;
  return member === undefined ? name : `${combatantName(member, nameOf)}: ${name}`;
}

/** A stat, a resource or a damage type: by the name that the pack gives it, or else by its id in words. */
export function termName(id: string, nameOf: NameOf): string {
  const named = (['stats', 'resources', 'damageTypes'] as const)
    .map((section) => nameOf(section, id))
    .find((name) => name !== id);
  const [, pool] = /^(.+)Regen$/.exec(id) ?? [];
  return named ?? (pool ? `${termName(pool, nameOf)} regen` : words(id));
}

/** A part of a skill that is not its own hit is a status, or a skill of its minions. */
export function partName(part: string, nameOf: NameOf): string {
  return nameOf('statuses', part) === part ? nameOf('skills', part) : nameOf('statuses', part);
}

/** For a member, a monster or a rival as results give it: an id, with a number after it if there are several. */
export function combatantName(name: string, nameOf: NameOf, side: 'party' | 'monsters' = 'party'): string {
  const [, id = name, number = ''] = /^(.+?)( ?#\d+)$/s.exec(name) ?? [];
  const monster = side === 'monsters' ? nameOf('monsters', id) : id;
  return (monster === id ? nameOf('builds', id) : monster) + number;
}

import type { Outline, OutlinedSection, PackEntries, Page, Ref } from '@quintain/contracts';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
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

function indexNames(outline: Outline): NameOf {
  const names = new Map(
    Object.entries(outline.sections).flatMap(([section, entries]) =>
      entries.map(({ id, name }) => [`${section === 'parties' ? 'builds' : section}.${id}`, name] as const),
    ),
  );
  // A build lists a spell like a skill, and a spell's own status is `spell:ID`.
  const spell = (id: string): string | undefined => names.get(`spells.${id.replace(/^spell:/, '')}`);
  return (section, id) =>
    names.get(`${section}.${id}`) ??
    (section === 'skills' || section === 'statuses' ? spell(id) : undefined) ??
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

const SOURCE_SECTIONS = new Map<string, OutlinedSection>([
  ['support', 'supports'],
  ['item', 'items'],
  ['passive', 'passives'],
  ['imprint', 'imprints'],
  ['class', 'classes'],
  ['affix', 'affixes'],
  ['status', 'statuses'],
  ['skill', 'skills'],
]);

/** For a source as results give it: `item:ID` or `support:SKILL/ID`, and in a party after `MEMBER/`. */
export function sourceName(source: string, nameOf: NameOf): string {
  const [, member, kind = '', id = ''] = /^(?:([^:]+)\/)?([a-z]+):(.+)$/s.exec(source) ?? [];
  const section = SOURCE_SECTIONS.get(kind);
  if (!section) return source;
  const [, skill, support] = (kind === 'support' && /^([^/]+)\/(.+)$/s.exec(id)) || [];
  const name = support ? `${nameOf(section, support)} on ${nameOf('skills', skill!)}` : nameOf(section, id);
  return `${member === undefined ? '' : `${combatantName(member, nameOf)}: `}${name} (${kind})`;
}

/** For a member, a monster or a rival as results give it: an id, with a number after it if there are several. */
export function combatantName(name: string, nameOf: NameOf, side: 'party' | 'monsters' = 'party'): string {
  const [, id = name, number = ''] = /^(.+?)( ?#\d+)$/s.exec(name) ?? [];
  const monster = side === 'monsters' ? nameOf('monsters', id) : id;
  return (monster === id ? nameOf('builds', id) : monster) + number;
}

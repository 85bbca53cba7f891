import type { Outline, OutlinedSection, PackEntries, Page, Ref } from '@quintain/contracts';
import type { UseQueryOptions, UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { get, path } from './client';
import { useGet } from './queries';

export const MAIN = 'main';
export const REFS = '/v1/refs';

/** A ref may move, so its outline is read again. A version's never changes. */
export function useOutline(content: string, isVersion = false): UseQueryResult<Outline> {
  return useGet(path`/v1/content/${content}/outline`, { staleTime: isVersion ? 'static' : 0 });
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

export function namesIn(outline: Outline | undefined): NameOf {
  const names = new Map(
    Object.entries(outline?.sections ?? {}).flatMap(([section, entries]) =>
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

export function useNames(version: string): NameOf {
  const { data } = useOutline(version, true);
  return useMemo(() => namesIn(data), [data]);
}

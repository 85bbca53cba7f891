import type { FormulaValues } from '@quintain/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { path, post } from '../../api/client';
import { entryAt } from '../draft/diagnostic-index';
import { AFTER_TYPING, pause } from '../pause';
import { useSession } from '../session';

/** What the formula at this path comes to. The formulas of one entry share a request. */
export function PresentValue({ at, text }: { at: string; text: string }): ReactNode {
  const { pack, edits } = useSession();
  const { section, id } = entryAt(pack, at)!;
  const request = { edits, section, id, build: useSearchParams()[0].get('build') || undefined };
  const { data } = useQuery({
    queryKey: ['formulas', pack.saved.version, JSON.stringify(request)],
    queryFn: async ({ signal }) => {
      await pause(AFTER_TYPING, signal);
      return post<FormulaValues>(path`/v1/content/${pack.saved.version}/formulas`, request, signal);
    },
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  // One formula may stand for both ends of a range.
  const found = data?.formulas.find((one) => one.formula === text && `${one.path}.`.startsWith(`${at}.`));
  if (!data || !found) return null;
  const { build, monster } = data;
  const reader =
    build === undefined ? monster && { section: 'monsters', id: monster } : { section: 'builds', id: build };
  return (
    <output className="muted present-value">
      {found.value === null ? 'Depends on the fight' : <strong>= {found.value}</strong>}
      {reader && ` for ${pack.nameOf(reader)}`}: {found.working}
    </output>
  );
}

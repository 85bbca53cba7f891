import type { Page } from '@quintain/contracts';
import { useInfiniteQuery, useQueries } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { get, withQuery } from '../api/client';
import { MAIN, namesIn, outlineQuery, useOutline } from '../api/packs';
import { useGet } from '../api/queries';
import { FilterBox, passes } from '../ui/filter';
import { count, dateTime } from '../ui/format';
import { Picker, type Option } from '../ui/picker';
import { Failure } from '../ui/states';
import type { WorkOf } from '../work/kinds';
import { termsText } from '../work/terms';
import { outcomeOf, titleOf } from '../work/titles';
import { workAddress } from '../work/use-work';

type Simulation = WorkOf<'simulation'>;

const MOST_OPTIONS = 200;
/** A search reads this many pages by itself, and more when asked. */
const PAGES_UNASKED = 10;
/** Each version's names cost a reading of its pack. Older ones borrow those of `main`. */
const MOST_NAMED_VERSIONS = 8;

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (id: string) => void;
}

/** Chooses among the finished simulations, the newest first. A search reaches back through older ones. */
export function ResultPicker({ label, value, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const { data, error, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    queryKey: ['simulations'],
    queryFn: ({ pageParam: cursor, signal }) =>
      get<Page<Simulation>>(
        withQuery('/v1/simulations', { status: 'done', results: false, limit: 200, cursor }),
        signal,
      ),
    initialPageParam: null as string | null,
    getNextPageParam: ({ next }) => next,
  });
  const listed = data?.pages.flatMap(({ items }) => items) ?? [];
  const chosen = useGet<Simulation>(workAddress(value), { enabled: value !== '' }).data;
  const versions = [...new Set(listed.map(({ content }) => content))].slice(0, MOST_NAMED_VERSIONS);
  const outlines = useQueries({ queries: versions.map((version) => outlineQuery(version, true)) });
  const main = useOutline(MAIN).data;
  const optionOf = (work: Simulation): Option => {
    const nameOf = namesIn(outlines[versions.indexOf(work.content)]?.data ?? main);
    return [
      work.id,
      [titleOf(work, nameOf), outcomeOf(work), termsText(work), dateTime(work.createdAt)].join(' · '),
    ];
  };
  const found = listed.map(optionOf).filter(([id, text]) => passes(search, id, text));
  const options = found.slice(0, MOST_OPTIONS);
  if (chosen && !options.some(([id]) => id === chosen.id)) options.unshift(optionOf(chosen));

  const wantsMore = search !== '' && hasNextPage && found.length < MOST_OPTIONS;
  const readsOn = wantsMore && !isFetching && !error && data!.pages.length < PAGES_UNASKED;
  useEffect(() => void (readsOn && fetchNextPage()), [readsOn, fetchNextPage]);
  return (
    <div className="plain">
      <Picker
        className="field"
        label={label}
        value={value}
        options={[['', 'Choose a simulation'], ...options]}
        onChange={onChange}
      />
      <div className="row">
        <FilterBox label={`Search for ${label.at(-1)}`} value={search} onChange={setSearch} />
        {search !== '' && (
          <span className="muted" role="status">
            {count(found.length)} of {hasNextPage ? 'the newest ' : ''}
            {count(listed.length)} match
          </span>
        )}
        {wantsMore && !readsOn && !isFetching && (
          <button onClick={() => void fetchNextPage()}>Search older ones</button>
        )}
      </div>
      {error && <Failure error={error} />}
    </div>
  );
}

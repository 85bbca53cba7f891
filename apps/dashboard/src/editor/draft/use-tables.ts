import type { SectionFields } from '@quintain/contracts';
import { Ruleset, type OwnNames } from '@quintain/model';
import { keepPreviousData } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useAnswer } from '../../api/queries';
import { UNTIL_REACHED } from '../pause';

/** A pack's own stats, damage types, resources and rows add fields and choices to the tables. */
export function useTables(names: OwnNames): { ruleset: Ruleset; sections?: readonly SectionFields[] } {
  const hasOwn = Object.values(names).flat().length > 0;
  const { data } = useAnswer<{ sections: SectionFields[] }>('/v1/fields', names, {
    enabled: hasOwn,
    placeholderData: keepPreviousData,
    ...UNTIL_REACHED,
  });
  return {
    ruleset: useMemo(() => new Ruleset(names), [names]),
    sections: hasOwn ? data?.sections : undefined,
  };
}

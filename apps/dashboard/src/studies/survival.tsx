import type { Change } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { percent } from '../ui/format';

export const WHILE_ALIVE =
  'Where somebody dies, the percentage and the verdict go by the time that both sides lived.';

/** The change that the verdict goes by. */
export function judgedChange({
  whileAlive,
  before,
  difference,
}: Change): Pick<Change, 'before' | 'difference'> {
  return whileAlive
    ? { before: whileAlive.before, difference: whileAlive.after - whileAlive.before }
    : { before, difference };
}

/** A share before and after, or only once if both read the same. */
export function beforeAndAfter(before: number | null | undefined, after: number | null | undefined): string {
  return [...new Set([before, after].map((share) => percent(share)))].join(' → ');
}

/** How a patch moved the survival that its verdict weighs. There is nothing to say if nobody dies. */
export function SurvivalNote({ change }: { change: Change }): ReactNode {
  const before = change.memberSurvivalBefore ?? change.survivalBefore;
  const after = change.memberSurvivalAfter ?? change.survivalAfter;
  if ((before ?? 1) === 1 && (after ?? 1) === 1) return null;
  const label = change.memberSurvivalBefore === undefined ? 'survival' : 'member survival';
  return (
    <div className="muted">
      {label} {beforeAndAfter(before, after)}
    </div>
  );
}

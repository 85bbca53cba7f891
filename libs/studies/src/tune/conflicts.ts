import type { Check, UnmetCheck, TuneResult } from '@quintain/contracts';
import { strainOf, type Position, type Target } from './model';
import { Planner } from './planner';

/** A miss of under a thousandth is rounding. */
const FAINT_STRAIN = 1e-6;

/** For each check that the closest patch does not pass, why not. */
export function conflictsOf(
  checks: readonly Check[],
  targets: readonly Target[],
  closest: Position,
): UnmetCheck[] {
  return checks
    .filter(({ verdict }) => verdict !== 'pass')
    .map(({ name: check, verdict, message: finding }) => {
      const own = targets.filter(({ name }) => name === check);
      const alone = (reason: string): UnmetCheck => ({ check, against: [], message: `${check}: ${reason}` });
      if (own.length === 0) return alone(finding);
      const isReached = closest.levers.some(({ curves }) =>
        own.some(({ gauges }) => gauges.some((gauge) => curves.has(gauge))),
      );
      if (!isReached) return alone('none of the knobs moves it.');
      const { levels } = new Planner(own, closest).plan();
      if (strainOf(own, levels) > FAINT_STRAIN) return alone("no values within the knobs' bounds meet it.");
      const shares = ({ gauges }: Target): boolean =>
        closest.levers.some(({ curves }) =>
          [gauges, own[0]!.gauges].every((some) => some.some((gauge) => curves.has(gauge))),
        );
      const against = targets
        .filter(
          (target) => target.name !== check && shares(target) && strainOf([target], levels) > FAINT_STRAIN,
        )
        .map(({ name }) => name);
      if (against.length > 0)
        return { check, against, message: `${check} pulls against ${against.join('; and ')}.` };
      return alone(
        verdict === 'inconclusive'
          ? finding
          : 'no value that was tried meets it, as when a figure jumps past the limits.',
      );
    });
}

export function statusOf(checks: readonly Check[], conflicts: readonly UnmetCheck[]): TuneResult['status'] {
  if (conflicts.length === 0) return 'solved';
  if (conflicts.some(({ against }) => against.length > 0)) return 'conflict';
  return checks.some(({ verdict }) => verdict === 'fail') ? 'out-of-reach' : 'inconclusive';
}

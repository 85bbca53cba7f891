import type { CalibrationCheck, DamageTotals } from '@quintain/contracts';
import { ratioNoise } from '@quintain/statistics';

/** The chance that a log of the very same game differs somewhere. It is shared among the checks. */
const FALSE_ALARMS = 0.01;

export const NO_DAMAGE: Readonly<DamageTotals> = { hits: 0, damage: 0, crits: 0 };

/** One skill, or one part of it, on both sides. */
export interface Subject extends Pick<CalibrationCheck, 'skill' | 'part'> {
  readonly logged: DamageTotals;
  /** By fight, with gaps where it dealt nothing. */
  readonly simulated: (DamageTotals | undefined)[];
}

interface Sample {
  readonly loggedFights: number;
  readonly loggedSeconds: number;
  readonly simulatedSeconds: readonly number[];
  readonly statesCrits: boolean;
  readonly tolerance: number;
}

interface Figure {
  readonly name: CalibrationCheck['figure'];
  readonly top: keyof DamageTotals;
  readonly perHit: boolean;
  readonly scale: number;
}

const FIGURES: readonly Figure[] = [
  { name: 'rate', top: 'hits', perHit: false, scale: 60 },
  { name: 'meanHit', top: 'damage', perHit: true, scale: 1 },
  { name: 'critRate', top: 'crits', perHit: true, scale: 1 },
  { name: 'dps', top: 'damage', perHit: false, scale: 1 },
];

function check(
  subject: Subject,
  { name, top, perHit, scale }: Figure,
  sample: Sample,
  alpha: number,
): CalibrationCheck {
  const { skill, part, logged } = subject;
  const fights = sample.simulatedSeconds.map((_, index) => subject.simulated[index] ?? NO_DAMAGE);
  const bottom = perHit ? logged.hits : sample.loggedSeconds;
  const value = (scale * logged[top]) / bottom;
  const without = fights.filter(({ hits }) => hits === 0).length / fights.length;
  const heading = { skill, part, figure: name, logged: value };
  if (without === 1) return { ...heading, simulated: 0, margin: 0, verdict: 'differs' };

  const bottoms = perHit ? fights.map(({ hits }) => hits) : sample.simulatedSeconds;
  const { ratio, below, above } = ratioNoise(
    fights.map((totals) => totals[top]),
    bottoms,
    bottom,
    alpha,
  );
  const simulated = scale * ratio;
  if (logged.hits === 0) {
    // Only something rare can be missing from a few fights by chance.
    const byChance = without ** sample.loggedFights > alpha;
    return {
      ...heading,
      simulated,
      margin: byChance ? simulated : 0,
      verdict: byChance ? 'agrees' : 'differs',
    };
  }
  // Events come whole, so half of one is no difference.
  const halfEvent =
    name === 'meanHit' ? 0 : (top === 'damage' ? logged.damage / logged.hits : 1) / 2 / bottom;
  const margin = Math.max(
    scale * ((value > simulated ? above : below) + halfEvent),
    simulated * Math.max(sample.tolerance, 1e-9),
  );
  return {
    ...heading,
    simulated,
    margin,
    verdict: Math.abs(value - simulated) > margin ? 'differs' : 'agrees',
  };
}

/** The noise that is allowed for is the simulation's own, from fight to fight, so one logged fight is enough. */
export function checksOf(subjects: readonly Subject[], sample: Sample): CalibrationCheck[] {
  const planned = subjects.flatMap((subject) => {
    const onBothSides = subject.logged.hits > 0 && subject.simulated.length > 0;
    return FIGURES.filter(
      ({ name, perHit }) => (!perHit || onBothSides) && (name !== 'critRate' || sample.statesCrits),
    ).map((figure) => ({ subject, figure }));
  });
  return planned.map(({ subject, figure }) => check(subject, figure, sample, FALSE_ALARMS / planned.length));
}

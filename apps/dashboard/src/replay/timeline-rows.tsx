// The drawings of a timeline's rows. Each is in seconds across and from 0 to 1 down, and is stretched to fit.
import { append, type PoolCurve } from '@quintain/model';
import { memo, type ReactNode } from 'react';
import type { Stretch } from './tracks';

function box({ from, to }: Stretch, top: number): string {
  return `M${from} 1V${top}H${to}V1Z`;
}

export const PoolDrawing = memo(function PoolDrawing({
  curve: { points },
  color,
}: {
  curve: PoolCurve;
  color: string;
}): ReactNode {
  const most = points.reduce((largest, [, , max]) => Math.max(largest, max), 0) || 1;
  const line = points.map(([time, value]) => `${time} ${1 - value / most}`).join('L');
  return (
    <g color={color}>
      <path className="area" d={`M${points[0]![0]} 1L${line}V1Z`} />
      <path className="line" d={`M${line}`} />
    </g>
  );
});

interface UsesProps {
  readonly uses: readonly (Stretch & { skill: string })[];
  readonly styles: ReadonlyMap<string, { name: string; color: string }>;
}

/** One path for each skill, so that a long fight is as quick to draw as a short one. */
export const UsesDrawing = memo(function UsesDrawing({ uses, styles }: UsesProps): ReactNode {
  const bySkill = new Map<string, Stretch[]>();
  for (const use of uses) append(bySkill, use.skill, use);
  return [...bySkill].map(([skill, stretches]) => (
    <g key={skill} color={styles.get(skill)!.color}>
      <title>{styles.get(skill)!.name}</title>
      <path className="busy" d={stretches.map((stretch) => box(stretch, 0.15)).join('')} />
      <path className="line" d={stretches.map(({ from }) => `M${from} 0V1`).join('')} />
    </g>
  ));
});

/** A stretch is taller with more stacks. */
export const StatusDrawing = memo(function StatusDrawing({
  held,
}: {
  held: readonly (Stretch & { stacks: number })[];
}): ReactNode {
  const most = held.reduce((largest, { stacks }) => Math.max(largest, stacks), 1);
  return (
    <path
      className="busy"
      color="var(--muted)"
      d={held.map((each) => box(each, 1 - (0.85 * each.stacks) / most)).join('')}
    />
  );
});

import { OUTCOMES, LIMITS } from '@quintain/model';
import { z } from 'zod';
import {
  diagnosticsSchema,
  DIFFERENCE_NOTE,
  distributionSchema,
  distributionsShape,
  effortShape,
  idSchema,
  metricSchema,
  oneEffort,
  overridesSchema,
  quantity,
  scopeShape,
  selectionSchema,
  timingSchema,
  versionsShape,
  writtenSchema,
} from './common';
import { metricProvenanceSchema, shareSchema } from './simulation';
import { levelIntoSet, levelSchema, levelShape } from './level';

/** A race keeps this many leaders' paired sums in its state. */
const MOST_TOP = 1_000;

/** More than any build may wear or socket. */
const MOST_CHOSEN = 1_000;

const choiceShape = {
  choose: z.int().min(1).max(MOST_CHOSEN).default(1),
  among: selectionSchema.default('all'),
};
const EMPTY = 'an axis needs at least one value';
const rowSchema = z.strictObject({
  label: quantity,
  encounter: idSchema.optional(),
  set: overridesSchema.default({}),
});

const levelRangeSchema = z.strictObject({ from: levelSchema, to: levelSchema, step: levelSchema.default(1) });

const axisSchema = z.union([
  z.strictObject({ path: idSchema, values: z.array(writtenSchema).min(1, EMPTY) }),
  z.strictObject({ path: idSchema, from: quantity, to: quantity, step: quantity }),
  z.strictObject({
    level: z.union([z.array(levelSchema).min(1, EMPTY), levelRangeSchema], {
      error: 'give a list of levels, or from, to and step',
    }),
  }),
  z.strictObject({ rivals: selectionSchema }),
  z.strictObject({ supportsOf: idSchema, ...choiceShape }),
  z.strictObject({ itemsIn: idSchema, ...choiceShape }),
  z.strictObject({ rows: z.array(rowSchema).min(1, EMPTY) }),
]);
export type Axis = z.output<typeof axisSchema>;

const oneSourceOfLevels = z.refine<{ level?: number; axes: Axis[] }>(
  ({ level, axes }) => level === undefined || !axes.some((axis) => 'level' in axis),
  { path: ['level'], message: 'give a level or an axis of levels, not both' },
);

export const sweepRequestSchema = z
  .strictObject({
    ...scopeShape,
    axes: z.array(axisSchema).max(64).default([]),
    metric: metricSchema.default('dps'),
    ...effortShape,
    top: z.int().min(1).max(MOST_TOP).optional(),
    provenance: z.boolean().optional().describe('Gives each cell that is `done` its provenance.'),
    set: overridesSchema.default({}),
    ...levelShape,
  })
  .check(oneEffort, oneSourceOfLevels, ...levelIntoSet);
export type SweepRequest = z.output<typeof sweepRequestSchema>;

const CELL_STATUSES = ['done', 'eliminated', 'invalid'] as const;

export const cellSchema = z.object({
  index: z.int().max(LIMITS.cells),
  build: z.string(),
  encounter: z.string(),
  values: z.record(z.string(), writtenSchema),
  set: overridesSchema.describe('The overrides with which a simulation reproduces this cell.'),
  gear: z
    .array(z.string())
    .optional()
    .describe('With an axis of levels: the sources that the party has at this one.'),
  status: z.enum(CELL_STATUSES),
  iterations: z.int(),
  ...distributionsShape,
  dps: distributionSchema.nullable(),
  winRate: z.number().nullable(),
  outcomes: z.record(z.enum(OUTCOMES), z.number()).optional().describe('Shares of its fights.'),
  metric: z.object({ name: z.string(), value: z.number(), ci95: z.number() }).nullable(),
  score: z
    .object({ value: z.number(), ci95: z.number() })
    .optional()
    .describe('The metric as it counts in a rank, where dying never helps. Absent if the cell is invalid.'),
  merit: z.number().optional().describe('Orders the cells: the highest is the best, on any metric.'),
  vsBaseline: z.object({ difference: z.number(), ci95: z.number().describe(DIFFERENCE_NOTE) }).nullable(),
  scoreVsBaseline: z.object({ difference: z.number(), ci95: z.number() }).optional(),
  provenance: z.array(shareSchema).optional(),
  metricProvenance: metricProvenanceSchema,
  diagnostics: diagnosticsSchema,
});
export type Cell = z.output<typeof cellSchema>;

const standingSchema = z.object({
  build: z.string(),
  matchScore: z.number().describe('Its wins, and half of its draws and time-outs.'),
  ci95: z.number(),
  won: z.number(),
  lost: z.number(),
  drawn: z.number(),
  timedOut: z.number(),
});
export type Standing = z.output<typeof standingSchema>;

export const sweepSummarySchema = z.object({
  ...versionsShape,
  seed: z.int(),
  metric: z.string(),
  axes: z.array(z.string()).describe("The keys of each cell's `values`."),
  counts: z.object({ cells: z.int(), done: z.int(), eliminated: z.int(), invalid: z.int() }),
  best: z.array(z.int()).describe('The indexes of the best `top` cells, or the best ten, best first.'),
  standings: z
    .array(standingSchema)
    .optional()
    .describe('If the one axis is of rivals: each build against all the others, best first.'),
  timing: timingSchema,
});
export type SweepSummary = z.output<typeof sweepSummarySchema>;

export type SweepResult = SweepSummary & { cells: Cell[] };

export const sweepEstimateSchema = z.object({
  cells: z.int(),
  fights: z.number().describe('Before any reuse, and before a race drops any cell.'),
  events: z.number(),
  expectedSeconds: z.number(),
});
export type SweepEstimate = z.output<typeof sweepEstimateSchema>;

export const CELL_SORTS = ['index', 'merit', 'metric', 'dps', 'winRate', 'difference'] as const;

export const cellQuerySchema = z.object({
  build: idSchema.optional(),
  encounter: idSchema.optional(),
  status: z.enum(CELL_STATUSES).optional(),
  sort: z.enum(CELL_SORTS).default('index'),
  order: z.enum(['asc', 'desc']).default('asc'),
});
export type CellQuery = z.output<typeof cellQuerySchema>;

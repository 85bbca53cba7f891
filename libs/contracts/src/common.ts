import {
  DIAGNOSTIC_CODES,
  DISTRIBUTED_SERIES,
  LIMITS,
  METRIC_PATTERN,
  SERIES,
  type DistributedSeries,
  type Written,
} from '@quintain/model';
import { z } from 'zod';
import { levelShape } from './level';

const diagnosticSchema = z.object({
  severity: z.enum(['error', 'warning']),
  code: z.enum(DIAGNOSTIC_CODES),
  message: z.string(),
  path: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  column: z.int().optional(),
});
export const diagnosticsSchema = z.array(diagnosticSchema);

export const idSchema = z.string().min(1);

/** The catalog checks such a value against its field, and bounds its depth. */
export const writtenSchema = z
  .unknown()
  .refine((value) => value !== undefined, 'a value is needed')
  .describe('A value as a pack writes it.') as z.ZodType<Written, Written>;

export const overridesSchema = z
  .record(z.string(), writtenSchema)
  .describe('Values of the pack to override, by dotted path.');

export const seedSchema = z
  .int()
  .min(0)
  .max(2 ** 32 - 1);
export const iterationsSchema = z.int().min(1).max(LIMITS.iterations);

const PERCENTAGE_HINT = 'write a percentage with its unit, such as 0.5%';
export const percentageSchema = z.string(PERCENTAGE_HINT).regex(/^(\d+\.?\d*|\.\d+) ?%$/, PERCENTAGE_HINT);

const precisionSchema = percentageSchema
  .refine((written) => Number.parseFloat(written) !== 0, 'must be more than 0%')
  .describe("Fight until the 95% interval's half-width is this share of the mean.");

export const metricSchema = z
  .string()
  .regex(METRIC_PATTERN, `a metric is ${SERIES.join(', ')}, or a percentile such as dps.p5`);

export const DIFFERENCE_NOTE =
  'Paired fight by fight for a mean or a win rate. Percentiles are not paired, so their interval is wider.';

/** How long to fight: `iterations` or `precision`, never both. */
export const effortShape = {
  iterations: iterationsSchema.optional(),
  precision: precisionSchema.optional(),
  seed: seedSchema.default(1),
};

export const oneEffort = z.refine<{ iterations?: number; precision?: string }>(
  ({ iterations, precision }) => iterations === undefined || precision === undefined,
  { path: ['precision'], message: 'give iterations or precision, not both' },
);

export const selectionSchema = z.union([z.literal('all'), z.array(idSchema).min(1)], {
  error: 'give a list of at least one id, or `all`',
});
export type Selection = z.output<typeof selectionSchema>;

export const studyShape = { seed: seedSchema.default(1), set: overridesSchema.default({}), ...levelShape };
export const scopeShape = {
  builds: selectionSchema.default('all'),
  encounters: selectionSchema.default('all'),
};

/** A number, or a quantity with its unit. */
export const quantity = z.union([z.number(), z.string()]);
/** Null where there is nothing to measure. */
export const figure = z.number().nullable();

export const distributionSchema = z.object({
  mean: z.number().describe('With the luck taken out, wherever that gives a sharper one.'),
  sampleMean: z.number().optional().describe('The plain mean. In a result without it, `mean` is that.'),
  stdev: z.number(),
  ci95: z.number().describe("The half-width of the mean's 95% interval."),
  min: z.number(),
  max: z.number(),
  percentiles: z.record(z.enum(['p1', 'p5', 'p25', 'p50', 'p75', 'p95', 'p99']), z.number()),
  histogram: z.array(z.object({ from: z.number(), to: z.number(), count: z.int() })),
});
export type Distribution = z.output<typeof distributionSchema>;

/** A result may lack one: it was not asked for, or an earlier version stored the result. */
export const distributionsShape = {
  ...(Object.fromEntries(DISTRIBUTED_SERIES.map((series) => [series, distributionSchema.optional()])) as {
    [Name in DistributedSeries]: z.ZodOptional<typeof distributionSchema>;
  }),
  timeToKill: distributionSchema.nullable().optional(),
};

export const timingSchema = z
  .object({
    cpuSeconds: z.number(),
    wallSeconds: z.number(),
    fights: z.int().describe('The fights that were run for this result.'),
    reusedCells: z.int().describe('The cells that were read from stored results instead of being fought.'),
  })
  .describe('The only part of a result that differs between runs.');
export type Timing = z.output<typeof timingSchema>;

export const versionsShape = { engine: z.string(), content: z.string() };

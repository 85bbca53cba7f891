import { z } from 'zod';
import {
  diagnosticsSchema,
  DIFFERENCE_NOTE,
  figure,
  iterationsSchema,
  metricSchema,
  percentageSchema,
  scopeShape,
  studyShape,
  timingSchema,
  writtenSchema,
} from './common';
import { levelOfBoth } from './level';

export const compareRequestSchema = z
  .strictObject({
    ...scopeShape,
    metric: metricSchema.default('dps'),
    tolerance: percentageSchema.default('0.1%'),
    iterations: iterationsSchema
      .min(2, 'a verdict needs at least 2 fights')
      .default(64_000)
      .describe('The most fights for each side of an undecided pair.'),
    ...studyShape,
    set: studyShape.set.describe('Overrides of the pack after the patch.'),
    level: studyShape.level.describe('The level of each actor that writes none, in both packs.'),
  })
  .check(...levelOfBoth);
export type CompareRequest = z.output<typeof compareRequestSchema>;

export const causeSchema = z.object({ path: z.string(), before: writtenSchema, after: writtenSchema });
export type Cause = z.output<typeof causeSchema>;

export const changeSchema = z.object({
  build: z.string(),
  encounter: z.string(),
  before: figure,
  after: figure,
  difference: figure,
  ci95: figure.describe(DIFFERENCE_NOTE),
  winRateBefore: figure,
  winRateAfter: figure,
  survivalBefore: figure.optional().describe('Absent in a result that an earlier version stored.'),
  survivalAfter: figure.optional(),
  memberSurvivalBefore: z.number().optional().describe('Given where it was weighed in place of survival.'),
  memberSurvivalAfter: z.number().optional(),
  whileAlive: z
    .object({ before: z.number(), after: z.number(), ci95: z.number() })
    .optional()
    .describe(
      'Where somebody died, what the verdict goes by: the metric over the time that both sides lived.',
    ),
  iterations: z.int(),
  verdict: z.enum(['buffed', 'nerfed', 'mixed', 'unchanged', 'inconclusive']),
  causes: z.array(causeSchema),
  diagnostics: diagnosticsSchema.describe('Warnings, and the errors that left a side without a figure.'),
});
export type Change = z.output<typeof changeSchema>;

export const compareResultSchema = z.object({
  engine: z.string(),
  before: z.string(),
  after: z.string(),
  seed: z.int(),
  metric: z.string(),
  tolerance: z.string(),
  changes: z.array(changeSchema),
  timing: timingSchema,
});
export type CompareResult = z.output<typeof compareResultSchema>;

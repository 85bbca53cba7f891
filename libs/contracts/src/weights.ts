import { z } from 'zod';
import {
  diagnosticsSchema,
  idSchema,
  metricSchema,
  percentageSchema,
  studyShape,
  timingSchema,
  versionsShape,
} from './common';
import { levelIntoSet } from './level';

export const weightsRequestSchema = z
  .strictObject({
    build: idSchema,
    party: idSchema
      .optional()
      .describe('A party that the build is in. It fights there, and alone gets the points.'),
    encounter: idSchema,
    metric: metricSchema.default('dps'),
    precision: percentageSchema
      .refine((written) => Number.parseFloat(written) !== 0, 'must be more than 0%')
      .default('5%')
      .describe("Fight until each 95% interval's half-width is this share of the largest weight."),
    ...studyShape,
  })
  .check(...levelIntoSet);
export type WeightsRequest = z.output<typeof weightsRequestSchema>;

const weightSchema = z.object({
  stat: z.string(),
  type: z.string().nullable().describe('The type of damage, for a stat that goes by type.'),
  kind: z.enum(['flat', 'increased']),
  per: z.union([z.literal(1), z.literal('1%')]),
  ofMinions: z.literal(true).optional().describe("For a point that goes to the build's minions."),
  difference: z.number().describe('What one more `per` adds to the metric.'),
  ci95: z.number(),
  step: z.number().describe('How many of `per` were really added.'),
  iterations: z.int(),
  bend: z
    .object({ kind: z.enum(['cap', 'breakpoint']), from: z.number(), to: z.number(), message: z.string() })
    .nullable()
    .describe('Between these amounts, the stat stops helping or suddenly helps far more.'),
  curve: z
    .array(z.object({ amount: z.number(), difference: z.number(), ci95: z.number() }))
    .describe('The whole change of the metric at each amount, from fewer fights.'),
});
export type Weight = z.output<typeof weightSchema>;

export const weightsResultSchema = z.object({
  ...versionsShape,
  build: z.string(),
  party: z.string().nullable(),
  encounter: z.string(),
  seed: z.int(),
  metric: z.object({
    name: z.string(),
    value: z.number(),
    ci95: z.number(),
    isScore: z
      .boolean()
      .describe('Whether lost fights make its score, which is what is weighed, differ from it.'),
  }),
  durationSpread: z.number().describe("How far the fights' length was varied, as a share."),
  weights: z.array(weightSchema).describe("The most helpful first, and then the minions' likewise."),
  inert: z.array(z.string()).describe('The stats that did not move the metric at all.'),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type WeightsResult = z.output<typeof weightsResultSchema>;

import { z } from 'zod';
import {
  diagnosticsSchema,
  figure,
  idSchema,
  iterationsSchema,
  metricSchema,
  quantity,
  studyShape,
  timingSchema,
  versionsShape,
} from './common';

export const solveRequestSchema = z.strictObject({
  build: idSchema,
  encounter: idSchema,
  knob: idSchema,
  between: z.tuple([quantity, quantity]),
  target: z.strictObject({ metric: metricSchema.default('dps'), value: z.number() }),
  iterations: iterationsSchema.default(4_000).describe('The fights for each value that is tried.'),
  ...studyShape,
});
export type SolveRequest = z.output<typeof solveRequestSchema>;

export const solveResultSchema = z.object({
  ...versionsShape,
  build: z.string(),
  encounter: z.string(),
  knob: z.string(),
  metric: z.string(),
  target: z.number(),
  seed: z.int(),
  iterations: z.int(),
  status: z.enum(['solved', 'out-of-reach', 'not-monotonic', 'between-steps']),
  message: z.string(),
  value: quantity.describe('The closest value found, as a pack would write it.'),
  achieved: figure,
  ci95: figure,
  tried: z.array(z.object({ value: quantity, achieved: figure, ci95: figure })),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type SolveResult = z.output<typeof solveResultSchema>;

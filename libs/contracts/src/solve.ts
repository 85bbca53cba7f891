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
import { levelIntoSet } from './level';

export const solveRequestSchema = z
  .strictObject({
    build: idSchema,
    encounter: idSchema,
    knob: idSchema,
    between: z.tuple([quantity, quantity]),
    target: z.strictObject({ metric: metricSchema.default('dps'), value: z.number() }),
    iterations: iterationsSchema.default(4_000).describe('The fights for each value that is tried.'),
    ...studyShape,
  })
  .check(...levelIntoSet);
export type SolveRequest = z.output<typeof solveRequestSchema>;

const achievedShape = {
  achieved: figure.describe("The metric's score, in which dying never helps."),
  ci95: figure,
  plain: figure.optional().describe('The metric as a simulation gives it. It is `achieved` if nobody dies.'),
};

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
  ...achievedShape,
  tried: z.array(z.object({ value: quantity, ...achievedShape })),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type SolveResult = z.output<typeof solveResultSchema>;

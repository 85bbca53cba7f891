import { LIMITS } from '@quintain/model';
import { z } from 'zod';
import {
  diagnosticsSchema,
  idSchema,
  overridesSchema,
  quantity,
  studyShape,
  timingSchema,
  versionsShape,
  writtenSchema,
} from './common';
import { suiteResultSchema } from './suite';
import { levelIntoSet } from './level';

const knobSchema = z.union(
  [idSchema, z.strictObject({ path: idSchema, between: z.tuple([quantity, quantity]).optional() })],
  { error: 'give PATH, PATH=LOW,HIGH or {path, between}' },
);

export const tuneRequestSchema = z
  .strictObject({
    suite: idSchema,
    knobs: z
      .array(knobSchema)
      .min(1)
      .max(LIMITS.tunedKnobs)
      .describe('The values that may change, as `PATH` or `PATH=LOW,HIGH`. A step of a path may be `*`.'),
    ...studyShape,
  })
  .check(...levelIntoSet);
export type TuneRequest = z.output<typeof tuneRequestSchema>;

const unmetCheckSchema = z.object({
  check: z.string().describe('The name of a check that the closest patch does not pass.'),
  against: z.array(z.string()).describe('The checks that would fail for it to pass.'),
  message: z.string(),
});
export type UnmetCheck = z.output<typeof unmetCheckSchema>;

export const tuneResultSchema = z.object({
  ...versionsShape,
  suite: z.string(),
  status: z.enum(['solved', 'conflict', 'out-of-reach', 'inconclusive']),
  message: z.string(),
  changes: z.array(z.object({ path: z.string(), before: writtenSchema, after: writtenSchema })),
  set: overridesSchema.describe("The request's overrides with the patch, ready for another request."),
  checks: suiteResultSchema.shape.checks.describe('What a run of the suite makes of the patch.'),
  conflicts: z.array(unmetCheckSchema),
  knobs: z.int().describe('How many knobs reach a check.'),
  seed: z.int(),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type TuneResult = z.output<typeof tuneResultSchema>;

import { LIMITS } from '@quintain/model';
import { z } from 'zod';
import {
  diagnosticsSchema,
  DIFFERENCE_NOTE,
  idSchema,
  iterationsSchema,
  metricSchema,
  overridesSchema,
  percentageSchema,
  seedSchema,
  selectionSchema,
  timingSchema,
  versionsShape,
  writtenSchema,
} from './common';

const studyShape = { seed: seedSchema.default(1), set: overridesSchema.default({}) };
const scopeShape = { builds: selectionSchema.default('all'), encounters: selectionSchema.default('all') };

export const compareRequestSchema = z.strictObject({
  ...scopeShape,
  metric: metricSchema.default('dps'),
  tolerance: percentageSchema.default('0.1%'),
  iterations: iterationsSchema
    .min(2, 'a verdict needs at least 2 fights')
    .default(64_000)
    .describe('The most fights for each side of an undecided pair.'),
  ...studyShape,
  set: studyShape.set.describe('Overrides of the pack after the patch.'),
});
export type CompareRequest = z.output<typeof compareRequestSchema>;

export const causeSchema = z.object({ path: z.string(), before: writtenSchema, after: writtenSchema });
export type Cause = z.output<typeof causeSchema>;

const figure = z.number().nullable();

export const changeSchema = z.object({
  build: z.string(),
  encounter: z.string(),
  before: figure,
  after: figure,
  difference: figure,
  ci95: figure.describe(DIFFERENCE_NOTE),
  winRateBefore: figure,
  winRateAfter: figure,
  iterations: z.int(),
  verdict: z.enum(['buffed', 'nerfed', 'unchanged', 'inconclusive']),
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

const quantity = z.union([z.number(), z.string()]);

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

export const auditRequestSchema = z.strictObject({
  ...scopeShape,
  iterations: iterationsSchema.min(16).default(16).describe('The fights that screen each combination.'),
  pairs: z.int().min(0).max(LIMITS.cells).default(5_000).describe('The most pairs to try on each build.'),
  tolerance: percentageSchema.default('0.5%').describe('A support that moves nothing by more is dead.'),
  threshold: percentageSchema.default('25%').describe('How far a finding must stand out.'),
  ...studyShape,
});
export type AuditRequest = z.output<typeof auditRequestSchema>;

export const findingSchema = z.object({
  kind: z.enum(['outlier', 'synergy', 'dead', 'mandatory']),
  build: z.string(),
  encounter: z.string(),
  sources: z.array(z.string()),
  message: z.string(),
  effect: z.number().describe('A share of DPS, as measured on the fresh seed.'),
  ci95: z.number(),
  seed: z.int(),
  iterations: z.int(),
  set: overridesSchema,
  command: z.string().describe('Reproduces the finding, given the same `--content`.'),
  against: z.array(z.string()).describe('The commands for what it was compared with.'),
});
export type Finding = z.output<typeof findingSchema>;

export const auditResultSchema = z.object({
  ...versionsShape,
  seed: z.int(),
  combinations: z.int().describe('How many legal combinations were fought.'),
  unconfirmed: z.int().describe('Suspicions that a fresh seed did not bear out.'),
  findings: z.array(findingSchema),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type AuditResult = z.output<typeof auditResultSchema>;

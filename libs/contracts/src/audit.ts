import { LIMITS } from '@quintain/model';
import { z } from 'zod';
import {
  diagnosticsSchema,
  iterationsSchema,
  overridesSchema,
  percentageSchema,
  scopeShape,
  studyShape,
  timingSchema,
  versionsShape,
} from './common';
import { levelIntoSet } from './level';

export const auditRequestSchema = z
  .strictObject({
    ...scopeShape,
    iterations: iterationsSchema.min(16).default(16).describe('The fights that screen each combination.'),
    pairs: z.int().min(0).max(LIMITS.cells).default(5_000).describe('The most pairs to try on each build.'),
    tolerance: percentageSchema.default('0.5%').describe('A support that moves nothing by more is dead.'),
    threshold: percentageSchema.default('25%').describe('How far a finding must stand out.'),
    ...studyShape,
  })
  .check(...levelIntoSet);
export type AuditRequest = z.output<typeof auditRequestSchema>;

const findingSchema = z.object({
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

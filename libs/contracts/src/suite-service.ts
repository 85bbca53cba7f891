// What the HTTP service adds around suites.
import { z } from 'zod';
import { diagnosticsSchema, idSchema } from './common';
import { DEFAULT_REF, pagingSchema, refNameSchema } from './service';

export const scheduleSchema = z.object({
  suite: z.string(),
  ref: z.string(),
  cron: z.string(),
  timezone: z.string(),
  nextRunAt: z.string(),
});
export type ActiveSchedule = z.output<typeof scheduleSchema>;

export const suiteSummarySchema = z.object({
  id: z.string(),
  baseline: z.string().nullable().describe('The ref that drift is measured from.'),
  schedule: scheduleSchema.pick({ ref: true, cron: true, timezone: true }).nullable(),
  diagnostics: diagnosticsSchema.describe('Errors, if the suite cannot be run.'),
});
export type SuiteSummary = z.output<typeof suiteSummarySchema>;

export const acceptRequestSchema = z
  .strictObject({
    by: z.string().max(200).optional().describe('Who accepts it.'),
    message: z.string().max(2_000).optional().describe('Why.'),
    previous: refNameSchema
      .optional()
      .describe('Refuse with 409 unless the baseline is still at this version.'),
  })
  .default({});
export type AcceptRequest = z.output<typeof acceptRequestSchema>;

export const acceptanceSchema = z.object({
  run: z.string(),
  ref: z.string().describe("The suite's baseline."),
  version: z.string(),
  by: z.string().nullable(),
  message: z.string().nullable(),
  acceptedAt: z.string(),
});
export type Acceptance = z.output<typeof acceptanceSchema>;

export const deliverySchema = z.object({
  attempt: z.int(),
  delivered: z.boolean(),
  status: z.int().nullable().describe("The receiver's HTTP status."),
  error: z.string().nullable().describe('Why there was no answer.'),
  attemptedAt: z.string(),
});
export type Delivery = z.output<typeof deliverySchema>;

export const historyQuerySchema = pagingSchema.extend({
  ref: refNameSchema.default(DEFAULT_REF),
  build: idSchema.optional(),
  encounter: idSchema.optional(),
});
export type HistoryQuery = z.output<typeof historyQuerySchema>;

export const historyItemSchema = z.object({
  version: z.string(),
  movedAt: z.string().describe('When the ref moved to this version.'),
  message: z.string().nullable(),
  commit: z.string().nullable(),
  build: z.string(),
  encounter: z.string(),
  engine: z.string(),
  iterations: z.int(),
  dps: z.number(),
  ci95: z.number(),
  duration: z.number(),
  timeToKill: z.number().nullable(),
  damageTaken: z.number(),
  winRate: z.number(),
  survival: z
    .number()
    .nullable()
    .describe('Null if an earlier version measured it, and the party may have died.'),
  work: z.string().describe('The simulation or suite run that measured it.'),
  measuredAt: z.string(),
});
export type HistoryItem = z.output<typeof historyItemSchema>;

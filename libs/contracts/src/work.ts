import { z } from 'zod';
import { auditRequestSchema, auditResultSchema } from './audit';
import { diagnosticsSchema } from './common';
import { compareRequestSchema, compareResultSchema } from './compare';
import { optimizeRequestSchema, optimizeResultSchema } from './optimize';
import { simulationRequestSchema, simulationResultSchema } from './simulation';
import { solveRequestSchema, solveResultSchema } from './solve';
import { suiteRequestSchema, suiteResultSchema } from './suite';
import { sweepRequestSchema, sweepSummarySchema } from './sweep';
import { tuneRequestSchema, tuneResultSchema } from './tune';
import { weightsRequestSchema, weightsResultSchema } from './weights';

/** Every kind of work. A request names no pack: whoever runs it supplies those. */
export const WORK_SCHEMAS = {
  simulation: { request: simulationRequestSchema, result: simulationResultSchema },
  sweep: { request: sweepRequestSchema, result: sweepSummarySchema },
  compare: { request: compareRequestSchema, result: compareResultSchema },
  solve: { request: solveRequestSchema, result: solveResultSchema },
  audit: { request: auditRequestSchema, result: auditResultSchema },
  suite: { request: suiteRequestSchema, result: suiteResultSchema },
  optimize: { request: optimizeRequestSchema, result: optimizeResultSchema },
  weights: { request: weightsRequestSchema, result: weightsResultSchema },
  tune: { request: tuneRequestSchema, result: tuneResultSchema },
};
export type WorkKind = keyof typeof WORK_SCHEMAS;
export type RequestOf<Kind extends WorkKind> = z.output<(typeof WORK_SCHEMAS)[Kind]['request']>;
export type ResultOf<Kind extends WorkKind> = z.output<(typeof WORK_SCHEMAS)[Kind]['result']>;

export const WORK_STATUSES = ['queued', 'running', 'done', 'failed', 'canceled'] as const;
export type WorkStatus = (typeof WORK_STATUSES)[number];

const workErrorSchema = z.object({
  message: z.string(),
  diagnostics: diagnosticsSchema.describe('Empty unless the input is the cause.'),
});
export type WorkError = z.output<typeof workErrorSchema>;

/** Extend it with the kind's own `result`. */
export const workSchema = z.object({
  id: z.string(),
  status: z.enum(WORK_STATUSES),
  progress: z.number().min(0).max(1),
  result: z.unknown(),
  error: workErrorSchema.nullable(),
});
export type Work<Result = unknown> = Omit<z.output<typeof workSchema>, 'result'> & { result: Result | null };

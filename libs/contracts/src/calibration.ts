// Combat logs, and how they compare with the simulation.
import { z } from 'zod';
import { diagnosticsSchema, percentageSchema, seedSchema, versionsShape } from './common';
import { matchupShape, replayRequestSchema } from './simulation';
import { levelIntoSet } from './level';

export const logRequestSchema = z
  .strictObject({
    ...replayRequestSchema.shape,
    iteration: replayRequestSchema.shape.iteration.default(0),
    fights: z.int().min(1).max(10_000).default(1).describe('How many, from that iteration on.'),
    format: z.enum(['csv', 'jsonl']).default('csv'),
  })
  .check(...levelIntoSet);
export type LogRequest = z.output<typeof logRequestSchema>;

/** One damage event. Times are seconds from the start of its fight. */
export interface LogRow {
  readonly fight: number;
  readonly time: number;
  readonly source: string;
  readonly skill: string;
  readonly part: string;
  readonly amount: number;
  readonly crit: boolean;
  readonly length: number;
}

export interface DamageTotals {
  hits: number;
  damage: number;
  crits: number;
}

/** All that is kept of a log. A source or a part is empty where the log gives none. */
export interface LogSummary {
  readonly rows: number;
  /** Of each fight, in seconds. */
  readonly lengths: readonly number[];
  /** Otherwise each length is the time of the fight's last row. */
  readonly statesLengths: boolean;
  readonly statesCrits: boolean;
  readonly totals: readonly (DamageTotals & Pick<LogRow, 'source' | 'skill' | 'part'>)[];
}

export const calibrationRequestSchema = z
  .strictObject({
    ...matchupShape,
    source: z
      .array(z.string())
      .default([])
      .describe("Only these sources' rows count. By default, all but the monsters'."),
    tolerance: percentageSchema.default('1%').describe('A smaller difference always agrees.'),
    iterations: z.int().min(30).max(100_000).optional(),
    seed: seedSchema.default(1),
  })
  .check(...levelIntoSet);
export type CalibrationRequest = z.output<typeof calibrationRequestSchema>;

const verdictSchema = z.enum(['agrees', 'differs']);

const checkSchema = z.object({
  skill: z.string(),
  part: z.string().nullable().describe('Null if the log has no parts.'),
  figure: z.enum(['rate', 'meanHit', 'critRate', 'dps']).describe('A rate is hits a minute.'),
  logged: z.number(),
  simulated: z.number(),
  margin: z.number().describe('How far from the simulation this log could be and still agree.'),
  verdict: verdictSchema,
});
export type CalibrationCheck = z.output<typeof checkSchema>;

export const calibrationSchema = z.object({
  verdict: verdictSchema,
  build: z.string(),
  encounter: z.string(),
  ...versionsShape,
  fights: z.int().describe('In the log.'),
  rows: z.int(),
  iterations: z.int().describe('The fights that were simulated.'),
  checks: z.array(checkSchema),
  warnings: diagnosticsSchema,
});
export type Calibration = z.output<typeof calibrationSchema>;

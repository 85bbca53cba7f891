import { LIMITS, OUTCOMES, SERIES, type FightEvent } from '@quintain/model';
import { z } from 'zod';
import {
  diagnosticsSchema,
  distributionSchema,
  distributionsShape,
  effortShape,
  idSchema,
  oneEffort,
  overridesSchema,
  seedSchema,
  timingSchema,
  versionsShape,
  writtenSchema,
} from './common';
import { partyFiguresShape } from './party-figures';
import { levelIntoSet, levelShape } from './level';

export const matchupShape = {
  build: z.union([idSchema, z.record(z.string(), writtenSchema)], {
    error: "give a build's or party's id, or a build written inline",
  }),
  encounter: idSchema,
  set: overridesSchema.default({}),
  ...levelShape,
};

export const simulationRequestSchema = z
  .strictObject({
    ...matchupShape,
    ...effortShape,
    provenance: z.boolean().default(true),
    metric: z
      .enum(SERIES)
      .optional()
      .describe('What `precision` is of, and what provenance explains beside DPS.'),
  })
  .check(oneEffort, ...levelIntoSet);
export type SimulationRequest = z.output<typeof simulationRequestSchema>;

export const shareSchema = z.object({
  source: z.string(),
  dps: z.number(),
  ci95: z.number(),
  lossOnRemoval: z.number().nullable().describe('Null for `base`, which cannot be removed.'),
  lossCi95: z.number().nullable().describe("The half-width of `lossOnRemoval`'s 95% interval."),
});
export type Share = z.output<typeof shareSchema>;

const metricShareSchema = shareSchema.omit({ dps: true }).extend({ value: z.number() });
export type MetricShare = z.output<typeof metricShareSchema>;

export const metricProvenanceSchema = z
  .object({
    metric: z.string(),
    total: z.number().describe("The metric's score, which the shares sum to."),
    shares: z.array(metricShareSchema),
  })
  .optional()
  .describe('Given with `provenance`, if the request names the mean of another metric than DPS.');

export const simulationResultSchema = z.object({
  build: z.string(),
  encounter: z.string(),
  iterations: z.int(),
  seed: z.int(),
  ...versionsShape,
  ...distributionsShape,
  dps: distributionSchema,
  duration: distributionSchema,
  timeToKill: distributionSchema.nullable(),
  damageTaken: distributionSchema,
  outcomes: z.object({
    won: z.number(),
    lost: z.number(),
    drawn: z.number().optional(),
    timedOut: z.number(),
  }),
  counts: z.record(z.enum(['uses', 'wasted', 'hits', 'misses', 'crits', 'ticks', 'kills']), z.number()),
  breakdown: z.array(
    z.object({
      member: z.string(),
      skill: z.string(),
      part: z.string(),
      dps: z.number(),
      byType: z.record(z.string(), z.number()),
    }),
  ),
  provenance: z.array(shareSchema).describe('Empty when it was not asked for.'),
  metricProvenance: metricProvenanceSchema,
  byTarget: z.array(z.object({ monster: z.string(), dps: z.number(), kills: z.number() })),
  timeline: z.array(z.object({ from: z.number(), to: z.number(), dps: z.number() })),
  uptimes: z.array(
    z.object({
      side: z.enum(['party', 'monsters']),
      holder: z.string(),
      status: z.string(),
      uptime: z.number().describe("The share of the holder's time alive."),
      meanStacks: z.number().describe('While the status is held.'),
    }),
  ),
  resources: z.array(
    z.object({
      member: z.string(),
      resource: z.string(),
      spent: z.number(),
      starvedSeconds: z.number(),
      starved: z.number().describe('The share of the fight spent waiting for this resource.'),
    }),
  ),
  ...partyFiguresShape,
  samples: z.object({ min: z.int(), median: z.int(), max: z.int() }),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type SimulationResult = z.output<typeof simulationResultSchema>;

export const replayRequestSchema = z
  .strictObject({
    ...matchupShape,
    seed: seedSchema.default(1),
    iteration: z
      .int()
      .min(0)
      .max(LIMITS.iterations - 1),
  })
  .check(...levelIntoSet);
export type ReplayRequest = z.output<typeof replayRequestSchema>;

const eventSchema = z.looseObject({
  time: z.number(),
  kind: z.string(),
}) as z.ZodType as z.ZodType<FightEvent>;

export const replaySchema = z.object({
  build: z.string(),
  encounter: z.string(),
  seed: z.int(),
  iteration: z.int(),
  ...versionsShape,
  dps: z.number(),
  duration: z.number(),
  damageTaken: z.number(),
  outcome: z.enum(OUTCOMES),
  actors: z.array(z.string()).describe("Names, by an event's `actor` or `target`."),
  events: z.array(eventSchema),
  pools: z
    .array(
      z.object({
        actor: z.int(),
        resource: z.string(),
        points: z.array(z.tuple([z.number(), z.number(), z.number()])),
      }),
    )
    .describe(
      'Life and each pool that changed, as `[time, value, max]`, for the first 64 actors. Each goes straight from point to point.',
    ),
  omittedEvents: z.int().describe('How many events of a very long fight were left out, just before its end.'),
  warnings: diagnosticsSchema,
});
export type Replay = z.output<typeof replaySchema>;

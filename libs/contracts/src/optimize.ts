import { LIMITS, SEARCH_ASPECTS } from '@quintain/model';
import { z } from 'zod';
import {
  diagnosticsSchema,
  figure,
  idSchema,
  metricSchema,
  percentageSchema,
  studyShape,
  timingSchema,
  versionsShape,
  writtenSchema,
} from './common';
import { levelIntoSet } from './level';

const namesSchema = z.array(idSchema).max(LIMITS.searchOptions).default([]);

export const optimizeRequestSchema = z
  .strictObject({
    build: idSchema,
    party: idSchema
      .optional()
      .describe("A party that the build is in. It fights there, and the metric is the party's."),
    encounter: z
      .union([idSchema, z.array(idSchema).min(1).max(LIMITS.searchEncounters)], {
        error: `give an id, or a list of 1 to ${LIMITS.searchEncounters}`,
      })
      .describe('One, or several that count by their geometric mean.'),
    vary: z
      .array(z.enum(SEARCH_ASPECTS, `choose among ${SEARCH_ASPECTS.join(', ')}`))
      .min(1)
      .default(['items', 'supports', 'passives']),
    points: z
      .int()
      .min(0)
      .max(LIMITS.buildSources)
      .optional()
      .describe('The most passives. By default, as many as the build has.'),
    maxSkills: z
      .int()
      .min(1)
      .max(LIMITS.buildSkills)
      .optional()
      .describe('The longest list, when skills vary.'),
    lock: namesSchema.describe('What every build must have, such as `item:ID`, or `slot:NAME` as it is.'),
    exclude: namesSchema.describe('What no build may have.'),
    metric: metricSchema.default('dps'),
    require: z
      .array(z.string())
      .max(20)
      .default([])
      .describe('Limits such as `winRate>=90%`, in each encounter.'),
    top: z.int().min(1).max(20).default(5),
    near: percentageSchema.default('5%').describe('A build this close to the best counts toward `usage`.'),
    fights: z
      .int()
      .min(LIMITS.fewestSearchFights)
      .max(LIMITS.searchFights)
      .optional()
      .describe('The most fights in all. By default, one to four million for each encounter.'),
    ...studyShape,
  })
  .check(...levelIntoSet);
export type OptimizeRequest = z.output<typeof optimizeRequestSchema>;

const readingSchema = z.object({ name: z.string(), value: figure, ci95: figure });

export const buildChangeSchema = z.object({
  kind: z.enum(['added', 'removed', 'order', 'condition']),
  source: z.string().describe('Such as `item:ID`, `support:SKILL/ID`, `passive:ID` or `skill:ID`.'),
  message: z.string(),
});
export type BuildChange = z.output<typeof buildChangeSchema>;

export const buildEntrySchema = z
  .record(z.string(), writtenSchema)
  .describe('A whole entry, to paste under `builds`.');

const measuredBuildSchema = z.object({
  build: buildEntrySchema,
  metric: readingSchema.describe('Null for a time to kill with no win.'),
  encounters: z.array(
    z.object({
      encounter: z.string(),
      metric: readingSchema,
      winRate: z.number(),
      deathRate: z.number(),
      requirements: z.array(readingSchema.extend({ met: z.boolean() })),
    }),
  ),
  meetsRequirements: z.boolean(),
});

const foundBuildSchema = measuredBuildSchema.extend({
  vsStart: z
    .object({ difference: z.number(), ci95: z.number(), share: figure })
    .nullable()
    .describe('Null if either build has no value.'),
  changes: z.array(buildChangeSchema),
  diagnostics: diagnosticsSchema.describe('The warnings that a simulation of it would give.'),
});
export type FoundBuild = z.output<typeof foundBuildSchema>;

const usageSchema = z.object({
  source: z.string(),
  share: z.number().describe('Of the near-best builds, the share that it helps.'),
  verdict: z.enum(['mandatory', 'optional', 'dead']),
});
export type Usage = z.output<typeof usageSchema>;

export const optimizeResultSchema = z.object({
  ...versionsShape,
  build: z.string(),
  party: z.string().nullable(),
  keptRivals: z
    .record(z.string(), writtenSchema)
    .describe('Overrides that keep a mirror of the build as it was, for a simulation of a winner.'),
  encounters: z.array(z.string()),
  status: z.enum(['found', 'unmet']).describe('`unmet` if no build that was found meets the requirements.'),
  seed: z.int().describe('Of the final measurements. The search had another.'),
  iterations: z.int(),
  start: measuredBuildSchema,
  best: z.array(foundBuildSchema),
  candidates: z.int().describe('How many different builds were fought.'),
  magnitude: z
    .number()
    .describe('There are about 10 to this power builds, before caps and the tree rule some out.'),
  nearBest: z.int().describe('How many builds `usage` counts.'),
  usage: z.array(usageSchema),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type OptimizeResult = z.output<typeof optimizeResultSchema>;

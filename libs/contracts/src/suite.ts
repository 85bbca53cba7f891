import { z } from 'zod';
import {
  diagnosticsSchema,
  figure,
  idSchema,
  overridesSchema,
  seedSchema,
  timingSchema,
  versionsShape,
} from './common';
import { causeSchema } from './compare';
import { buildChangeSchema, buildEntrySchema } from './optimize';
import { levelOfBoth, levelShape } from './level';

export const VERDICTS = ['pass', 'fail', 'inconclusive'] as const;
export type Verdict = (typeof VERDICTS)[number];

const pairResultSchema = z.object({
  build: z.string(),
  encounter: z.string(),
  iterations: z.int(),
  dps: z.number(),
  sampleDps: z.number().optional().describe('The plain mean. In a result without it, `dps` is that.'),
  ci95: z.number(),
  stdev: z.number(),
  p5: z.number(),
  p50: z.number(),
  p95: z.number(),
  duration: z.number(),
  timeToKill: figure,
  damageTaken: z.number(),
  winRate: z.number(),
  lossRate: z
    .number()
    .optional()
    .describe('Absent in a result that an earlier version stored, as is `drawRate`.'),
  drawRate: z.number().optional(),
  luck: z.string().describe('Opaque. It lets a later engine pair its own fights with these.'),
  survival: z.number().optional().describe('Absent in a result that an earlier version stored.'),
  survivalLuck: z.string().optional().describe('Like `luck`. Absent if no fight was lost.'),
});
export type PairResult = z.output<typeof pairResultSchema>;

/** What a person chooses about a run. */
export const suiteOptionsSchema = z
  .strictObject({
    set: overridesSchema.default({}).describe('Overrides of the content, not of the baseline.'),
    level: levelShape.level.describe('The level of each actor that writes none, in the baseline too.'),
    measureAll: z
      .boolean()
      .default(true)
      .describe('Also give `results` for the pairs that no check has to fight.'),
    assertionsOnly: z
      .boolean()
      .optional()
      .describe(
        'Check no drift. Otherwise a run that lacks the baseline that its suite names is inconclusive.',
      ),
  })
  .check(...levelOfBoth);

/** Its packs are `content`, an optional `baseline`, and `earlier` if that field is set. */
export const suiteRequestSchema = suiteOptionsSchema.extend({
  suite: idSchema,
  earlier: z
    .object({
      engine: z.string(),
      seed: seedSchema,
      results: z.array(
        pairResultSchema.pick({
          build: true,
          encounter: true,
          iterations: true,
          dps: true,
          sampleDps: true,
          luck: true,
          survival: true,
          survivalLuck: true,
        }),
      ),
    })
    .optional()
    .describe('What another engine made of a pack, for this engine to be checked against.'),
});
export type SuiteRequest = z.output<typeof suiteRequestSchema>;

const checkSchema = z.object({
  name: z.string(),
  kind: z
    .enum(['drift', 'assertion', 'spread', 'engine', 'runs'])
    .describe('`runs` stands in for drift where there is no baseline: the pair need only be able to fight.'),
  build: z.string().nullable().describe('Null for a spread, and for a missing baseline.'),
  encounter: z.string().describe('Empty for the check that stands for a missing baseline.'),
  level: z.int().optional().describe('If its assertion names one.'),
  rival: z.string().optional().describe('If its assertion names rivals.'),
  metric: z.string().describe('A metric, `damageShare` or `uptime`.'),
  skill: z.string().optional().describe('Of a `damageShare`.'),
  status: z.string().optional().describe('Of an `uptime`.'),
  verdict: z.enum(VERDICTS),
  message: z.string(),
  value: figure.describe(
    "For drift, engine and spread a share, so 0.03 is 3%. Otherwise in the metric's unit.",
  ),
  low: figure.describe("The interval of `value`, at this check's part of the run's error. Null is no bound."),
  high: figure,
  atLeast: figure,
  atMost: figure,
  before: figure.describe("For drift and engine, the metric's two values."),
  after: figure,
  iterations: z.int(),
  causedBy: z.enum(['content', 'engine']).nullable(),
  causes: z.array(causeSchema).describe('The edits since the baseline that reach this check.'),
  diagnostics: diagnosticsSchema.describe('The errors that kept it from being measured.'),
  found: z
    .array(z.object({ from: z.string(), build: buildEntrySchema, changes: z.array(buildChangeSchema) }))
    .optional()
    .describe('For an assertion with `optimize`: the best build from each of its builds.'),
});
export type Check = z.output<typeof checkSchema>;

export const suiteResultSchema = z.object({
  suite: z.string(),
  verdict: z.enum(VERDICTS),
  ...versionsShape,
  baseline: z.string().nullable().describe('The version that drift was measured from.'),
  seed: z.int(),
  counts: z.record(z.enum(VERDICTS), z.int()),
  checks: z.array(checkSchema),
  results: z.array(pairResultSchema).describe("The content's pairs that were fought."),
  warnings: diagnosticsSchema,
  timing: timingSchema,
});
export type SuiteResult = z.output<typeof suiteResultSchema>;

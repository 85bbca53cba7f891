import { z } from 'zod';
import { diagnosticsSchema, idSchema } from './common';

export const explainRequestSchema = z.strictObject({
  build: idSchema,
  skill: idSchema.optional().describe('Explain only this skill.'),
  against: idSchema.optional().describe("Also give effective life against this monster's or build's hits."),
  with: z.array(idSchema).default([]).describe('Statuses to hold, each as `ID` or `ID=STACKS`.'),
});
export type ExplainRequest = z.output<typeof explainRequestSchema>;

const rowSchema = z.object({
  source: z.string(),
  skillSlot: z.int().nullable().describe('Where a support is socketed, counted from 0.'),
  supportSlot: z.int().nullable(),
  scope: z.enum(['skill', 'entity']),
  kind: z.enum(['modifier', 'behavior', 'rule', 'weapon']),
  effect: z.string().describe('What the row says, in words.'),
  applied: z.boolean(),
  reason: z.string().describe('Why it did or did not apply.'),
});
export type ExplainedRow = z.output<typeof rowSchema>;

const statSchema = z.object({
  stat: z.string(),
  type: z.string().nullable().describe('The damage type or resource, for a stat that goes by one.'),
  unit: z.enum(['number', 'share', 'seconds']),
  value: z
    .union([z.number(), z.tuple([z.number(), z.number()])])
    .nullable()
    .describe('Null if it is endless, or if it varies.'),
  varies: z.boolean().describe('Whether it depends on the state of the fight.'),
  formula: z.string().describe('Arithmetic that gives the value. The words after a number say what it is.'),
  rows: z.array(rowSchema).describe('The rows that went into it.'),
});
export type ExplainedStat = z.output<typeof statSchema>;

const sheetShape = {
  stats: z.array(statSchema),
  rows: z.array(rowSchema).describe('Every row that might have reached it, applied or not.'),
};

const statusSchema = z.object({
  status: z.string(),
  chance: z.number().nullable().describe('Null if it varies.'),
  to: z.string(),
  on: z.string(),
  tags: z.array(z.string()).describe('Those of damage over time.'),
  ...sheetShape,
});
export type ExplainedStatus = z.output<typeof statusSchema>;

const partSchema = z.object({
  skill: z.string(),
  skillSlot: z.int(),
  level: z.int(),
  part: z.enum(['hit', 'impact']),
  form: z.string(),
  tags: z.array(z.string()),
  ...sheetShape,
  applies: z.array(statusSchema),
});
export type ExplainedPart = z.output<typeof partSchema>;

const holdsSchema = z.array(z.object({ status: z.string(), stacks: z.int() }));

const effectiveLifeSchema = z.object({
  against: z.string(),
  holds: holdsSchema.describe('What it holds as the fight opens, with the statuses of the request.'),
  reserves: z
    .array(z.object({ name: z.string(), amount: z.number() }))
    .describe('Its wards, its absorbing pools and its life.'),
  hits: z.array(
    z.object({
      skill: z.string(),
      part: z.string(),
      rolls: z.array(z.object({ name: z.string(), chance: z.number(), lands: z.boolean() })),
      raw: z.number().describe('The mean of a plain hit, before any defense.'),
      plain: z.number().describe('The same, after armor, reductions and resistance.'),
      taken: z.number().describe('The mean of all attempts, with their misses, crits and rows.'),
      largest: z.number(),
      killsAtOnce: z.boolean().describe('Whether the largest would use up all the reserves.'),
      hitsToDie: z.number().nullable().describe('Attempts, at the mean. Null if they do no harm.'),
      effectiveLife: z.number().nullable().describe('The raw damage of that many attempts.'),
    }),
  ),
});
export type EffectiveLife = z.output<typeof effectiveLifeSchema>;

const memberSchema = z.object({
  member: z.string(),
  holds: holdsSchema,
  effectiveLife: effectiveLifeSchema.optional().describe('If the request has `against`. Minions have none.'),
  ...sheetShape,
  parts: z.array(partSchema),
});
export type ExplainedMember = z.output<typeof memberSchema>;

export const explanationSchema = z.object({
  build: z.string(),
  members: z
    .array(memberSchema)
    .describe('One for a build, one for each member of a party, and one for each kind of minion.'),
  warnings: diagnosticsSchema,
});
export type Explanation = z.output<typeof explanationSchema>;

import { z } from 'zod';
import { diagnosticsSchema, idSchema } from './common';

export const explainRequestSchema = z.strictObject({
  build: idSchema,
  skill: idSchema.optional().describe('Explain only this skill.'),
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

const memberSchema = z.object({
  member: z.string(),
  holds: z.array(z.object({ status: z.string(), stacks: z.int() })),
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

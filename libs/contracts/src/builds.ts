// What a page for one build asks: what its slots hold, and what other choices would gain.
import { z } from 'zod';
import {
  diagnosticsSchema,
  idSchema,
  metricSchema,
  overridesSchema,
  seedSchema,
  writtenSchema,
} from './common';
import { PREVIEW_LIMITS } from './editing';
import { levelIntoSet, levelShape } from './level';

export const SLOT_SECTIONS = ['items', 'supports', 'passives', 'imprints'] as const;
export type SlotSection = (typeof SLOT_SECTIONS)[number];

const slotGroupSchema = z.object({
  section: z.enum(SLOT_SECTIONS),
  of: z.string().describe("An item slot's name, or a support's skill. Otherwise empty."),
  path: z.array(z.union([z.string(), z.int()])).describe('From the build to the list that holds them.'),
  list: z.array(writtenSchema).describe('That whole list, as it is written.'),
  held: z.array(
    z.object({
      id: z.string(),
      index: z.int().describe('Its place in `list`.'),
      when: z.string().optional().describe('The formula that says at which levels the build has it.'),
      isActive: z.boolean().describe('Whether the build has it at this level.'),
    }),
  ),
  hasRoom: z.boolean(),
  options: z.array(z.string()).nullable().describe('The ids that could go here. Null for the whole section.'),
});
export type SlotGroup = z.output<typeof slotGroupSchema>;

export const buildSlotsSchema = z.object({
  class: z.string().nullable(),
  description: z.string().nullable(),
  rotation: z.array(
    z.object({ skill: z.string().nullable(), lane: z.string(), level: writtenSchema, when: writtenSchema }),
  ),
  groups: z.array(slotGroupSchema),
});
export type BuildSlots = z.output<typeof buildSlotsSchema>;

export const buildRequestSchema = z
  .strictObject({ build: idSchema, set: overridesSchema.default({}), ...levelShape })
  .check(...levelIntoSet);
export type BuildRequest = z.output<typeof buildRequestSchema>;

export const trialsRequestSchema = buildRequestSchema.extend({
  encounter: idSchema,
  metric: metricSchema.default('dps'),
  trials: z.array(overridesSchema).min(1).max(PREVIEW_LIMITS.pairs).describe('Each is laid over `set`.'),
  iterations: z.int().min(2).max(PREVIEW_LIMITS.iterations).default(1_000),
  seed: seedSchema.default(1),
});
export type TrialsRequest = z.output<typeof trialsRequestSchema>;

const trialSchema = z.object({
  kind: z.literal('trial'),
  index: z.int().describe('Its place in `trials`. A later event for it has more fights.'),
  iterations: z.int(),
  metric: z.object({ value: z.number(), ci95: z.number() }).nullable(),
  score: z.number().nullable().describe('The metric as it counts in a rank, where dying never helps.'),
  gain: z
    .object({ difference: z.number(), ci95: z.number() })
    .nullable()
    .describe('Of the score, on paired luck.'),
  winRate: z.number().nullable(),
  survival: z.number().nullable(),
  diagnostics: diagnosticsSchema,
});
export type Trial = z.output<typeof trialSchema>;

export const trialEventSchema = z.discriminatedUnion('kind', [
  trialSchema,
  z.object({ kind: z.literal('done') }),
]);
export type TrialEvent = z.output<typeof trialEventSchema>;

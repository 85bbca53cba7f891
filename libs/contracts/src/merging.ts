// Bringing work onto a ref that has moved since the work began.
import { z } from 'zod';
import { writtenSchema } from './common';

const sideSchema = z.enum(['mine', 'theirs']);

export const conflictSchema = z
  .object({
    path: z.string(),
    base: writtenSchema.optional(),
    mine: writtenSchema.optional(),
    theirs: writtenSchema.optional(),
    kept: sideSchema.optional().describe('The side that `keep` chose.'),
  })
  .describe('A value that both sides changed. A side that has no value there is left out.');
export type Conflict = z.output<typeof conflictSchema>;

export const mergeChoicesSchema = z.object({
  keep: z
    .union([sideSchema, z.record(z.string(), sideSchema)])
    .optional()
    .describe("Whose value stands where both changed one: in every conflict, or by each conflict's path."),
  allowErrors: z.boolean().optional().describe('Merge even if that brings errors that neither side has.'),
});
export type MergeChoices = z.output<typeof mergeChoicesSchema>;

export const partialSchema = z
  .boolean()
  .optional()
  .describe("The version holds only some of the base's files, and the others stay.");

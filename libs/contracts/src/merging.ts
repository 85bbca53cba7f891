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

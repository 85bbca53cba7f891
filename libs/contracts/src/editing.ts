// What an editor asks of the service.
import type { Field, FieldTable } from '@quintain/model';
import { z } from 'zod';
import { diagnosticsSchema, metricSchema, seedSchema, selectionSchema, writtenSchema } from './common';
import { causeSchema, changeSchema } from './compare';
import { conflictSchema, mergeChoicesSchema, partialSchema } from './merging';
import { contentNameSchema, contentSchema, refChangeSchema, refNameSchema } from './service';
import { levelSchema } from './level';

const MOST_EDITS = 10_000;
/** A preview fights in the API's own process, so it stays small. More is a comparison. */
export const PREVIEW_LIMITS = { iterations: 16_000, pairs: 500, examined: 2_000, atOnce: 16 } as const;

export interface SectionFields {
  readonly name: string;
  readonly doc: string;
  readonly noun: string;
  readonly entry?: Field;
  readonly fixed?: FieldTable;
}

const namesUpTo = (most: number): z.ZodReadonly<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).max(most).readonly();

export const ownNamesSchema = z
  .strictObject({
    stats: z
      .array(z.strictObject({ id: z.string().max(1_000), unit: z.enum(['number', 'percent']) }))
      .max(1_000)
      .readonly(),
    damageTypes: namesUpTo(100),
    resources: namesUpTo(100),
    rows: namesUpTo(10_000),
  })
  .describe("What a pack adds to the built-in stats, damage types, resources and hit tables' rows.");

export const fieldTablesSchema = z.object({
  sections: z.array(
    z.object({
      name: z.string(),
      doc: z.string(),
      noun: z.string().describe('What one entry is called.'),
      entry: z.unknown().optional().describe("The shape of every entry, where ids are the designer's."),
      fixed: z.unknown().optional().describe('The shape of each entry, where code defines the ids.'),
    }),
  ),
});

const writtenEntrySchema = z.object({
  section: z.string(),
  id: z.string(),
  written: writtenSchema.describe('Without what it inherits. Null where the pack writes nothing.'),
});
export type WrittenEntry = z.output<typeof writtenEntrySchema>;

const changedEntrySchema = writtenEntrySchema.extend({
  written: writtenSchema.optional().describe('Absent if the entry is deleted.'),
});
export type ChangedEntry = z.output<typeof changedEntrySchema>;

export const packEntriesSchema = z.object({
  version: z.string(),
  entries: z.array(writtenEntrySchema),
  names: ownNamesSchema,
  diagnostics: diagnosticsSchema,
});
export type PackEntries = z.output<typeof packEntriesSchema>;

const editSchema = z
  .strictObject({
    path: z
      .union([z.string(), z.array(z.union([z.string(), z.int()])).min(1)])
      .describe('Dotted, or as steps, which is exact for an id that has dots.'),
    value: writtenSchema.optional().describe('Without one, what is at the path is deleted.'),
    rename: z.string().optional().describe('A new id for the entry at the path, in place of a value.'),
    references: z.boolean().optional().describe('With false, what refers to a renamed entry is left alone.'),
  })
  .refine(
    ({ value, rename }) => value === undefined || rename === undefined,
    'give `value` or `rename`, not both',
  );
export type PackEdit = z.output<typeof editSchema>;

export const draftSchema = z.strictObject({ edits: z.array(editSchema).max(MOST_EDITS) });

export const draftCheckSchema = z.object({
  version: z.string().describe('What saving these edits would make.'),
  diagnostics: diagnosticsSchema,
  names: ownNamesSchema,
  entries: z.array(changedEntrySchema).describe('Those that the edits change, as they would be written.'),
});
export type DraftCheck = z.output<typeof draftCheckSchema>;

export const formulaValuesRequestSchema = draftSchema.extend({
  section: z.string(),
  id: z.string(),
  build: z
    .string()
    .optional()
    .describe('Whose stats to read. Without it, the nearest build or monster that uses the entry.'),
});
export type FormulaValuesRequest = z.output<typeof formulaValuesRequestSchema>;

export const formulaValuesSchema = z.object({
  build: z.string().optional(),
  monster: z.string().optional(),
  formulas: z.array(
    z.object({
      path: z.string(),
      formula: z.string(),
      value: z.string().nullable().describe('Null if it reads the state of a fight.'),
      working: z.string().describe('The formula with all that is known filled in.'),
    }),
  ),
});
export type FormulaValues = z.output<typeof formulaValuesSchema>;

export const saveRequestSchema = draftSchema.extend({
  ref: refNameSchema
    .optional()
    .describe('A ref to move. What it has gained since the edited version is kept.'),
  ...refChangeSchema.shape,
  ...mergeChoicesSchema.shape,
});
export type SaveRequest = z.output<typeof saveRequestSchema>;

export const savedSchema = contentSchema.extend({
  written: z.array(z.string()).describe('The files that were written to the followed folder.'),
});
export type Saved = z.output<typeof savedSchema>;

export const packChangeSchema = causeSchema.extend({
  section: z.string(),
  id: z.string(),
  moved: z.literal(true).optional().describe('An item only changed its place in its list.'),
  inheritedFrom: z.string().optional(),
});
export type ValueChange = z.output<typeof packChangeSchema>;

export const mergeRequestSchema = z.strictObject({
  onto: contentNameSchema,
  edits: draftSchema.shape.edits
    .optional()
    .describe('With these, the version is the base, and they are the work.'),
  base: contentNameSchema
    .optional()
    .describe('What the version began from. Without it, the closest that `onto` has held.'),
  partial: partialSchema,
  keep: mergeChoicesSchema.shape.keep,
});
export type MergeRequest = z.output<typeof mergeRequestSchema>;

export const mergeReviewSchema = z.object({
  base: z.string(),
  onto: z.string(),
  version: z.string().describe('What the merge would make.'),
  conflicts: z.array(conflictSchema),
  errors: diagnosticsSchema.describe('Those that neither side has alone.'),
  gained: z.array(packChangeSchema).describe('From `base` to `onto`.'),
  changes: z.array(packChangeSchema).describe('From `onto` to the merge.'),
  entries: z.array(changedEntrySchema).describe('Those that the merge would write otherwise than `onto`.'),
  deletedFiles: z.array(z.string()),
});
export type MergeReview = z.output<typeof mergeReviewSchema>;

export const folderSchema = z.object({
  name: z.string().nullable().describe('The last part of its path. Null if no folder is followed.'),
  version: z.string().nullable().describe('What it held when it last could be read.'),
  diagnostics: diagnosticsSchema.describe('Why it cannot be read now.'),
  notice: z
    .string()
    .nullable()
    .describe('What its last change replaced of the work that was saved to the service.'),
});
export type Folder = z.output<typeof folderSchema>;

export const previewRequestSchema = draftSchema.extend({
  builds: selectionSchema.default('all'),
  encounters: selectionSchema.default('all'),
  metric: metricSchema.default('dps'),
  iterations: z.int().min(2).max(PREVIEW_LIMITS.iterations).default(1_000),
  seed: seedSchema.default(1),
  level: levelSchema.optional().describe('The level of each actor that writes none.'),
});
export type PreviewRequest = z.output<typeof previewRequestSchema>;

const pairSchema = z.object({ build: z.string(), encounter: z.string() });
export type PreviewPair = z.output<typeof pairSchema>;

export const previewEventSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('plan'),
    pairs: z.array(pairSchema).describe('What will be fought, in order.'),
    unreached: z.int().describe('How many pairs the edits cannot change.'),
    omitted: z.int().describe("How many pairs were past a preview's limits, and not looked at."),
  }),
  changeSchema.extend({ kind: z.literal('change') }),
  pairSchema.extend({ kind: z.literal('refused'), diagnostics: diagnosticsSchema }),
  z.object({ kind: z.literal('done') }),
]);
export type PreviewEvent = z.output<typeof previewEventSchema>;

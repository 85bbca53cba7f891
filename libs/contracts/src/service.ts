// What the HTTP service adds around requests and results.
import { z } from 'zod';
import { diagnosticsSchema, idSchema } from './common';
import { conflictSchema } from './merging';
import { cellQuerySchema } from './sweep';
import { WORK_SCHEMAS, WORK_STATUSES, workSchema, type Work, type WorkKind } from './work';

export const DEFAULT_REF = 'main';

/** Fits in one segment of an address, and in an index. */
export const refNameSchema = z
  .string()
  .regex(
    /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.@/-]{0,99}$/u,
    'a ref has up to 100 letters, digits and any of _ . @ / -, and starts with a letter or digit',
  );
export const contentNameSchema = refNameSchema.describe('A ref or a version.');

export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  diagnostics: diagnosticsSchema.optional(),
  map: z.string().optional().describe('A column map to start from, for a sheet that was not understood.'),
  conflicts: z.array(conflictSchema).optional(),
});
export type Problem = z.output<typeof problemSchema>;

export interface Page<Item> {
  readonly items: Item[];
  /** The `cursor` of the next page. */
  readonly next: string | null;
}

export function pageSchema(item: z.ZodType): z.ZodType {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

const cursorSchema = z.string().regex(/^\d{1,15}$/, 'give the `next` of an earlier page');
const limitSchema = z.coerce.number().int().min(1);

export const pagingSchema = z.strictObject({
  cursor: cursorSchema.optional(),
  limit: limitSchema.max(200).default(50),
});
export type Paging = z.output<typeof pagingSchema>;

const notesShape = { message: z.string().nullable(), commit: z.string().nullable() };

export const contentSummarySchema = z.object({ version: z.string(), ...notesShape, createdAt: z.string() });
export type ContentSummary = z.output<typeof contentSummarySchema>;

export const contentSchema = contentSummarySchema.extend({
  refs: z.array(z.string()),
  diagnostics: diagnosticsSchema,
});
export type Content = z.output<typeof contentSchema>;

export const contentNotesSchema = z.object({
  message: z.string().max(2_000).optional(),
  commit: z.string().max(200).optional(),
});
export type ContentNotes = z.output<typeof contentNotesSchema>;

export const packFilesSchema = z.strictObject({
  files: z.record(z.string(), z.string()),
  ...contentNotesSchema.shape,
});

export const refChangeSchema = contentNotesSchema.extend({
  previous: refNameSchema.optional().describe('Refuse with 409 unless the ref is still at this version.'),
});
export type RefChange = z.output<typeof refChangeSchema>;

export const refSchema = z.object({ name: z.string(), version: z.string(), movedAt: z.string() });
export type Ref = z.output<typeof refSchema>;

export const refMoveSchema = z.object({
  version: z.string(),
  previous: z.string().nullable(),
  origin: z.string(),
  ...notesShape,
  movedAt: z.string(),
});
export type RefMove = z.output<typeof refMoveSchema>;

export const workTitleSchema = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u, 'a title is one line of 1 to 200 characters')
  .describe('What people will know this work by.');

export const storedWorkSchema = workSchema.extend({
  kind: z.string(),
  title: z.string().nullable(),
  startedBy: z.string().nullable().describe('The name of the API key that started it, if one did.'),
  engine: z.string(),
  content: z.string().describe('The version that was fought.'),
  ref: z.string().nullable(),
  packs: z.record(z.string(), z.string()).describe('The version of each pack that it reads, by role.'),
  request: z.unknown(),
  headline: z
    .record(z.string(), z.union([z.number(), z.string()]))
    .nullable()
    .describe('The few values that sum up its result.'),
  createdAt: z.string(),
  startedAt: z.string().nullable(),
  finishedAt: z.string().nullable(),
});
export type StoredWork<Result = unknown> = Omit<z.output<typeof storedWorkSchema>, 'result' | 'kind'> &
  Work<Result> & { kind: WorkKind };

export const workQuerySchema = pagingSchema.extend({
  kind: z
    .enum(Object.keys(WORK_SCHEMAS) as WorkKind[])
    .optional()
    .describe('Only `/v1/work` reads it.'),
  status: z.enum(WORK_STATUSES).optional(),
  content: contentNameSchema.optional(),
  ref: refNameSchema.optional().describe('Work that was asked of this ref, at any of its versions.'),
  build: idSchema.optional(),
  encounter: idSchema.optional(),
  overridden: z.stringbool().optional().describe('Whether it has overrides, or a build written inline.'),
  sort: z.enum(['created', 'dps']).default('created').describe('`dps` lists only finished simulations.'),
  order: z.enum(['asc', 'desc']).default('desc'),
  results: z
    .stringbool()
    .default(true)
    .describe('With `false`, each `result` is null and only its `headline` is given.'),
});
export type WorkQuery = z.output<typeof workQuerySchema>;

export const cellPageQuerySchema = pagingSchema.extend({
  ...cellQuerySchema.shape,
  limit: limitSchema.max(1_000).default(100),
});
export type CellPageQuery = z.output<typeof cellPageQuerySchema>;

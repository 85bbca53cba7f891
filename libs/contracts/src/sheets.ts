// Column maps, and what an import answers.
import { z } from 'zod';
import { diagnosticsSchema, writtenSchema } from './common';
import { packChangeSchema, savedSchema, saveRequestSchema } from './editing';

const unitSchema = z.enum(['us', 'ms', 's', 'min', 'h', '%', 'share', 'units']);
export type ColumnUnit = z.output<typeof unitSchema>;

export const decimalMarkSchema = z.enum(['point', 'comma']);

const wordSchema = z
  .union([z.string(), z.number(), z.boolean()], { error: 'must be text' })
  .transform(String);
const patternsSchema = z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(wordSchema));

const scaleSchema = z.preprocess(
  (given) => {
    const [, above, below = 1] =
      /^([-\d.]+)(?:\s*\/\s*([\d.]+))?$/.exec(typeof given === 'string' ? given : '') ?? [];
    return above === undefined ? given : Number(above) / Number(below);
  },
  z.number('give a number, or a fraction such as 1/60').refine(Boolean, 'cannot be 0'),
);

const columnShape = {
  path: z.string().min(1),
  unit: unitSchema.optional().describe("The unit of the column's bare numbers."),
  scale: scaleSchema.optional().describe('Multiplies them: 1/60 turns frames into seconds.'),
  values: z.record(z.string(), writtenSchema).optional().describe("What the sheet's own words stand for."),
};

/** A column may be given as its path alone. */
function columnsOf<Column extends z.ZodType>(column: Column): z.ZodType<Record<string, z.output<Column>>> {
  return z.record(
    z.string(),
    z.preprocess((given) => (typeof given === 'string' ? { path: given } : given), column),
  );
}

const columnSchema = z.strictObject({
  ...columnShape,
  where: z.record(z.string(), writtenSchema).optional().describe('Picks the item of the list on its path.'),
});
export type ColumnMap = z.output<typeof columnSchema>;

const rowsShape = {
  skip: patternsSchema.default([]).describe('A row whose id fits one is a comment.'),
  only: z.record(z.string(), patternsSchema).default({}).describe('A row counts only if these columns fit.'),
  decimal: decimalMarkSchema.optional(),
};

export const sheetMapSchema = z.strictObject({
  section: z.string().optional(),
  worksheet: wordSchema.optional(),
  id: wordSchema.default('id').describe('The column that holds ids.'),
  x: wordSchema
    .optional()
    .describe('For a level table: the column of levels. Each of `columns` is then a curve.'),
  ...rowsShape,
  empty: patternsSchema.default([]).describe('What the sheet writes for an empty cell.'),
  defaults: z.record(z.string(), writtenSchema).default({}).describe('For a new entry.'),
  columns: columnsOf(columnSchema),
});
export type SheetMap = z.output<typeof sheetMapSchema>;

export const LOG_FIELDS = ['fight', 'time', 'skill', 'amount', 'part', 'source', 'crit', 'length'] as const;
export type LogField = (typeof LOG_FIELDS)[number];

export const logMapSchema = z.strictObject({
  ...rowsShape,
  columns: columnsOf(z.strictObject({ ...columnShape, path: z.enum(LOG_FIELDS) })).default({}),
});
export type LogMap = z.output<typeof logMapSchema>;

export const importReportSchema = z.object({
  section: z.string().describe('The first of `sections`.'),
  sections: z.array(z.string()),
  changes: z.array(packChangeSchema),
  files: z.array(z.string()).describe("The pack's files that change."),
  diagnostics: diagnosticsSchema,
  map: z.string().optional().describe('A map to start from, if few columns were understood.'),
});
export type ImportReport = z.output<typeof importReportSchema>;

const flagSchema = z.stringbool().default(false);
const sheetShape = { section: z.string().optional(), decimal: decimalMarkSchema.optional() };

export const importRequestSchema = saveRequestSchema.omit({ edits: true }).extend({
  ...sheetShape,
  dryRun: flagSchema.describe('List the changes, and save nothing.'),
});

export const importedSchema = importReportSchema.extend({
  base: z.string().describe('The version that the sheet was laid over.'),
  saved: savedSchema.nullable().describe('Null on a dry run.'),
});
export type Imported = z.output<typeof importedSchema>;

export const exportQuerySchema = z.strictObject({
  section: sheetShape.section.describe('Without one, all of them. CSV needs one.'),
  format: z.enum(['csv', 'xlsx', 'resolved']).default('csv'),
  separator: z.enum(['comma', 'semicolon', 'tab']).default('comma'),
  bom: flagSchema,
});
export type ExportQuery = z.output<typeof exportQuerySchema>;

export const exportRequestSchema = exportQuerySchema.extend({
  decimal: sheetShape.decimal,
  addRows: flagSchema,
});

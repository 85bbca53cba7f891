// What a page needs around the work itself: names to choose from, costs, and figures to draw.
import { OUTCOMES } from '@quintain/model';
import { z } from 'zod';
import { diagnosticsSchema, versionsShape, writtenSchema } from './common';
import { storedWorkSchema, type StoredWork } from './service';

export const OUTLINED_SECTIONS = [
  'builds',
  'parties',
  'encounters',
  'skills',
  'spells',
  'statuses',
  'monsters',
  'suites',
  'supports',
  'items',
  'passives',
  'imprints',
  'classes',
  'affixes',
  'sets',
  'stats',
  'resources',
  'damageTypes',
] as const;
export type OutlinedSection = (typeof OUTLINED_SECTIONS)[number];

export const outlineSchema = z.object({
  ...versionsShape,
  sections: z.record(
    z.enum(OUTLINED_SECTIONS),
    z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        description: z.string().optional().describe('For a build.'),
        level: z.int().optional().describe('For a build that writes its own.'),
        members: z.array(z.string()).optional().describe('For a party: its builds.'),
        hasRival: z.boolean().optional().describe('For an encounter: whether it sends a build or a party.'),
      }),
    ),
  ),
  slots: z.array(z.string()).describe('Those of its items.'),
  level: z.int().optional().describe('That of each actor that writes none.'),
});
export type Outline = z.output<typeof outlineSchema>;

export const packNumberSchema = z.object({ path: z.string(), value: writtenSchema });
export type PackNumber = z.output<typeof packNumberSchema>;

const rangeSchema = z.tuple([z.number(), z.number()]).describe('The likely least and most.');

export const costSchema = z.object({
  fights: rangeSchema,
  seconds: rangeSchema,
  invalidValues: diagnosticsSchema
    .optional()
    .describe("A sweep's listed values that would give invalid cells."),
});
export type Cost = z.output<typeof costSchema>;

export const pairingSchema = z.object({
  seed: z.int(),
  iterations: z.int().describe("The smaller of the two simulations' counts, or fewer if fights are long."),
  differences: z.array(
    z.object({
      metric: z.string(),
      first: z.number(),
      second: z.number(),
      difference: z.number().describe('The second less the first.'),
      ci95: z.number(),
    }),
  ),
});
export type Pairing = z.output<typeof pairingSchema>;

export const sweepLayoutSchema = z
  .object({
    cells: z.int(),
    builds: z.array(z.string()),
    encounters: z.array(z.string()).describe('Empty when the rows of an axis choose the encounter.'),
    axes: z.array(
      z.object({
        name: z.string(),
        size: z.int(),
        values: z
          .array(writtenSchema)
          .nullable()
          .describe('Null for combinations, and for a very long axis.'),
      }),
    ),
  })
  .describe("A cell's index counts through builds slowest, then encounters, then each axis in turn.");
export type SweepLayout = z.output<typeof sweepLayoutSchema>;

export const sweepFiguresSchema = z.object({
  values: z.array(z.number().nullable()).describe("Each cell's metric, by index. Null if it has none yet."),
});
export type SweepFigures = z.output<typeof sweepFiguresSchema>;

export const sweepDigestSchema = z.object({
  held: z.int().describe('How many of its cells are there so far.'),
  movers: z
    .array(z.object({ build: z.string(), encounter: z.string() }))
    .describe('The matchups whose metric the axes move, the most moved first. Up to 200.'),
});
export type SweepDigest = z.output<typeof sweepDigestSchema>;

export const matchupKeySchema = z.object({
  key: z
    .string()
    .nullable()
    .describe(
      'Equal in two versions when no edit between them reaches the matchup. Null if it cannot be fought.',
    ),
});
export type MatchupKey = z.output<typeof matchupKeySchema>;

export const standingsSchema = z.object({
  sweep: storedWorkSchema.nullable(),
  iterations: z.int().describe('The fewest fights for each cell with which a sweep counts.'),
});
export interface Standings {
  readonly sweep: StoredWork | null;
  readonly iterations: number;
}

export const fightQuerySchema = z.strictObject({
  kind: z.enum([...OUTCOMES, 'death']).describe('An outcome, or `death` for one in which any member died.'),
  from: z.coerce.number().int().min(0).default(0).describe('The first iteration to look at.'),
});
export type FightQuery = z.output<typeof fightQuerySchema>;

export const foundFightSchema = z.object({
  iteration: z.int().nullable(),
  next: z.int().nullable().describe('If the search stopped early, the `from` with which it goes on.'),
});
export type FoundFight = z.output<typeof foundFightSchema>;

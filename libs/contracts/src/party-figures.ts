// A result's tables for tanks, healers, pools and hit tables. A result that an earlier version stored has none.
import { z } from 'zod';

const member = z.string();
const attackerShape = {
  side: z.enum(['party', 'monsters']).describe("The source's side."),
  source: z.string().describe('A kind of monster, a rival, or a member.'),
  skill: z.string(),
};

export const partyFiguresShape = {
  incoming: z
    .array(
      z.object({
        member,
        ...attackerShape,
        part: z.string(),
        taken: z.number().describe('It includes what was absorbed.'),
        absorbed: z.number(),
        avoided: z.number().describe('What the hits that missed would have dealt.'),
      }),
    )
    .optional()
    .describe('What came at each member, each second.'),
  deaths: z
    .array(
      z.object({
        member,
        ...attackerShape,
        share: z.number().describe('The share of fights in which this killed the member.'),
        first: z.number().describe('The share in which it did so before any other member had died.'),
        meanTime: z.number().describe('Of those deaths, in seconds.'),
      }),
    )
    .optional(),
  heals: z
    .array(z.object({ member, skill: z.string(), healing: z.number(), overhealing: z.number() }))
    .optional()
    .describe("What each member's skills healed, each second."),
  gains: z
    .array(
      z.object({
        member,
        resource: z.string(),
        source: z.string().describe('A skill, or `regen`.'),
        gained: z.number(),
        overflow: z.number().describe('What the pool had no room for.'),
      }),
    )
    .optional()
    .describe('What filled each pool in a mean fight.'),
  rolls: z
    .array(
      z.object({
        member,
        skill: z.string(),
        part: z.string(),
        table: z.string(),
        row: z.string(),
        count: z.number(),
      }),
    )
    .optional()
    .describe("How often each row of a hit table came up for the party's hits, in a mean fight."),
};
export type PartyFigures = Required<z.output<z.ZodObject<typeof partyFiguresShape>>>;

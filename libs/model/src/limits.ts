import { MILLISECOND, SECOND, UNIT } from './units';

/** Every hard limit. Input past one is refused with `limit-exceeded`. */
export const LIMITS = {
  /** A pack is held in memory whole, with the position of each node. */
  packBytes: 16 * 1024 * 1024,
  packFiles: 5_000,
  packDepth: 32,
  /** Counted after aliases, which can expand a small file without bound. */
  packNodes: 2_000_000,
  packCharacters: 32_000_000,

  shortestFightMicroseconds: 10 * MILLISECOND,
  /** The schedule packs a time, a phase and an actor into one exact double. */
  longestFightMicroseconds: 2 * 60 * 60 * SECOND,
  /** At 100% a fight could have no length to divide by. */
  durationSpreadBasisPoints: 9_000,
  /** For anything that repeats, so that a fight cannot stall on one clock. */
  shortestPeriodMicroseconds: MILLISECOND,
  /** Bounds the time of one fight, and so of one job. */
  fightEvents: 20_000_000,
  instantEvents: 1_000_000,

  /** Each monster keeps a threat figure for each member. */
  partyMembers: 40,
  /** Each is allocated before the first fight. */
  monsters: 10_000,
  /** Choosing victims looks at every living enemy. */
  livingMonsters: 1_000,

  /** Each decision may read the whole list. */
  buildSkills: 64,
  buildSources: 1_000,
  statusStacks: 1_000,
  /** Each is allocated before the first fight, on either side. */
  minions: 1_000,
  lanes: 8,
  level: 1_000_000,
  /** For a skill's `hits`, `pulses` and `charges`. */
  repeats: 100,
  /** Statuses and projectiles under way, and each actor's skills and reactions. This bounds a fight's memory. */
  fightObjects: 500_000,

  formulaLength: 1_000,
  formulaDepth: 32,
  /** How many stats may lie behind one, each read by the formula of the one before. */
  statDepth: 32,
  curvePoints: 1_000,
  ownStats: 500,
  /** Each has a bit in a mask, as has each name of a row of any hit table. */
  damageTypes: 24,
  rowNames: 20,
  /** Every actor has a pool of each. */
  resources: 32,

  /** Whole numbers stay exact in a double well past this. */
  amount: 1e15,
  coordinateSubunits: 10_000 * UNIT,

  /** These bound what one request can ask of the workers. */
  iterations: 10_000_000,
  cells: 100_000,
  requestEvents: 1e11,

  /** Each step of a search may weigh every option, in every encounter. */
  searchOptions: 20_000,
  searchEncounters: 20,
  fewestSearchFights: 200,
  /** A search remembers each build that it has fought. */
  searchFights: 100_000_000,
  tunedKnobs: 1_000,
} as const;

/** The visible caps of `balance.caps`, which a pack may raise as far as the ceiling. */
export const CAPS = {
  supportSlots: { default: 9, ceiling: 9, counts: 'supports on a skill' },
  supportModifiers: { default: 3, ceiling: 8, counts: 'modifiers in a support' },
  supportBehaviors: { default: 1, ceiling: 4, counts: 'behaviors in a support' },
  moreMultipliers: { default: 4, ceiling: 16, counts: '`more` damage modifiers on one part' },
  statusPayloads: { default: 4, ceiling: 8, counts: 'statuses that one part applies' },
  projectileCounts: { default: 16, ceiling: 100, counts: 'pierces, forks, chains or extra projectiles' },
} as const;
export type Cap = keyof typeof CAPS;

// Random spaces of gear and passives whose best build is worked out from the combat rules, with no fights and no search.
//
// One skill hits a dummy for 30 seconds. The dummy resists fire and cold far more than it does physical damage, so an
// item that converts to either loses over half the DPS by itself. It pays only with penetration and several bonuses.

const TYPES = ['physical', 'fire', 'cold'] as const;
type DamageType = (typeof TYPES)[number];

const RESISTS: Readonly<Record<DamageType, number>> = { physical: 10, fire: 70, cold: 65 };
const BASE = { damage: 100, critChance: 5, critMultiplier: 150, seconds: 30 };
/** Each `more` item gives this much, and the default cap allows this many. */
const MORE = { percent: 12, cap: 4 };

/** All in percent. */
interface Bonus {
  readonly stat: 'damage' | 'penetration' | 'critChance' | 'critMultiplier' | 'speed' | 'more' | 'convert';
  readonly amount: number;
  readonly type?: DamageType;
}

interface Passive {
  readonly parent: number | null;
  readonly speed: number;
}

export interface SpaceSize {
  readonly slots: number;
  readonly itemsInSlot: number;
  readonly passives: number;
  readonly points: number;
}

export interface SearchSpace {
  readonly pack: object;
  /** The gear alone, as a power of 10. */
  readonly magnitude: number;
  /** The highest mean DPS of any legal build, with each type of damage. */
  readonly best: Readonly<Record<DamageType, number>>;
  dpsOf(build: { items: readonly string[]; passives: readonly string[] }): number;
}

function generator(seed: number): (count: number) => number {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

function drawBonus(draw: (count: number) => number): Bonus {
  const element = TYPES[1 + draw(2)];
  const bonuses: Bonus[] = [
    { stat: 'damage', amount: 5 + draw(20) },
    { stat: 'damage', amount: 5 + draw(25), type: 'physical' },
    { stat: 'damage', amount: 10 + draw(45), type: element },
    { stat: 'penetration', amount: 10 + 10 * draw(2), type: element },
    { stat: 'critChance', amount: 5 + 5 * draw(2) },
    { stat: 'critMultiplier', amount: 20 + 20 * draw(2) },
    { stat: 'speed', amount: 5 + 5 * draw(2) },
  ];
  return bonuses[draw(bonuses.length)]!;
}

function rowsOf(bonuses: readonly Bonus[]): object {
  const modifierOf = ({ stat, amount, type }: Bonus): object => {
    if (stat === 'more') return { stat: 'damage', more: `${amount}%` };
    return { stat, type, [stat === 'damage' || stat === 'speed' ? 'increased' : 'flat']: `${amount}%` };
  };
  return {
    modifiers: bonuses.filter(({ stat }) => stat !== 'convert').map(modifierOf),
    behaviors: bonuses.flatMap(({ stat, type }) =>
      stat === 'convert' ? { kind: 'convert', from: 'physical', to: type, value: '100%' } : [],
    ),
  };
}

/** What some bonuses come to, for a hit that ends as one type. */
type Totals = Readonly<Record<Bonus['stat'], number>>;

const STATS = ['penetration', 'critChance', 'critMultiplier', 'speed', 'damage', 'more', 'convert'] as const;

function totalsOf(bonuses: readonly Bonus[], type: DamageType): Totals {
  // Converted damage is still scaled as the physical damage that it was.
  const own = bonuses.filter((bonus) => [undefined, 'physical', type].includes(bonus.type));
  const sumOf = (stat: Bonus['stat']): number =>
    own.reduce((sum, bonus) => sum + (bonus.stat === stat ? bonus.amount : 0), 0);
  return Object.fromEntries(STATS.map((stat) => [stat, sumOf(stat)])) as Totals;
}

function dpsFrom(totals: Totals, treeSpeed: number, type: DamageType): number {
  const { penetration, critChance, critMultiplier, speed, more, damage } = totals;
  const hits = Math.floor((BASE.seconds * (100 + speed + treeSpeed)) / 100);
  const crits =
    1 +
    (Math.min(100, BASE.critChance + critChance) / 100) * ((BASE.critMultiplier + critMultiplier) / 100 - 1);
  const hit = BASE.damage * (1 + damage / 100) * (1 + MORE.percent / 100) ** (more / MORE.percent) * crits;
  return (hits * hit * (1 - (RESISTS[type] - penetration) / 100)) / BASE.seconds;
}

/** Each total but damage is a whole number of its unit, so they pack into one number, and sums of them do too. */
const UNITS = { penetration: 10, critChance: 5, critMultiplier: 20, speed: 5, more: MORE.percent };
const PACKED = Object.keys(UNITS) as (keyof typeof UNITS)[];
/** Enough for two of each unit's largest bonus in each of 15 slots. */
const RADIX = 64;

function packTotals(totals: Totals): number {
  return PACKED.reduce((sum, stat, place) => sum + (totals[stat] / UNITS[stat]) * RADIX ** place, 0);
}

function unpackTotals(packed: number, damage: number): Totals {
  const digits = PACKED.map((stat, place) => [
    stat,
    (Math.floor(packed / RADIX ** place) % RADIX) * UNITS[stat],
  ]);
  return { ...Object.fromEntries(digits), damage, convert: 0 } as Totals;
}

/** Slot by slot, it keeps the most increased damage for each combination of the other totals. */
function bestGear(slots: readonly Bonus[][][], treeSpeed: number, type: DamageType): number {
  const overCap = (MORE.cap + 1) * RADIX ** PACKED.indexOf('more');
  const strides = PACKED.slice(0, -1).map((_, place) => RADIX ** place);
  let reached = new Map([[0, 0]]);
  for (const [slot, items] of slots.entries()) {
    const converts = (item: Bonus[]): DamageType =>
      item.find(({ stat }) => stat === 'convert')?.type ?? 'physical';
    const usable = [[], ...items].filter((item) => slot > 0 || converts(item) === type);
    const next = new Map<number, number>();
    for (const offer of usable.map((item) => totalsOf(item, type))) {
      const step = packTotals(offer);
      reached.forEach((damage, packed) => {
        if (packed + step < overCap && damage + offer.damage > (next.get(packed + step) ?? -1))
          next.set(packed + step, damage + offer.damage);
      });
    }
    // DPS rises with every total, so one that another matches with a unit to spare can go.
    reached = new Map(
      [...next].filter(([packed, damage]) =>
        strides.every((stride) => (next.get(packed + stride) ?? -1) < damage),
      ),
    );
  }
  return [...reached].reduce(
    (best, totals) => Math.max(best, dpsFrom(unpackTotals(...totals), treeSpeed, type)),
    0,
  );
}

/** For each number of points, the most speed that they can buy below this node. */
function bestBranches(tree: readonly Passive[], parent: number | null, points: number): number[] {
  let best = Array<number>(points + 1).fill(0);
  tree.forEach((node, index) => {
    if (node.parent !== parent) return;
    const own = [0, ...bestBranches(tree, index, points).map((below) => node.speed + below)];
    const before = best;
    best = before.map((_, spent) =>
      Math.max(...own.slice(0, spent + 1).map((gain, taken) => gain + before[spent - taken]!)),
    );
  });
  return best;
}

export function searchSpace(seed: number, size: SpaceSize): SearchSpace {
  const draw = generator(seed * 7_919);
  const slots = Array.from({ length: size.slots }, () =>
    Array.from({ length: size.itemsInSlot }, (): Bonus[] =>
      draw(20) === 0
        ? [{ stat: 'more', amount: MORE.percent }, drawBonus(draw)]
        : [drawBonus(draw), drawBonus(draw)],
    ),
  );
  // Both conversions are for one slot, so no build has the two.
  for (const [place, type] of TYPES.slice(1).entries())
    slots[0]![place] = [{ stat: 'convert', amount: 100, type }];
  // Most nodes are slight, and the few good ones lie deep.
  const tree = Array.from({ length: size.passives }, (_, index): Passive => ({
    parent: index < 3 ? null : index - 1 - draw(Math.min(index, 8)),
    speed: draw(8) === 0 ? 8 + draw(12) : draw(3),
  }));

  const items = new Map<string, { slot: number; bonuses: Bonus[] }>(
    slots.flatMap((inSlot, slot) =>
      inSlot.map((bonuses, place) => [`item_${slot}_${place}`, { slot, bonuses }] as const),
    ),
  );
  const pack = {
    skills: {
      hit: {
        form: 'strike',
        time: '1s',
        damage: { physical: [0.8 * BASE.damage, 1.2 * BASE.damage] },
        critChance: `${BASE.critChance}%`,
      },
    },
    items: Object.fromEntries(
      [...items].map(([id, { slot, bonuses }]) => [id, { slot: `slot_${slot}`, ...rowsOf(bonuses) }]),
    ),
    passives: Object.fromEntries(
      tree.map(({ parent, speed }, index) => [
        `node_${index}`,
        { after: parent === null ? [] : [`node_${parent}`], ...rowsOf([{ stat: 'speed', amount: speed }]) },
      ]),
    ),
    monsters: {
      dummy: {
        archetype: 'dummy',
        stats: { resist: Object.fromEntries(TYPES.map((type) => [type, `${RESISTS[type]}%`])) },
      },
    },
    encounters: {
      yard: { duration: `${BASE.seconds}s`, waves: [{ monsters: [{ monster: 'dummy', at: [1, 0] }] }] },
    },
    builds: { bare: { skills: [{ skill: 'hit' }] } },
  };
  const treeSpeed = bestBranches(tree, null, size.points)[size.points]!;
  return {
    pack,
    magnitude: size.slots * Math.log10(size.itemsInSlot + 1),
    best: Object.fromEntries(
      TYPES.map((type) => [type, bestGear(slots, treeSpeed, type)]),
    ) as SearchSpace['best'],
    dpsOf(build) {
      const bonuses = build.items.flatMap((id) => items.get(id)!.bonuses);
      const type = bonuses.find(({ stat }) => stat === 'convert')?.type ?? 'physical';
      const speed = build.passives.reduce(
        (sum, id) => sum + tree[Number(id.slice('node_'.length))]!.speed,
        0,
      );
      return dpsFrom(totalsOf(bonuses, type), speed, type);
    },
  };
}

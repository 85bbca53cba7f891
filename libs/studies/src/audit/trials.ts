import type { PackCatalog } from '@quintain/catalog';
import { hasRules, meetingOf, optionsOf, sourceName, stripped, type Option, type Outfit } from './options';

/** A combination to screen. Its outfits are in the order that a claim's are. */
export interface Trial {
  readonly options: readonly Option[];
  readonly outfits: readonly Outfit[];
}

/** Each option on the stripped build, and each support on the build as it is written. */
export function singleTrials(catalog: PackCatalog, build: string): Trial[] {
  return optionsOf(catalog, build).flatMap((option) => {
    const alone = { options: [option], outfits: [stripped(option), stripped()] };
    if (option.skill === undefined) return [alone];
    const written = { stripped: false, options: [], without: option };
    return [alone, { options: [option], outfits: [{ ...written, options: [option] }, written] }];
  });
}

/** What earlier passes learned of one build in one encounter, by source names, the best first. */
export interface Leads {
  /** The options that raised its DPS alone. */
  helpers: string[];
  pairs: string[][];
}

/** How many combinations a pass may try in one encounter. `phase`, from 0 to 1, shifts which are taken. */
export interface Allowance {
  readonly count: number;
  readonly phase: number;
}

/** The strongest pair is most likely two of the strongest options. */
const LEADERS = 6;

function evenlySpaced<Item>(items: readonly Item[], count: number, phase: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + phase) * items.length) / count)]!,
  );
}

/** Each tier is served before the next. Its groups get equal shares, and a small one passes on what it leaves. */
function spend(tiers: readonly Option[][][][], { count, phase }: Allowance): Trial[] {
  let chosen: Option[][] = [];
  for (const groups of tiers) {
    groups
      .toSorted((a, b) => a.length - b.length)
      .forEach((group, index) => {
        const share = Math.ceil((count - chosen.length) / (groups.length - index));
        chosen = chosen.concat(evenlySpaced(group, share, phase));
      });
  }
  return chosen.map((options) => ({
    options,
    outfits: [stripped(...options), stripped(), ...options.map((option) => stripped(option))],
  }));
}

type Promising = 'leading' | 'helping' | 'quiet' | 'ruled' | 'woken' | 'rest';

/**
 * Every pair, if the allowance covers them, and otherwise the most promising. A `quiet` support has shown no
 * effect anywhere yet, and may only be waiting for a partner.
 */
export function pairTrials(
  catalog: PackCatalog,
  build: string,
  { helpers }: Leads,
  quiet: ReadonlySet<string>,
  allowance: Allowance,
): { trials: Trial[]; skipped: number } {
  const options = optionsOf(catalog, build);
  const meet = meetingOf(catalog, options);
  const ranks = new Map(helpers.map((name, rank) => [name, rank]));
  const rankOf = (option: Option): number => ranks.get(sourceName(option)) ?? Infinity;
  const helping = new Set(options.filter((option) => rankOf(option) < Infinity));
  const leading = new Set(options.filter((option) => rankOf(option) < LEADERS));
  const ruling = new Set(options.filter((option) => hasRules(catalog, option)));
  const damaging = new Set([undefined, ...[...helping].map(({ skill }) => skill)]);

  const promiseOf = (pair: readonly Option[]): Promising => {
    if (pair.every((option) => leading.has(option))) return 'leading';
    if (pair.every((option) => helping.has(option))) return 'helping';
    if (!pair.every(({ skill }) => damaging.has(skill))) return 'rest';
    if (pair.some((option) => ruling.has(option))) return 'ruled';
    if (pair.some(({ id, skill }) => skill !== undefined && quiet.has(id))) return 'quiet';
    const shareSkill = pair[0]!.skill !== undefined && pair[0]!.skill === pair[1]!.skill;
    return shareSkill && pair.some((option) => helping.has(option)) ? 'woken' : 'rest';
  };
  const groups: Record<Promising, Option[][]> = {
    leading: [],
    helping: [],
    quiet: [],
    ruled: [],
    woken: [],
    rest: [],
  };
  let pairs = 0;
  options.forEach((first, index) => {
    for (const second of options.slice(index + 1).filter((option) => meet(first, option))) {
      groups[promiseOf([first, second])].push([first, second]);
      pairs++;
    }
  });
  const likely = [groups.helping, groups.quiet, groups.ruled, groups.woken];
  const trials = spend([[groups.leading], likely, [groups.rest]], allowance);
  return { trials, skipped: pairs - trials.length };
}

/** The best pairs, each with a third option. `isKnown` tells of a pair that is already suspected. */
export function tripleTrials(
  catalog: PackCatalog,
  build: string,
  { helpers, pairs }: Leads,
  isKnown: (pair: readonly Option[]) => boolean,
  allowance: Allowance,
): Trial[] {
  const options = optionsOf(catalog, build);
  const meet = meetingOf(catalog, options);
  const names = options.map(sourceName);
  const helping = new Set(helpers);
  const seen = new Set<string>();
  const [likely, rest]: [Option[][], Option[][]] = [[], []];
  for (const pair of pairs) {
    const places = pair.map((name) => names.indexOf(name));
    names.forEach((name, third) => {
      const trio = [...places, third].sort((a, b) => a - b);
      if (places.includes(third) || seen.has(trio.join())) return;
      seen.add(trio.join());
      const [a, b, c] = trio.map((place) => options[place]!) as [Option, Option, Option];
      const within: [Option, Option][] = [
        [a, b],
        [a, c],
        [b, c],
      ];
      if (within.every((two) => meet(...two) && !isKnown(two)))
        (helping.has(name) ? likely : rest).push([a, b, c]);
    });
  }
  return spend([[likely, rest]], allowance);
}

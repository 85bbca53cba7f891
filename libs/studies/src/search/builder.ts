// From a candidate to its build, and on to scenarios, without going through a pack's text.
import { mightReach } from '@quintain/compiler';
import { equippedId, Refusal } from '@quintain/model';
import type { Balance, Build, Equipped, Item, ListedSkill, Source, Written } from '@quintain/model';
import { writtenWhole } from '../kept-rivals';
import { tryMatchup, type Matchup } from '../matchup';
import { catalogWith } from './catalog-view';
import { USUAL_SKILL_LEVEL } from './skill-pool';
import { listedSkills, type Candidate, type Option, type Space } from './space';

/**
 * `legal` is the pack's own rules. `loose` lifts the limits on room, caps and the tree, so that one option can be
 * weighed by itself. Both give a legal build the same scenario.
 */
export type Rules = 'legal' | 'loose';

/**
 * The ids that the build had keep their order. A new item takes the place of one from its slot, since the first
 * weapon is the main one. The rest follow.
 */
function inBuildOrder(options: readonly Option[], had: readonly string[], { catalog }: Space): string[] {
  const slotOf = (id: string): string => catalog.entry('items', id)!.slot.toLowerCase();
  const ids = options.map(({ id }) => id);
  const place = ({ kind, id }: Option): number => {
    const replaces = (old: string): boolean =>
      kind === 'item' && !ids.includes(old) && slotOf(old) === slotOf(id);
    const found = had.includes(id) ? had.indexOf(id) : had.findIndex(replaces);
    return found < 0 ? had.length : found;
  };
  return options.toSorted((a, b) => place(a) - place(b)).map(({ id }) => id);
}

export function buildOf(space: Space, { worn, list, thresholds }: Candidate): Build {
  const { build, varies, entries } = space;
  const options = worn.map((option) => space.options[option]!);
  const chosen = <Had extends Equipped>(
    kind: Option['kind'],
    had: readonly Had[],
    skill?: string,
  ): readonly (Had | string)[] => {
    if (!varies.has(`${kind}s`)) return had;
    const own = options.filter((option) => option.kind === kind && option.skill === skill);
    return inBuildOrder(own, had.map(equippedId), space);
  };
  const skills = list.map((entry, place): ListedSkill => {
    const listed = entries[entry]!;
    const when = space.thresholds.reduce(
      (held, threshold, index) =>
        threshold.entry === entry ? threshold.put(held, thresholds[index]!) : held,
      listed.when,
    );
    if (listed.skill === undefined) return { ...listed, when };
    // A skill that is listed several times has its level and supports at whichever entry comes first.
    const isOfSkill = ({ skill }: ListedSkill): boolean => skill === listed.skill;
    const { level, supports } = entries.find(isOfSkill)!;
    return list.findIndex((other) => isOfSkill(entries[other]!)) === place
      ? { ...listed, when, level, supports: chosen('support', supports, listed.skill) }
      : { ...listed, when, level: USUAL_SKILL_LEVEL, supports: [] };
  });
  return {
    ...build,
    skills,
    items: chosen('item', build.items),
    passives: chosen('passive', build.passives),
  };
}

/** A build as a pack writes it, whole: it extends nothing, and has its lists even where they are empty. */
export function writtenBuild({ catalog, id }: Space, build: Build): Record<string, Written> {
  const { skills = [], items = [], passives = [], ...rest } = writtenWhole(catalog, 'builds', id, build);
  return { ...rest, skills, items, passives };
}

function loosened({ catalog: { balance }, varies }: Space): Balance {
  const lifted = (limits: object): Record<string, number> =>
    Object.fromEntries(Object.keys(limits).map((name) => [name, Infinity]));
  const levels = balance.supportSlotLevels;
  return {
    ...balance,
    slots: lifted(balance.slots),
    caps: lifted(balance.caps) as Balance['caps'],
    supportSlotLevels: varies.has('supports') ? [...levels, 0].fill(0) : levels,
  };
}

export class Builder {
  private readonly looseBalance: Balance;

  constructor(
    private readonly space: Space,
    readonly encounters: readonly string[],
  ) {
    this.looseBalance = loosened(space);
  }

  /** One matchup for each encounter. The other side is the pack's, even a mirror, and is linked only once. */
  link(candidate: Candidate, rules: Rules): Matchup[] | Refusal {
    const { catalog, id, side } = this.space;
    const view = catalogWith(
      catalog,
      id,
      buildOf(this.space, candidate),
      rules === 'loose' ? this.looseBalance : undefined,
    );
    const matchups = this.encounters.map((encounter) => tryMatchup(view, side, encounter, catalog, catalog));
    return matchups.find((matchup) => matchup instanceof Refusal) ?? (matchups as Matchup[]);
  }

  /** Those of these options that might do something if the candidate had them too. It costs far less than fights. */
  reaching(candidate: Candidate, options: readonly number[]): number[] {
    const matchups = this.link(candidate, 'loose');
    if (matchups instanceof Refusal) return [];
    const sources = options.map((option) => this.sourceOf(this.space.options[option]!, candidate));
    const reaches = matchups.map(({ scenario }) => mightReach(scenario, sources, this.space.member));
    // A piece of a set may bring the set's bonus.
    return options.filter(
      (_, index) =>
        (sources[index] as Partial<Item>).set !== undefined || reaches.some((reach) => reach[index]),
    );
  }

  private sourceOf({ kind, id, name, skill }: Option, candidate: Candidate): Source {
    const { catalog } = this.space;
    if (kind !== 'support') return { ...catalog.entry(`${kind}s`, id)!, id: `${name}?`, scope: 'entity' };
    const skillSlot = [...listedSkills(this.space, candidate)].indexOf(skill!);
    return { ...catalog.entry('supports', id)!, id: `${name}?`, skillSlot, rules: [] };
  }
}

import type { PackCatalog } from '@quintain/catalog';
import { mightReach } from '@quintain/compiler';
import { orRefusal, Refusal, type DiagnosticCode } from '@quintain/model';
import type { AskList } from '../ask-list';
import { linkMatchup, type Matchup } from '../matchup';
import type { Overrides, Shelf } from '../shelf';
import { overridesOf, sourceOf, type Option, type Outfit } from './options';

export interface Pairing {
  readonly build: string;
  readonly encounter: string;
}

/** Links outfits, each once in a turn, and asks for their fights. */
export class FittingRoom {
  readonly catalog: PackCatalog;
  private readonly linked = new Map<string, Matchup | Refusal>();

  constructor(
    private readonly shelf: Shelf,
    private readonly set: Overrides,
  ) {
    this.catalog = shelf.catalog(set);
  }

  overrides(build: string, outfit: Outfit): Overrides {
    const own = Object.keys(this.set)
      .sort()
      .map((path) => [path, this.set[path]!] as const);
    return { ...Object.fromEntries(own), ...overridesOf(this.catalog, build, outfit) };
  }

  link({ build, encounter }: Pairing, outfit: Outfit): Matchup | Refusal {
    const key = JSON.stringify([build, encounter, outfit]);
    // An outfit's overrides may be refused too.
    const matchup =
      this.linked.get(key) ??
      orRefusal(() =>
        linkMatchup(this.shelf.catalog(this.overrides(build, outfit)), build, encounter, this.catalog),
      );
    this.linked.set(key, matchup);
    return matchup;
  }

  /** Whether the outfit is refused, or its options bring a warning of one of these codes. */
  rejects(pairing: Pairing, outfit: Outfit, ...codes: DiagnosticCode[]): boolean {
    const [own, plain] = [this.link(pairing, outfit), this.link(pairing, { ...outfit, options: [] })];
    if (own instanceof Refusal || plain instanceof Refusal) return true;
    const count = ({ warnings }: Matchup, code: DiagnosticCode): number =>
      warnings.filter((warning) => warning.code === code).length;
    return codes.some((code) => count(own, code) > count(plain, code));
  }

  /** For each option, false if it would surely reach nothing when added to the outfit. */
  mightReach(pairing: Pairing, outfit: Outfit, options: readonly Option[]): boolean[] {
    const matchup = this.link(pairing, outfit);
    if (matchup instanceof Refusal) return [];
    return mightReach(
      matchup.scenario,
      options.map((option) => sourceOf(this.catalog, pairing.build, option)),
    );
  }

  /** The places of the outfits' answers, or null if any of them is refused. */
  ask(list: AskList, pairing: Pairing, outfits: readonly Outfit[]): number[] | null {
    const matchups = outfits.map((outfit) => this.link(pairing, outfit));
    if (!matchups.every((matchup): matchup is Matchup => !(matchup instanceof Refusal))) return null;
    return matchups.map((matchup, index) => list.add(matchup, index === 0 ? 'cell' : 'reference'));
  }
}

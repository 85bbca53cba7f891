import type { AuditRequest } from '@quintain/contracts';
import { exactEstimate } from '@quintain/statistics';
import { together, type Script, type ScriptContext } from '../script/script';
import { goalOf } from '../search/goal';
import { Search } from '../search/search';
import { keyOf, less, type Candidate, type Space } from '../search/space';
import { effectOf } from './claims';
import { dressed, stripped } from './outfits';

/** Options on the stripped build, in one of the survey's encounters. Both go by their indexes. */
export interface Trial {
  readonly encounter: number;
  readonly options: readonly number[];
}

export interface Score extends Trial {
  readonly dps: number;
}

/** Less than this is what a search makes of no damage at all. */
const NO_DAMAGE = 1e-6;

/** What is known of one build: its DPS when stripped, and with each option alone, in each encounter. */
export class Survey {
  readonly searches: readonly Search[];
  readonly bare: Candidate;
  readonly options: readonly number[];
  /** For each encounter, the options that reach something on the stripped build. */
  readonly singles: Map<number, number>[] = [];
  readonly plain: number[] = [];
  /** The builds that a search for the best one has fought. */
  searched = 0;

  constructor(
    readonly space: Space,
    readonly encounters: readonly string[],
    readonly request: AuditRequest,
    readonly context: ScriptContext,
  ) {
    // A score leaps where a stripped build first survives, which would make a synergy of any armor with any damage.
    const terms = { goal: { ...goalOf('dps'), isPlain: true }, seed: request.seed, costOfChange: 0 };
    this.searches = encounters.map(
      (encounter) => new Search(space, { ...terms, encounters: [encounter] }, context),
    );
    this.bare = stripped(space);
    this.options = less([...space.options.keys()], this.bare.worn);
  }

  /** How many different builds have been fought with something on them, once for each encounter. */
  get combinations(): number {
    return this.searches.reduce(
      (sum, { fought }) => sum + fought.size - Number(fought.has(keyOf(this.bare))),
      this.searched,
    );
  }

  *fightSingles(): Script<void> {
    for (const [encounter, search] of this.searches.entries()) {
      const live = search.reaching(this.bare, this.options);
      const scores = yield* this.fight(
        [[], ...live.map((option) => [option])].map((options) => ({ encounter, options })),
      );
      this.plain.push(scores.find(({ options }) => options.length === 0)?.dps ?? 0);
      this.singles.push(
        new Map(scores.flatMap(({ options, dps }) => options.map((option) => [option, dps] as const))),
      );
    }
  }

  /** Leaves out the trials that are not legal. */
  *fight(trials: readonly Trial[]): Script<Score[]> {
    const scores = yield* together([...this.searches.keys()].map((place) => this.fightIn(place, trials)));
    return scores.flat();
  }

  alone(encounter: number, option: number): number {
    return this.singles[encounter]!.get(option) ?? this.plain[encounter]!;
  }

  /** How far an option alone moves DPS, from -1 to 1. */
  change(encounter: number, option: number): number {
    const [dps, plain] = [this.alone(encounter, option), this.plain[encounter]!];
    return dps === plain ? 0 : (dps - plain) / Math.max(dps, plain);
  }

  /** How much more the options deal together than their separate gains would multiply to, as a share. */
  synergy({ encounter, options, dps }: Score): number {
    const figures = [dps, this.plain[encounter]!, ...options.map((option) => this.alone(encounter, option))];
    return effectOf('synergy', figures.map(exactEstimate))?.value ?? 0;
  }

  outfit(options: readonly number[]): Candidate {
    return dressed(this.space, this.bare, options)!;
  }

  private *fightIn(encounter: number, trials: readonly Trial[]): Script<Score[]> {
    const own = trials.filter(
      (trial) => trial.encounter === encounter && dressed(this.space, this.bare, trial.options),
    );
    const outfits = own.map(({ options }) => this.outfit(options));
    const fought = yield* this.searches[encounter]!.measure(outfits, this.request.iterations, 'legal');
    return fought.flatMap(({ fitness }, index) => {
      const dps = Math.exp(fitness);
      return fitness === -Infinity ? [] : { ...own[index]!, dps: dps < NO_DAMAGE ? 0 : dps };
    });
  }
}

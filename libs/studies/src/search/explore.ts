// The wide search: climb from the start, then keep kicking the best build and climbing again.
import { together, type Script } from '../script/script';
import { climb, type Route, type Summit } from './climb';
import { Editor } from './editor';
import { Kicks, type Kick } from './kicks';
import { Prices } from './prices';
import { ranked } from './random';
import type { Scored, Search } from './search';
import { distance, keyOf, type Candidate } from './space';

/** Kicks that are followed side by side, all from the same build. */
const BATCH = 8;
/** A kicked climb takes this many steps before it is let go. */
const PINNED_STEPS = 3;
const FREE_STEPS = 3;
/** How many options a kicked climb prices, as the budget allows. */
const SURVEY_SIZE = { least: 40, most: 400 };
/** A summit this near the best has all its options priced, since it may yet be the highest. */
const WITHIN_REACH = 0.2;
/** The search ends after a round of kicks that gains less. */
const WORTH_A_ROUND = 0.005;
const MIXES = 40;
/** At the end, the highest few summits that are far apart get many mixes of moves, with this share of the fights. */
const POLISH = { summits: 3, within: 0.04, mixes: 500, steps: 4, share: 0.15 };

export interface Exploration {
  readonly best: Summit;
  /** False if the allowance ran out soon after the last real gain. */
  readonly isThorough: boolean;
  /** Where each climb ended. */
  readonly summits: Summit[];
  /** Every legal candidate that was fought, the best first. */
  readonly legal: Scored[];
}

class Explorer {
  readonly legal = new Map<string, Scored>();
  readonly summits: Summit[] = [];
  private readonly surveyed = new Set<string>();
  private readonly route: Route;

  constructor(
    private readonly search: Search,
    iterations: number,
  ) {
    const onFought = (fought: readonly Scored[]): void => {
      for (const scored of fought)
        if (scored.fitness > -Infinity) this.legal.set(keyOf(scored.candidate), scored);
    };
    this.route = { iterations, onFought };
  }

  *climbFully(candidate: Candidate, prices: Prices): Script<Summit> {
    const summit = yield* climb(this.search, candidate, prices, {
      ...this.route,
      survey: 'all',
      mixes: MIXES,
    });
    this.surveyed.add(keyOf(candidate)).add(keyOf(summit.candidate));
    this.summits.push(summit);
    return summit;
  }

  /** Follows each kick, and then the most promising of their summits to its top. Gives the best build so far. */
  *followBatch(kicks: readonly Kick[], best: Summit, surveySize: number): Script<Summit> {
    const summits = (yield* together(kicks.map((kick) => this.follow(kick, best, surveySize)))).flat();
    const [leader] = ranked(
      summits.filter(
        ({ candidate, fitness }) =>
          !this.surveyed.has(keyOf(candidate)) && fitness > best.fitness - WITHIN_REACH,
      ),
      ({ fitness }) => fitness,
    );
    const top = leader && (yield* this.climbFully(leader.candidate, leader.prices));
    return top && top.fitness > best.fitness ? top : best;
  }

  /** Finds the last percent, which often needs several swaps at once, as when only their sum fits one more hit in. */
  *polish(best: Summit): Script<Summit> {
    const chosen: Summit[] = [];
    for (const summit of ranked(this.summits, ({ fitness }) => fitness)) {
      if (chosen.length === POLISH.summits || summit.fitness < best.fitness - POLISH.within) break;
      const isApart = ({ candidate }: Summit): boolean =>
        distance(candidate, summit.candidate) > candidate.worn.length / 2;
      if (chosen.every(isApart)) chosen.push(summit);
    }
    const route = { ...this.route, survey: 'all', mixes: POLISH.mixes, steps: POLISH.steps } as const;
    const polished = yield* together(
      chosen.map(({ candidate, prices }) => climb(this.search, candidate, prices, route)),
    );
    this.summits.push(...polished);
    return ranked([...polished, best], ({ fitness }) => fitness)[0]!;
  }

  private *follow(kick: Kick, from: Summit, surveySize: number): Script<Summit[]> {
    const { search, route } = this;
    const { candidate, pinned, survey } = kick(from);
    const start = new Editor(search, from.prices, pinned).legalize(candidate);
    if (!start) return [];
    // A new list changes what every tweak is worth, and there are few of them.
    const wide =
      survey.length === 0 && search.space.options.length === 0 ? 'all' : survey.slice(0, surveySize);
    const held = yield* climb(search, start, from.prices, {
      ...route,
      pinned,
      survey: wide,
      steps: PINNED_STEPS,
    });
    const free = yield* climb(search, held.candidate, held.prices, { ...route, steps: FREE_STEPS });
    this.summits.push(held, free);
    return [free];
  }
}

/** Goes on until a round of kicks finds nothing better, or the search's allowance is spent. */
export function* explore(search: Search, start: Candidate, iterations: number): Script<Exploration> {
  const explorer = new Explorer(search, iterations);
  const kicks = new Kicks(search);
  let best = yield* explorer.climbFully(start, new Prices());
  const { allowance } = search;
  search.allowance -= POLISH.share * (allowance - search.fights);
  let gainedAt = search.fights;
  for (let before = -Infinity; best.fitness > before + WORTH_A_ROUND;) {
    before = best.fitness;
    const round = kicks.round(best);
    const share = Math.floor(search.affords(iterations) / (3 * round.length));
    const surveySize = Math.min(SURVEY_SIZE.most, Math.max(SURVEY_SIZE.least, share));
    while (round.length > 0 && search.affords(iterations) > 0) {
      const { fitness } = best;
      best = yield* explorer.followBatch(round.splice(0, BATCH), best, surveySize);
      if (best.fitness > fitness + 2 * WORTH_A_ROUND) gainedAt = search.fights;
    }
  }
  const isThorough = search.affords(iterations) > 0 || gainedAt < 0.75 * search.fights;
  search.allowance = allowance;
  return {
    best: yield* explorer.polish(best),
    isThorough,
    summits: explorer.summits,
    legal: ranked(explorer.legal.values(), ({ fitness }) => fitness),
  };
}

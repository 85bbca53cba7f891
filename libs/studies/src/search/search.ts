import { Refusal } from '@quintain/model';
import { LRUCache } from 'lru-cache';
import { AskList } from '../ask-list';
import type { Matchup } from '../matchup';
import { answersTo, type Question, type Script, type ScriptContext } from '../script/script';
import { Builder, type Rules } from './builder';
import { fitnessOf, seriesOf, type Goal } from './goal';
import { Random } from './random';
import { distance, keyOf, type Candidate, type Space } from './space';
import { Tree } from './tree';

export interface Scored {
  readonly candidate: Candidate;
  readonly fitness: number;
}

export interface SearchTerms {
  readonly goal: Goal;
  readonly encounters: readonly string[];
  readonly seed: number;
  /** What each change from the start takes from a candidate's fitness. */
  readonly costOfChange?: number;
  /** Hears of the fights that have been ordered so far. */
  readonly onSpend?: (fights: number) => void;
}

/** Of two builds that fight alike, the one with fewer changes from the start wins. */
export const COST_OF_CHANGE = 1e-5;
/** A build that only just meets a requirement here would often miss it on a fresh seed. */
const CAUTION = 0.75;

/** Measures the candidates of one space, each once for each number of fights, and counts what that costs. */
export class Search {
  readonly builder: Builder;
  readonly tree: Tree;
  readonly random: Random;
  fights = 0;
  /** No fights are ordered past this. A candidate that it cannot pay for gets a fitness of -Infinity. */
  allowance = Infinity;
  readonly fought = new Set<string>();
  private readonly fitnesses = new Map<string, number>();
  /** A candidate is often fought soon after it is found legal. */
  private readonly linked = new LRUCache<string, Matchup[]>({ max: 1_000 });
  private readonly name: string;

  constructor(
    readonly space: Space,
    readonly terms: SearchTerms,
    private readonly context: ScriptContext,
  ) {
    this.name = `${space.id}/${terms.encounters.join()}/${terms.seed}/${terms.goal.isPlain ?? false}`;
    this.builder = new Builder(space, terms.encounters);
    this.tree = new Tree(space);
    this.random = new Random(this.name);
  }

  /** How many more candidates the allowance pays for. */
  affords(iterations: number): number {
    return Math.floor((this.allowance - this.fights) / (iterations * this.terms.encounters.length));
  }

  /** A candidate that breaks the rules or cannot fight gets -Infinity. */
  *measure(candidates: readonly Candidate[], iterations: number, rules: Rules = 'loose'): Script<Scored[]> {
    const keys = candidates.map((candidate) => `${rules}/${iterations}/${keyOf(candidate)}`);
    const fresh = [...new Map(keys.map((key, index) => [key, candidates[index]!]))]
      .filter(([key]) => !this.fitnesses.has(key))
      .slice(0, Math.max(0, this.affords(iterations)));
    this.fights += fresh.length * iterations * this.terms.encounters.length;
    this.terms.onSpend?.(this.fights);
    const answers = yield* answersTo(
      fresh.map(([key, candidate]) => this.question(key, candidate, iterations, rules)),
    );
    fresh.forEach(([key, candidate], index) => {
      const answer = answers[index] ?? -Infinity;
      this.fitnesses.set(
        key,
        answer - (this.terms.costOfChange ?? COST_OF_CHANGE) * distance(candidate, this.space.start),
      );
      if (answer > -Infinity) this.fought.add(keyOf(candidate));
    });
    return candidates.map((candidate, index) => ({
      candidate,
      fitness: this.fitnesses.get(keys[index]!) ?? -Infinity,
    }));
  }

  /** Null if the pack allows the candidate. Otherwise the options that its errors name, which may be none. */
  blame(candidate: Candidate): number[] | null {
    const key = keyOf(candidate);
    return this.context.recall(`${this.name}/blame/${key}`, () => {
      const matchups = this.builder.link(candidate, 'legal');
      if (!(matchups instanceof Refusal)) {
        this.linked.set(key, matchups);
        return null;
      }
      const { message } = matchups;
      const names = (name: string): boolean =>
        [',', ')', '#', '.', ' '].some((end) => `${message} `.includes(name + end));
      return candidate.worn.filter((option) => names(this.space.options[option]!.name));
    });
  }

  /** Those of these options that might do something if the candidate had them too. */
  reaching(candidate: Candidate, options: readonly number[]): number[] {
    const key = `${this.name}/reach/${keyOf(candidate)}/${options.join()}`;
    const marks = this.context.recall(key, () => {
      const found = new Set(this.builder.reaching(candidate, options));
      return options.map((option) => Number(found.has(option))).join('');
    });
    return options.filter((_, index) => marks[index] === '1');
  }

  private question(
    key: string,
    candidate: Candidate,
    iterations: number,
    rules: Rules,
  ): Question<number | null> {
    const { goal, seed } = this.terms;
    return {
      key: `${this.name}/${key}`,
      asks: () => {
        const matchups = this.linked.get(keyOf(candidate)) ?? this.builder.link(candidate, rules);
        const list = new AskList(seed, seriesOf(goal), { iterations });
        if (!(matchups instanceof Refusal)) for (const matchup of matchups) list.add(matchup);
        return list.asks;
      },
      read: (tallies) =>
        tallies.length === 0 || tallies.some(({ failure }) => failure)
          ? null
          : Number(fitnessOf(goal, tallies, CAUTION).toFixed(8)),
    };
  }
}

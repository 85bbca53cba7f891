import { apart } from '@quintain/combat';
import type { Builder } from './domain';
import type { Recipe } from './facts/recipe';
import { ActiveRows, type Row } from './rows';
import { Tape } from './terms/tape';

/** Most domains are built only a few times, and would gain nothing from a tape. */
const BUILDS_BEFORE_TAPING = 32;
/** Bounds on memory, and on the time that is lost where few builds are alike. */
const MOST_BUILDS_KEPT = 1024;
const MOST_TAPES_FOR_A_SET = 4;
/** About as many as take the time of writing a recipe. */
const REPLAYS_IN_A_BUILD = 32;

interface Taped<Facts> {
  readonly tape: Tape;
  readonly recipe: Recipe<Facts>;
}

/** The statuses that are held, whatever their stacks, and the recipes that have been written for them. */
class HeldSet<Facts> {
  readonly recipes: Taped<Facts>[] = [];
  /** The sets that add one later status to these, by its place in the book's list. */
  readonly wider: (HeldSet<Facts> | undefined)[] = [];
}

/** Builds one domain's facts. A recipe serves again where the same statuses are held in other numbers, and gives the same bits. */
export class RecipeBook<Facts> implements Builder<Facts> {
  private readonly statuses: readonly number[];
  private noneHeld = new HeldSet<Facts>();
  /** How often it has written a recipe, and how often one has served again. */
  private written = 0;
  private replays = 0;

  constructor(
    private readonly rows: readonly Row[],
    private readonly write: (rows: ActiveRows) => Recipe<Facts>,
  ) {
    this.statuses = [...new Set(rows.map(({ status }) => status))].filter((status) => status >= 0);
  }

  get isQuick(): boolean {
    return this.replays > REPLAYS_IN_A_BUILD * this.written;
  }

  readonly build = apart((stacks: Int32Array): Facts => {
    if (this.written < BUILDS_BEFORE_TAPING) return this.buildAnew(stacks, null);
    const set = this.heldSet(stacks);
    for (const { tape, recipe } of set.recipes) {
      if (!tape.replay(stacks)) continue;
      this.replays++;
      return recipe();
    }
    return this.buildAnew(stacks, set);
  });

  private readonly buildAnew = apart((stacks: Int32Array, set: HeldSet<Facts> | null): Facts => {
    if (++this.written % MOST_BUILDS_KEPT === 0) this.noneHeld = new HeldSet();
    const hasStacks = this.statuses.some((status) => stacks[status]! > 1);
    if (set !== null && hasStacks && set.recipes.length < MOST_TAPES_FOR_A_SET) {
      const tape = new Tape();
      const recipe = this.write(new ActiveRows(this.rows, stacks, tape));
      const facts = tape.close(recipe);
      // It fails if a term had no value, and the recipe made do without it.
      if (tape.replay(stacks)) set.recipes.push({ tape, recipe });
      return facts;
    }
    return this.write(new ActiveRows(this.rows, stacks))();
  });

  private heldSet(stacks: Int32Array): HeldSet<Facts> {
    const { statuses } = this;
    let set = this.noneHeld;
    for (let place = 0; place < statuses.length; place++)
      if (stacks[statuses[place]!]! > 0) set = set.wider[place] ??= new HeldSet();
    return set;
  }
}

import type { PackCatalog } from '@quintain/catalog';
import type { Axis, Cell, SweepRequest } from '@quintain/contracts';
import { LIMITS, orRefusal, Refusal, type Written } from '@quintain/model';
import { duelIn, type Duel } from '../duel';
import { keptRivals } from '../kept-rivals';
import { refuseTooManyCells } from '../limits';
import { VariantBuilder } from './variant-builder';
import { buildsIn, linkMatchup, tryMatchup, type Matchup } from '../matchup';
import { selectIds } from '../selection';
import type { Overrides, PackSet } from '../pack-set';
import { dimensionsOf } from './axes';
import type { CellDraft, Dimension } from './dimension';
import { gearOf, hasLevels } from './level-axis';

export type CellIdentity = Pick<Cell, 'index' | 'build' | 'encounter' | 'values' | 'set' | 'gear'>;

const DEFAULT_ITERATIONS = 1_000;
/** A race decides nothing before 1,000 fights, so it needs room to double. */
const DEFAULT_RACE_ITERATIONS = 16_000;

/** The most fights that a cell may get. */
export function iterationLimit({ iterations, precision, top }: SweepRequest): number {
  if (precision !== undefined) return LIMITS.iterations;
  return iterations ?? (top === undefined ? DEFAULT_ITERATIONS : DEFAULT_RACE_ITERATIONS);
}

function duelsOf(catalog: PackCatalog, { encounters }: SweepRequest): Duel[] {
  return (encounters === 'all' ? [undefined] : [...new Set(encounters)]).map((id) => duelIn(catalog, id));
}

/** A sweep's cells by index: builds vary slowest, then encounters, then each axis in turn. */
export class Grid {
  readonly size: number;
  readonly dimensions: readonly Dimension[];
  readonly catalog: PackCatalog;
  readonly builds: readonly string[];
  readonly encounters: readonly string[];
  /** Whether every row of an axis names its own encounter. */
  readonly rowsChoose: boolean;

  constructor(
    private readonly request: SweepRequest,
    private readonly packSet: PackSet,
  ) {
    this.catalog = packSet.catalog(request.set);
    this.builds = selectIds(this.catalog, 'builds', request.builds);
    const duels = request.axes.some((axis) => 'rivals' in axis) ? duelsOf(this.catalog, request) : [];
    const encounters =
      duels.length > 0
        ? duels.map(({ encounter }) => encounter)
        : selectIds(this.catalog, 'encounters', request.encounters);
    this.rowsChoose = request.axes.some(
      (axis) => 'rows' in axis && axis.rows.every(({ encounter }) => encounter !== undefined),
    );
    this.encounters = this.rowsChoose ? encounters.slice(0, 1) : encounters;
    this.dimensions = dimensionsOf(request.axes, this.catalog, { builds: this.builds, duels }, (set) =>
      packSet.catalog({ ...request.set, ...set }),
    );
    this.size = this.dimensions.reduce(
      (cells, { size }) => cells * size,
      this.builds.length * this.encounters.length,
    );
    refuseTooManyCells(this.size, 'axes');
  }

  cellAt(index: number): { identity: CellIdentity; matchup: Matchup | Refusal; setting: Overrides } {
    const { draft, values } = this.draftAt(index, () => true);
    const { build, encounter, setting } = draft;
    const set = Object.fromEntries(draft.variant.set);
    const matchup =
      draft.fault ??
      orRefusal(() => this.link(build, encounter, Object.assign(set, this.keptRivals(index, draft))));
    const gear = hasLevels(this.request) && !(matchup instanceof Refusal) && { gear: gearOf(matchup) };
    return {
      identity: { index, build, encounter, values: Object.fromEntries(values), set, ...gear },
      matchup,
      setting,
    };
  }

  /** The cell's build as the pack has it, in the cell's own setting. */
  baselineOf({ build, encounter }: CellIdentity, setting: Overrides): Matchup | Refusal {
    if (Object.keys(setting).length === 0) return tryMatchup(this.catalog, build, encounter);
    return orRefusal(() => this.link(build, encounter, { ...this.request.set, ...setting }));
  }

  private draftAt(
    index: number,
    applies: (axis: Axis) => boolean,
  ): { draft: CellDraft; values: [string, Written][] } {
    let stride = this.size;
    const placeAmong = (size: number): number => Math.floor(index / (stride /= size)) % size;
    const draft: CellDraft = {
      build: this.builds[placeAmong(this.builds.length)]!,
      encounter: this.encounters[placeAmong(this.encounters.length)]!,
      variant: new VariantBuilder(this.catalog),
      setting: {},
    };
    for (const path of Object.keys(this.request.set).sort())
      draft.variant.set.set(path, this.request.set[path]!);
    const values = this.dimensions.flatMap((dimension, axis): [string, Written][] => {
      const place = placeAmong(dimension.size);
      return applies(this.request.axes[axis]!) ? [[dimension.name, dimension.apply(place, draft)]] : [];
    });
    return { draft, values };
  }

  /** Supports and items are one player's choice, so its mirror does not get them. A path is the game's, and reaches both. */
  private keptRivals(index: number, { build, encounter }: CellDraft): Overrides {
    const waves = this.catalog.entry('encounters', encounter)?.waves;
    const lacksRivals = waves?.every(({ monsters }) => monsters.every((group) => group.build === undefined));
    if (lacksRivals || !this.request.axes.some((axis) => 'choose' in axis)) return {};
    const { variant } = this.draftAt(index, (axis) => !('choose' in axis)).draft;
    const unchosen = this.packSet.catalog(Object.fromEntries(variant.set));
    return Object.fromEntries(
      buildsIn(unchosen, build).flatMap((member) =>
        Object.entries(keptRivals(unchosen, member, [encounter])),
      ),
    );
  }

  private link(build: string, encounter: string, set: Overrides): Matchup {
    const catalog = this.packSet.catalog(set);
    const onlyBuilds = Object.keys(set).every(
      (path) => path.startsWith('builds.') || set[path] === this.request.set[path],
    );
    return linkMatchup(catalog, build, encounter, onlyBuilds ? this.catalog : catalog);
  }
}

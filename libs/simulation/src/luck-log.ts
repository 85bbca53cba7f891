import { objectList, type Fight, type LuckMeter } from '@quintain/combat';
import {
  compareText,
  groupBy,
  SECOND,
  type FightSummary,
  type Microseconds,
  type Series,
} from '@quintain/model';
import { ControlFit, hidesRareEvent, momentsOf, type Control } from '@quintain/statistics';
import { BLOCK_SIZE } from './ranges';
import type { RareChance } from './tally';

/** A block of fewer fights is left as it is. */
const FEWEST_FIGHTS = 125;
/** For each side. More would cost more time, and add more noise to a block's fit, than they take away. */
const MOST_CONTROLS = 40;
/** A rare chance that is worth less than this each second has only a token stake. */
const LEAST_WORTH = 1e-12;
/** JSON has no infinity. */
const ENDLESS_LIFE = 1e100;

/** What one meter read in each fight of a block: in all, and in the fight's last part. */
interface Column extends Pick<LuckMeter, 'label' | 'ofParty' | 'stakes'> {
  readonly whole: Float64Array;
  readonly late: Float64Array;
}

function columnFor({ label, ofParty, stakes }: LuckMeter): Column {
  return { label, ofParty, stakes, whole: new Float64Array(BLOCK_SIZE), late: new Float64Array(BLOCK_SIZE) };
}

function seriesAtStake({ stakes, ofParty }: Column): Series | null {
  if (stakes === 'damage') return ofParty ? 'dps' : 'damageTaken';
  return stakes === 'healing' && ofParty ? 'healing' : null;
}

/** What a block's luck explains. */
export interface BlockLuck {
  readonly fit: ControlFit;
  /** How many of the fit's controls are the party's own. They come first. */
  readonly partyWidth: number;
  readonly width: number;
}

/** Draws of one kind, such as all crits for damage, together. Each is worth about its stake, so one slope does for them all. */
function byKind(columns: readonly Column[], span: 'whole' | 'late'): Control[] {
  const kinds = groupBy(columns, ({ stakes, label }) => stakes + label.slice(label.lastIndexOf('/')));
  return Array.from(kinds.values(), (kind) => kind.map((column) => column[span]));
}

/** For one side. What matters most comes first, since a fit is the more sparing with a control the later it comes. */
function controlsOf(columns: readonly Column[], isUsed: (values: Float64Array) => boolean): Control[] {
  const staked = columns.filter(({ stakes }) => stakes === 'damage' || stakes === 'healing');
  const unknown = columns.filter(({ stakes }) => stakes === 'unknown');
  const again = columns.filter(({ stakes }) => stakes === 'again');
  const singly = (some: readonly Column[]): Control[] => some.map(({ whole }) => whole);
  const late = [...staked, ...unknown].filter((column) => isUsed(column.late));
  return [
    ...(columns.length > MOST_CONTROLS ? byKind(staked, 'whole') : singly(staked)),
    ...singly(unknown),
    ...singly(again),
    ...byKind(late, 'late'),
  ].slice(0, MOST_CONTROLS);
}

/** Keeps how lucky each fight of a block was, in each of its random streams. */
export class LuckLog {
  private readonly columns: Column[] = objectList();
  private readonly lengths = new Float64Array(BLOCK_SIZE);
  private fights = 0;
  private wasHurt = false;

  /** `meanLength` is the encounter's duration, before any spread. */
  constructor(
    private readonly fight: Fight,
    private readonly meanLength: Microseconds,
  ) {}

  add({ length, damageTaken }: FightSummary): void {
    const { columns, fights } = this;
    const meters = this.fight.luck;
    while (columns.length < meters.length) columns.push(columnFor(meters[columns.length]!));
    // The time allowed is rolled before the fight. The time taken depends on the luck, and would bias a control.
    const perSecond = 1 / length;
    for (let index = 0; index < columns.length; index++) {
      const { sum, early } = meters[index]!;
      const { whole, late } = columns[index]!;
      whole[fights] = sum * perSecond;
      late[fights] = (sum - early) * perSecond;
    }
    this.lengths[fights] = length - this.meanLength / SECOND;
    if (damageTaken > 0) this.wasHurt = true;
    this.fights++;
  }

  /**
   * Ends the block. It `isRisky` if some fight may yet go very differently: the party can be hurt, or a chance
   * was rolled that never came up. `unseen` names the chances of that kind, unless the block is too short to
   * tell. The fit is good until the next fight is added.
   */
  closeBlock(): { luck?: BlockLuck; isRisky: boolean; unseen?: RareChance[] } {
    const { fights, wasHurt } = this;
    this.fights = 0;
    this.wasHurt = false;
    const isUsed = (values: Float64Array): boolean => {
      for (let i = 0; i < fights; i++) if (values[i] !== 0) return true;
      return false;
    };
    const used = this.columns
      .filter(({ whole }) => isUsed(whole))
      .sort((a, b) => compareText(a.label, b.label));
    const unseen = used.flatMap((column) => this.rareChanceOf(column, fights) ?? []);
    const isRisky = wasHurt || unseen.length > 0 || used.some(({ ofParty }) => !ofParty);
    if (fights < FEWEST_FIGHTS) return { isRisky };

    const ofSide = (ofParty: boolean): Control[] =>
      controlsOf(
        used.filter((column) => column.ofParty === ofParty),
        isUsed,
      );
    const party = [...ofSide(true), ...[this.lengths].filter(isUsed)];
    const controls = [...party, ...ofSide(false)];
    const hints = { isRisky, ...(unseen.length > 0 && { unseen }) };
    if (controls.length === 0) return hints;
    return {
      luck: { fit: new ControlFit(controls, fights), partyWidth: party.length, width: controls.length },
      ...hints,
    };
  }

  /** Null if the block has seen enough of it. */
  private rareChanceOf(column: Column, fights: number): RareChance | null {
    const { label, ofParty, stakes, whole } = column;
    const { mean, squares } = momentsOf(whole, fights);
    if (stakes === 'again' || !hidesRareEvent(fights, mean * fights, squares)) return null;
    const series = seriesAtStake(column);
    const worth = Math.abs(mean) < LEAST_WORTH ? 0 : -mean * fights;
    // The block's last fight stands for them all.
    const life = stakes === 'damage' ? Math.min(ENDLESS_LIFE, this.fight.lifeToSpare(!ofParty)) : 0;
    return { label, ofParty, series, fights, worth, room: (fights * life * SECOND) / this.meanLength };
  }
}

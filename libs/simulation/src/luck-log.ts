import { objectList, type Fight, type LuckMeter } from '@quintain/combat';
import { compareText, SECOND, type FightSummary, type Microseconds } from '@quintain/model';
import { ControlFit, hidesRareEvent, momentsOf } from '@quintain/statistics';
import { BLOCK_SIZE } from './ranges';

/** A block of fewer fights is left as it is. */
const FEWEST_FIGHTS = 125;
/** For each side. More would cost more time, and add more noise to a block's fit, than they take away. */
const MOST_CONTROLS = 40;

type Control = Pick<LuckMeter, 'label' | 'ofParty' | 'stakes'> & { readonly values: Float64Array };

/** What a block's luck explains. */
export interface BlockLuck {
  readonly fit: ControlFit;
  /** How many of the fit's controls are the party's own. They come first. */
  readonly partyWidth: number;
  readonly width: number;
}

/**
 * Where there are too many, draws of one kind, such as all crits for damage, are summed. Each is worth about its
 * stake, so one slope does for them all.
 */
function fewEnough(controls: readonly Control[], fights: number): Float64Array[] {
  if (controls.length <= MOST_CONTROLS) return controls.map(({ values }) => values);
  const pools = new Map<string, Float64Array>();
  for (const { label, stakes, values } of controls.filter((control) => control.stakes !== 'unknown')) {
    const kind = stakes + label.slice(label.lastIndexOf('/'));
    const pool = pools.get(kind) ?? new Float64Array(fights);
    for (let i = 0; i < fights; i++) pool[i]! += values[i]!;
    pools.set(kind, pool);
  }
  const others = controls.filter(({ stakes }) => stakes === 'unknown').map(({ values }) => values);
  return [...pools.values(), ...others].slice(0, MOST_CONTROLS);
}

/** Keeps how lucky each fight of a block was, in each of its random streams. */
export class LuckLog {
  private readonly columns: Float64Array[] = objectList();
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
    while (columns.length < meters.length) columns.push(new Float64Array(BLOCK_SIZE));
    // The time allowed is rolled before the fight. The time taken depends on the luck, and would bias a control.
    const perSecond = 1 / length;
    for (let control = 0; control < columns.length; control++)
      columns[control]![fights] = meters[control]!.sum * perSecond;
    this.lengths[fights] = length - this.meanLength / SECOND;
    if (damageTaken > 0) this.wasHurt = true;
    this.fights++;
  }

  /**
   * Ends the block. It `isRisky` if some fight may yet go very differently: the party can be hurt, or a chance
   * was rolled that never came up. The fit is good until the next fight is added.
   */
  closeBlock(): { luck: BlockLuck | undefined; isRisky: boolean } {
    const { fights, wasHurt } = this;
    this.fights = 0;
    this.wasHurt = false;
    const isUsed = (values: Float64Array): boolean => values.subarray(0, fights).some((value) => value !== 0);
    const used = this.columns
      .map((values, index): Control => {
        const { label, ofParty, stakes } = this.fight.luck[index]!;
        return { label, ofParty, stakes, values };
      })
      .filter(({ values }) => isUsed(values))
      .sort((a, b) => compareText(a.label, b.label));
    const isRisky =
      wasHurt ||
      used.some(({ ofParty, values }) => {
        const { mean, squares } = momentsOf(values, fights);
        return !ofParty || hidesRareEvent(fights, mean * fights, squares);
      });

    const ofSide = (ofParty: boolean): Float64Array[] =>
      fewEnough(
        used.filter((control) => control.ofParty === ofParty),
        fights,
      );
    const party = [...ofSide(true), ...[this.lengths].filter(isUsed)];
    const controls = [...party, ...ofSide(false)];
    if (fights < FEWEST_FIGHTS || controls.length === 0) return { luck: undefined, isRisky };
    return {
      luck: { fit: new ControlFit(controls, fights), partyWidth: party.length, width: controls.length },
      isRisky,
    };
  }
}

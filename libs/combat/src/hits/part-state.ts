import type { SkillSlot } from '../actions/skill-slot';
import { costOfSearch } from '../budget';
import {
  INDEPENDENT,
  ON_EXPIRE,
  ON_TICK,
  TO_TARGET,
  type DefenseFacts,
  type PartFacts,
  type ProcFacts,
  type TableFacts,
} from '../facts';
import { orToken, type LuckMeter } from '../luck-meters';
import { objectList } from '../object-list';
import { Proc } from '../procs/proc';
import type { Stream } from '../random';
import { appliesOnCrit, CritLuck } from './crit-luck';
import { Damage } from './damage';
import { TableState } from './hit-table';
import { meetDefense, shareLeft } from './mitigation';

/** What a proc needs of its actor, whatever its facts are at the time. */
type ProcParts = Pick<Proc, 'chances' | 'luck' | 'heldLuck' | 'meter'>;

/** One actor's luck and meters for one part of a skill, joined to that part's facts so that a hit looks nothing up. */
export class PartState {
  readonly damage: Damage;
  /** Linked in the order of the part's procs. */
  firstProc: Proc | null = null;
  /** For the first of them that applies a status on a crit. */
  critStatusLuck: CritLuck | null = null;
  /** What going through them counts for in events. */
  procWork = 0;
  readonly evasions: Stream;
  readonly rolls: Stream;
  readonly crits: Stream;
  readonly evasionLuck: LuckMeter;
  readonly rollLuck: LuckMeter;
  readonly critLuck: LuckMeter;

  /** The defense that the numbers below, and those of its damage, were worked out for. */
  defense: DefenseFacts | null = null;
  /** Infinite if the hit cannot be evaded. */
  hitChance = NaN;
  critChance = NaN;
  /** For the meters of luck: what a plain hit deals, and about what rides on each of its draws. */
  stake = NaN;
  hitStake = NaN;
  critStake = NaN;
  rollStake = NaN;

  private readonly procs: Proc[] = objectList();
  /** By status for procs that apply one, and by label for the others. */
  private readonly statusParts: (ProcParts | undefined)[] = [];
  private readonly labelParts: (ProcParts | undefined)[] = [];
  private readonly critLuckByStatus: (CritLuck | undefined)[] = [];
  private readonly purpose: string;

  constructor(
    readonly slot: SkillSlot,
    private readonly name: 'hit' | 'impact',
    /** The facts that it is joined to. */
    public part: PartFacts,
  ) {
    const { user, facts } = slot;
    const { dice } = user;
    user.arena.budget.allocate(3);
    const purpose = (this.purpose = `${facts.id}/${name}`);
    this.damage = new Damage(user, facts.id, name, false, null);
    this.damage.tables = this.tableStates(this.damage, part.odds.tables, purpose);
    this.evasions = dice.stream(`${purpose}/evasion`);
    this.rolls = dice.stream(`${purpose}/damage`);
    this.crits = dice.stream(`${purpose}/crit`);
    const stakes = facts.delivery.aim === 'ally' ? 'healing' : 'damage';
    this.evasionLuck = dice.meter(`${purpose}/evasion`, stakes);
    this.rollLuck = dice.meter(`${purpose}/damage`, stakes);
    this.critLuck = dice.meter(`${purpose}/crit`, stakes);
    this.damage.compose(part.power.components);
    this.linkProcs(part.procs);
  }

  joinedTo(part: PartFacts): this {
    if (part !== this.part) this.rejoin(part);
    return this;
  }

  /** Works out what a hit on this defense needs, so that the next such hit need not. */
  face(defense: DefenseFacts): void {
    const { alwaysHits, accuracy, critChance, critMultiplier } = this.part.odds;
    const { evasion, minHitChance } = defense;
    let stake = 0;
    let rollStake = 0;
    for (let component = this.damage.first; component !== null; component = component.next) {
      meetDefense(component, defense);
      this.damage.readsReductions ||= component.readsReduction;
      const mean = component.low + component.span / 2;
      const share = shareLeft(component, mean, defense);
      stake += mean * share;
      rollStake += component.span * share;
    }
    this.defense = defense;
    this.hitChance =
      evasion === 0 || alwaysHits ? Infinity : Math.max(minHitChance, accuracy / (accuracy + evasion));
    this.critChance = critChance;
    this.stake = stake;
    const critStake = stake * (critMultiplier - 1);
    this.critStake = orToken(critStake);
    this.hitStake = orToken(stake + critChance * critStake);
    this.rollStake = orToken(rollStake);
  }

  /** The facts that its actor has now. It is not joined to them, since its procs may be running. */
  get currentPart(): PartFacts {
    const { slot } = this;
    slot.refresh();
    return this.name === 'hit' ? slot.part : slot.part.impact!;
  }

  private rejoin(part: PartFacts): void {
    if (part.power !== this.part.power) this.damage.compose(part.power.components);
    if (part.procs !== this.part.procs) this.linkProcs(part.procs);
    this.part = part;
    this.defense = null;
  }

  private linkProcs(procs: readonly ProcFacts[]): void {
    this.firstProc = this.critStatusLuck = null;
    this.procWork = costOfSearch(2 * procs.length);
    for (let index = procs.length - 1; index >= 0; index--) {
      const facts = procs[index]!;
      const { chances, luck, heldLuck, meter } = this.partsOf(facts);
      const proc = (this.procs[procs.length - 1 - index] ??= new Proc(
        this.slot.user,
        facts,
        chances,
        luck,
        heldLuck,
        meter,
      ));
      proc.facts = facts;
      proc.chances = chances;
      proc.luck = luck;
      proc.heldLuck = heldLuck;
      proc.meter = meter;
      proc.next = this.firstProc;
      this.firstProc = proc;
      if (appliesOnCrit(facts))
        this.critStatusLuck = this.critLuckByStatus[2 * facts.status!.index + +(facts.to === TO_TARGET)] ??=
          new CritLuck(this.slot.user, facts);
    }
  }

  private partsOf(facts: ProcFacts): ProcParts {
    const goesByStatus = facts.applies && (facts.credit === null || facts.label < 0);
    if (!goesByStatus) {
      return (this.labelParts[facts.label] ??= this.newParts(
        facts,
        this.slot.user.kit.procLabels[facts.label]!,
      ));
    }
    const { index, id } = facts.status!;
    return (this.statusParts[index] ??= this.newParts(facts, `${this.purpose}/applies/${id}`));
  }

  private newParts({ applies, status, credit, tickOdds }: ProcFacts, purpose: string): ProcParts {
    const { user, facts } = this.slot;
    user.arena.budget.allocate(2);
    const hearsTicks = applies && (user.kit.partEvents & (ON_TICK | ON_EXPIRE)) !== 0;
    const meter = new Damage(
      user,
      credit ?? facts.id,
      applies ? status!.id : 'gain',
      true,
      hearsTicks ? this : null,
    );
    if (applies && status!.type >= 0) meter.first = meter.componentOf(status!.type);
    meter.tables = this.tableStates(meter, tickOdds?.tables ?? null, purpose);
    const { dice } = user;
    const heldLuck =
      applies && status!.stacking !== INDEPENDENT ? dice.meter(`/held/${status!.id}`, 'again') : null;
    return { chances: dice.stream(purpose), luck: dice.meter(purpose, 'unknown'), heldLuck, meter };
  }

  private tableStates(
    damage: Damage,
    tables: readonly TableFacts[] | null,
    purpose: string,
  ): TableState[] | null {
    if (tables === null) return null;
    const sizeLuck = damage.source.dice.meter(`${purpose}/damage`, 'damage');
    return tables.map((table) => new TableState(damage, table, `${purpose}/table/${table.id}`, sizeLuck));
  }
}

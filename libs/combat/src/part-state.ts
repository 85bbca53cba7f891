import type { ApplicationFacts, PartFacts, StatusFacts } from './facts';
import type { LedgerLine } from './ledger';
import type { Stream } from './random';
import type { SkillSlot } from './skill-slot';

/** One of a part's applications, with its user's luck and ledger line for that status. */
export class Outlet {
  next: Outlet | null = null;

  constructor(
    public application: ApplicationFacts,
    public chances: Stream,
    public line: LedgerLine,
  ) {}
}

/** One actor's luck and books for one part of a skill, joined to that part's facts so that a hit looks nothing up. */
export class PartState {
  readonly line: LedgerLine;
  readonly evasions: Stream;
  readonly rolls: Stream;
  readonly crits: Stream;
  /** Linked in the order of the part's applications. */
  firstOutlet: Outlet | null = null;
  private readonly outlets: Outlet[] = [];
  private readonly chances: (Stream | undefined)[] = [];
  private readonly purpose: string;

  constructor(
    private readonly slot: SkillSlot,
    name: string,
    /** The facts that it is joined to. */
    public part: PartFacts,
  ) {
    const { user, facts } = slot;
    this.purpose = `${facts.id}/${name}`;
    this.line = user.arena.ledger.openLine(user, facts.id, name);
    this.evasions = user.stream(`${this.purpose}/evasion`);
    this.rolls = user.stream(`${this.purpose}/damage`);
    this.crits = user.stream(`${this.purpose}/crit`);
    this.line.compose(part.damage);
    this.linkOutlets(part.applications);
  }

  joinedTo(part: PartFacts): this {
    if (part !== this.part) this.rejoin(part);
    return this;
  }

  private rejoin(part: PartFacts): void {
    if (part.damage !== this.part.damage) this.line.compose(part.damage);
    if (part.applications !== this.part.applications) this.linkOutlets(part.applications);
    this.part = part;
  }

  private linkOutlets(applications: readonly ApplicationFacts[]): void {
    this.firstOutlet = null;
    for (let index = applications.length - 1; index >= 0; index--) {
      const application = applications[index]!;
      const chances = this.chancesOf(application.status);
      const line = this.slot.lineOf(application.status);
      const outlet = (this.outlets[applications.length - 1 - index] ??= new Outlet(
        application,
        chances,
        line,
      ));
      outlet.application = application;
      outlet.chances = chances;
      outlet.line = line;
      outlet.next = this.firstOutlet;
      this.firstOutlet = outlet;
    }
  }

  private chancesOf({ id, index }: StatusFacts): Stream {
    return (this.chances[index] ??= this.slot.user.stream(`${this.purpose}/applies/${id}`));
  }
}

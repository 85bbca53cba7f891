import type { ExplainedRow, ExplainedStat } from '@quintain/contracts';
import type { ActorCompiler } from '../actor-compiler';
import type { Loadout } from '../link/loadout';
import { OTHER_SKILL, type PartReach } from '../reach';
import { emitRows, isInScope, type Row } from '../rows';
import type { Working } from './formula';
import { explainRow, idle, type Verdict } from './row-words';

export interface Sheet {
  readonly stats: ExplainedStat[];
  readonly rows: ExplainedRow[];
}

/** Stacks make a copy of a status's row, which keeps its modifier. */
function identityOf(row: Row): object {
  return row.kind === 'modifier' ? row.modifier : row;
}

/** Every row that a build has or could have: those in force, and those that are asleep. */
export class RowBook {
  private readonly awake: readonly Row[];
  private readonly asleep = new Map<Row, string>();

  constructor(
    actor: ActorCompiler,
    loadout: Loadout,
    parts: readonly PartReach[],
    private readonly stacks: Int32Array,
  ) {
    this.awake = actor.rows();
    for (const { source, unlocksAt } of loadout.locked) {
      const until = unlocksAt === undefined ? '' : ` until level ${unlocksAt}`;
      for (const row of emitRows(source))
        this.asleep.set(row, `support slot ${source.supportSlot! + 1} is locked${until}`);
    }
    for (const { status, to } of parts.flatMap(({ part }) => part.applications)) {
      const { facts, rows } = actor.definitions.statuses.get(status)!;
      if (to === 'target' || stacks[facts.index]! > 0) continue;
      for (const row of rows) this.asleep.set(row, 'the status is not held');
    }
  }

  /** Judges each row that concerns a subject, and puts its stats' rows in words. */
  sheet(
    subject: { readonly skillSlot?: number; concerns(row: Row): boolean; judge(row: Row): Verdict },
    workings: readonly Working[],
  ): Sheet {
    const explain = (row: Row): ExplainedRow => {
      const elsewhere = subject.skillSlot !== undefined && !isInScope(row, subject.skillSlot);
      const reason = elsewhere ? OTHER_SKILL : this.asleep.get(row);
      return explainRow(
        row,
        this.stacks[row.status] ?? 1,
        reason === undefined ? subject.judge(row) : idle(reason),
      );
    };
    const rows = [...this.awake, ...this.asleep.keys()].filter((row) => subject.concerns(row));
    const explained = rows.map(explain);
    const stats = workings.map((stat) => {
      const used = new Set(stat.rows.map(identityOf));
      return {
        ...stat,
        rows: explained.filter(({ applied }, index) => applied && used.has(identityOf(rows[index]!))),
      };
    });
    return { stats, rows: explained };
  }
}

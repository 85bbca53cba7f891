import type { ExplainedRow, ExplainedStat } from '@quintain/contracts';
import type { LockedSupport } from '../link/loadout';
import type { SkillPlan } from '../part-plan';
import { IS_OFF, OTHER_SKILL, type KitReach } from '../reach';
import { emitRows, type Row } from '../rows';
import type { Modifiers } from '../sheets/modifiers';
import type { Notes } from '../sheets/notes';
import { rowsIn, type Term } from '../terms/term';
import { explainRow, idle, type Verdict } from './row-words';
import { textOf } from './term-words';

export interface Sheet {
  readonly stats: ExplainedStat[];
  readonly rows: ExplainedRow[];
}

/** An actor, a part, or a status that a part applies. */
export interface Subject {
  readonly skill?: SkillPlan;
  /** What works out the rows that reach it. */
  readonly modifiers: Modifiers;
  concerns(row: Row): boolean;
  judge(row: Row): Verdict;
}

/** The rows of a figure's own line. Those of other figures are on theirs. */
export function ownRows(line: Term): Set<Row> {
  return rowsIn(line.operands, ({ operation }) => operation !== 'figure');
}

export function linesOf({ figures }: Notes): Term[] {
  return figures.filter(({ term, quiet }) => !quiet || ownRows(term).size > 0).map(({ term }) => term);
}

/** These are a range even if both ends are the same. */
const RANGES: ReadonlySet<string> = new Set(['baseDamage', 'damage', 'damagePerSecond', 'heal']);

function valueOf({ isLive, low, high, label }: Term): ExplainedStat['value'] {
  if (isLive || low === Infinity) return null;
  return low !== high || RANGES.has(label) ? [low, high] : low;
}

/** Every row that a build has or could have: those in force, and those that are asleep. */
export class RowBook {
  private readonly asleep = new Map<Row, string>();

  constructor(
    private readonly reach: KitReach,
    locked: readonly LockedSupport[],
  ) {
    for (const { source, unlocksAt } of locked) {
      const until = unlocksAt === undefined ? '' : ` until level ${unlocksAt}`;
      for (const row of emitRows(source, reach.kit.definitions.ruleset))
        this.asleep.set(row, `support slot ${source.supportSlot! + 1} is locked${until}`);
    }
    for (const { status, deed } of reach.parts.flatMap(({ applications }) => applications)) {
      if (deed.to === 'target' || reach.stacks[status!.facts.index]! > 0) continue;
      for (const row of status!.rows) this.asleep.set(row, 'the status is not held');
    }
  }

  /** Judges each row that concerns a subject, and puts its figures in words. */
  sheet(subject: Subject, lines: readonly Term[]): Sheet {
    const { kit, stacks, rows: awake } = this.reach;
    const rows = [...awake, ...this.asleep.keys()].filter((row) => subject.concerns(row));
    const explained = rows.map((row) =>
      explainRow(row, stacks[row.status] ?? 1, this.judge(subject, row), kit.definitions),
    );
    const stats = lines.map((line): ExplainedStat => {
      const used = ownRows(line);
      return {
        stat: line.label,
        type: line.type,
        unit: line.unit,
        value: valueOf(line),
        varies: line.isLive,
        formula: textOf(line.operands[0]!),
        rows: explained.filter(
          ({ applied }, index) => applied && used.has(rows[index]!.origin ?? rows[index]!),
        ),
      };
    });
    return { stats, rows: explained };
  }

  private judge(subject: Subject, row: Row): Verdict {
    if (subject.skill !== undefined && !this.reach.kit.isInScope(row, subject.skill))
      return idle(OTHER_SKILL);
    const reason = this.asleep.get(row);
    const verdict = reason === undefined ? subject.judge(row) : idle(reason);
    return verdict.applied && row.kind === 'modifier' && subject.modifiers.isOff(row)
      ? idle(IS_OFF)
      : verdict;
  }
}

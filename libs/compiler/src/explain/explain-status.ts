import type { ExplainedStatus } from '@quintain/contracts';
import type { BuiltProc } from '../facts/proc-facts';
import { isShareOfHit, statusTags } from '../facts/status-strength';
import { DOT, type TagSet } from '../matching';
import { whyBlocked, type PartReach } from '../reach';
import type { ModifierRow, Row } from '../rows';
import { linesOf, ownRows, type RowBook } from './row-book';
import { applied, idle, whyMatched, type Verdict } from './row-words';

/** Why a damage modifier that is in none of a status's terms does not reach it. */
function whyNotScaled(row: ModifierRow, reach: PartReach, { status }: BuiltProc, tags: TagSet): string {
  const { rate, type } = status!.definition;
  const isCountedTwice =
    rate === undefined && isShareOfHit(status!.definition) && !row.modifier.require.includes(DOT);
  if (isCountedTwice)
    return 'its amount is a share of the hit, so only a modifier that requires dot scales it';
  if (rate === undefined || row.modifier.require.includes(DOT)) {
    if (row.operation === 'flat') return 'flat damage never reaches damage over time';
    return whyBlocked(row.modifier, tags, true) ?? `this is ${type} damage`;
  }
  if (row.modifier.exclude.includes(DOT)) return `it excludes the tag ${DOT}`;
  return reach.whyIdle(row) ?? 'the status reads no hit, or other types of it';
}

/** One status as one part applies it. */
export function explainStatus(reach: PartReach, proc: BuiltProc, book: RowBook): ExplainedStatus {
  const { part } = reach;
  const { status, notes, chance, deed, on } = proc;
  const tags = statusTags(part, status!);
  const lines = linesOf(notes);
  const used = reach.ofStatuses.get(proc)!;
  const direct = new Set(lines.flatMap((line) => [...ownRows(line)]));

  const concerns = (row: Row): boolean => {
    if (row.kind === 'rule') return tags !== undefined && row.mechanic.lendTag !== undefined;
    return row.kind === 'modifier' && (row.stat === 'duration' || row.stat === status!.kind.scalesWith);
  };
  const judge = (row: Row): Verdict => {
    if (row.kind === 'rule') {
      const lent = row.mechanic.lendTag?.(tags!.own, row.rule);
      return lent === undefined ? idle('it is for other tags') : applied(`this counts as ${lent} too`);
    }
    const modifier = row as ModifierRow;
    const isDamage = modifier.stat === 'damage';
    if (direct.has(row.origin ?? row)) return applied(whyMatched(row, isDamage ? tags! : part.tags));
    if (used.has(row.origin ?? row)) return applied('it is in the hit');
    if (isDamage) return idle(whyNotScaled(modifier, reach, proc, tags!));
    return idle(
      notes.whyUnread(modifier) ??
        whyBlocked(modifier.modifier, part.tags, false) ??
        'flat healing never reaches healing over time',
    );
  };
  return {
    status: deed.status!,
    chance: chance.isLive ? null : Math.min(1, chance.low),
    to: deed.to!,
    on: on.join(', '),
    tags: [...(tags?.own ?? [])],
    ...book.sheet({ skill: part.skill, modifiers: part.modifiers, concerns, judge }, lines),
  };
}

import type { ApplicationFacts } from '@quintain/combat';
import type { ExplainedStatus } from '@quintain/contracts';
import { FOREVER, SECOND, share, type Application } from '@quintain/model';
import type { CompiledStatus } from '../definitions';
import { dotModifiers, modifiersReadByRate, typesReadByRate } from '../facts/application-facts';
import { finalType, scaledDamage, sumOfTypes } from '../facts/damage';
import { DOT, dotTags, type TagSet } from '../matching';
import { whyBlocked, type PartReach } from '../reach';
import type { ModifierRow, Row } from '../rows';
import { multipliers, number, range, rowsOf, statFormula, times, working, type Working } from './formula';
import type { RowBook } from './row-book';
import { applied, idle, whyMatched, type Verdict } from './row-words';

/** One status as one part applies it. */
export class StatusExplainer {
  private readonly tags: TagSet | undefined;

  constructor(
    private readonly reach: PartReach,
    private readonly application: Required<Application>,
    private readonly status: CompiledStatus,
    private readonly byLevel: number,
  ) {
    const { tags, rows } = reach.part;
    this.tags = status.kind.scalesWithDamage
      ? dotTags(tags.own, status.definition.type!, rows.rules)
      : undefined;
  }

  get skillSlot(): number {
    return this.reach.part.skill.slot;
  }

  explain(book: RowBook, facts: ApplicationFacts): ExplainedStatus {
    const { status, to, on } = this.application;
    const sheet = book.sheet(this, [...this.duration(facts), ...this.strength(facts)]);
    return { status, chance: facts.chance, to, on, tags: [...(this.tags?.own ?? [])], ...sheet };
  }

  concerns(row: Row): boolean {
    if (row.kind === 'rule') return this.tags !== undefined && row.mechanic.lendTag !== undefined;
    return (
      row.kind === 'modifier' &&
      (row.stat === 'duration' || (row.stat === 'damage' && this.tags !== undefined))
    );
  }

  judge(row: Row): Verdict {
    const { reach, tags } = this;
    if (row.kind === 'rule') {
      const lent = row.mechanic.lendTag?.(tags!.own, row.rule);
      return lent === undefined ? idle('it is for other tags') : applied(`this counts as ${lent} too`);
    }
    if (row.kind === 'modifier' && row.stat === 'damage') return this.judgeDamage(row, tags!);
    const reason = this.status.definition.duration < FOREVER ? reach.whyIdle(row) : 'this status never ends';
    return reason === undefined ? applied(whyMatched(row, reach.part.tags)) : idle(reason);
  }

  private judgeDamage(row: ModifierRow, tags: TagSet): Verdict {
    const { reach, status } = this;
    if (reach.scalesStatus(row, status)) return applied(whyMatched(row, tags));
    if (status.definition.rate === undefined || row.modifier.require.includes(DOT)) {
      if (row.operation === 'flat') return idle('flat damage never reaches damage over time');
      return idle(whyBlocked(row.modifier, tags, true) ?? `this is ${status.definition.type} damage`);
    }
    const reason = row.modifier.exclude.includes(DOT) ? `it excludes the tag ${DOT}` : reach.whyIdle(row);
    if (reason !== undefined) return idle(reason);
    const hit = scaledDamage(reach.part, reach.part.modifiers, this.byLevel);
    const read = hit.filter((portion) => ((1 << finalType(portion)) & typesReadByRate(status)) !== 0);
    const counts = row.operation === 'flat' || read.some(({ history }) => (history & row.types) !== 0);
    return counts ? applied('it is in the hit') : idle('the status reads other types of the hit');
  }

  private duration(facts: ApplicationFacts): Working[] {
    const { duration } = this.status.definition;
    if (duration >= FOREVER) return [];
    const rows = rowsOf(this.reach.part.modifiers, 'duration');
    return [
      working('duration', 'seconds', facts.duration / SECOND, statFormula(rows, 'duration', duration), rows),
    ];
  }

  private strength({ low, span, readsHit }: ApplicationFacts): Working[] {
    const { part } = this.reach;
    const { amount, rate, type } = this.status.definition;
    if (this.tags === undefined)
      return amount === undefined ? [] : [working('amount', 'number', low, number(amount))];

    const rows = dotModifiers(part, this.status);
    let start = rate === undefined ? number(amount ?? 0) : '0 without a hit';
    if (readsHit) {
      const hit = sumOfTypes(
        scaledDamage(part, modifiersReadByRate(part), this.byLevel),
        typesReadByRate(this.status),
      );
      start = `${range(hit.low, hit.high)} hit${times(share(rate!), 'rate')}`;
    }
    return [
      working(
        ['damagePerSecond', type!],
        'number',
        [low, low + span],
        start + multipliers(rows, 'damage'),
        rows,
      ),
    ];
  }
}

// What stands around the members of an edited map or list: line breaks, commas and comments.
import { columnOf, newlineOf, NO_COMMENTS, unindented } from '../syntax/layout';
import type { Collection, Layout, Member } from '../syntax/layout';
import type { Comments } from '../syntax/nodes';
import type { Wanted } from './pairing';

/** A member from its key or dash to the end of its value. */
export interface Body {
  readonly text: string;
  /** Its value goes on below, so its comment belongs on its first line. */
  readonly besideFirst: boolean;
  /** It ends in block text that would take a blank line for its own. */
  readonly takesBlankLines?: boolean;
}

const holdsComment = (space: string): boolean => space.includes('#');
const withoutComma = (space: string): string =>
  space.replace(/#.*|,/g, (found) => (found === ',' ? '' : found));

/**
 * The gaps of the members that are kept, and then what is left over. Gaps stay in their places as members move, and
 * that of a deleted member passes to the next.
 */
export function gapsLeft(members: readonly Member[], kept: ReadonlySet<Member | undefined>): string[] {
  const gaps: string[] = [];
  let passed = '';
  for (const member of members) {
    const followsNothing = gaps.length === 0 && member !== members[0] && !holdsComment(member.gap);
    if (holdsComment(passed)) passed += holdsComment(member.gap) ? member.gap : '';
    else if (!followsNothing) passed = member.gap || passed;
    if (!kept.has(member)) continue;
    gaps.push(passed);
    passed = '';
  }
  return [...gaps, holdsComment(passed) ? passed.trimEnd() : ''];
}

export class Spacing {
  /** A line break, and the indentation of a member. */
  readonly lineBreak: string;
  private readonly newline: string;

  /** `outer` is the line break of whatever holds the collection. */
  constructor(
    private readonly text: string,
    private readonly old: Collection,
    private readonly layout: Layout,
    private readonly outer: string,
    private readonly json: boolean,
  ) {
    this.newline = newlineOf(text);
    this.lineBreak = old.flow
      ? withoutComma(layout.members.find(({ lead }) => lead.includes('\n'))?.lead ?? `${outer}  `)
      : this.newline + ' '.repeat(columnOf(text, old.start));
  }

  join(wanted: readonly Wanted[], bodies: readonly Body[]): Body {
    const owners = wanted.map(({ old, heirOf }) => old ?? heirOf);
    const gaps = gapsLeft(this.layout.members, new Set(owners));
    // A merge has already found a place for each comment.
    const last = wanted.some(({ value }) => value.comments) ? '' : gaps.at(-1)!;
    let place = 0;
    const comments = wanted.map(({ value }, index) => {
      const owner = owners[index];
      return this.merged(value.comments, owner ? { ...owner, gap: gaps[place++]! } : NO_COMMENTS);
    });
    return this.old.flow ? this.flow(wanted, bodies, comments, last) : this.block(bodies, comments, last);
  }

  private block(bodies: readonly Body[], comments: readonly Comments[], last: string): Body {
    const { members, opens } = this.layout;
    let [text, takesBlankLines] = ['', false];
    const addGap = (gap: string): void => {
      text += takesBlankLines ? gap.replace(/^\s*?(?=\r?\n.*#|$)/, '') : gap;
    };
    for (const [index, body] of bodies.entries()) {
      const { gap, above, beside, below } = comments[index]!;
      addGap(gap);
      text += above + (members[index]?.lead ?? this.lineBreak);
      text += (body.besideFirst ? body.text.replace(/$/m, () => beside) : body.text + beside) + below;
      takesBlankLines = body.takesBlankLines === true && below === '';
    }
    addGap(last);
    if (opens) text = opens === 'item' ? text.trimStart() : text.replace(/^\r?\n/, '');
    return { text, besideFirst: false, takesBlankLines: takesBlankLines && last === '' };
  }

  /** While the members stay as they are, so does each comma, wherever it was put. */
  private flow(
    wanted: readonly Wanted[],
    bodies: readonly Body[],
    comments: readonly Comments[],
    last: string,
  ): Body {
    const { members, end } = this.layout;
    const isLined = members.length > 0 && members.every(({ lead }) => lead.includes('\n'));
    const isRearranged =
      wanted.length !== members.length || wanted.some(({ old }, at) => old !== members[at]);
    const tidy = (space: string): string => (isRearranged ? withoutComma(space) : space);
    const commaAt = (index: number): string => {
      if (!isRearranged) return members[index]!.comma;
      return index < wanted.length - 1 ? ',' : (members.at(-1)?.comma ?? '');
    };
    let [text, endsInComment] = [this.text[this.old.start]!, false];
    for (const [index, body] of bodies.entries()) {
      const { gap, above, beside } = comments[index]!;
      const lead = members[index]?.lead ?? (isLined ? this.lineBreak : ' ');
      const mustBreak = !lead.includes('\n') && (endsInComment || holdsComment(gap + above));
      text += tidy(gap + above + (mustBreak ? this.lineBreak : lead)) + body.text + commaAt(index) + beside;
      endsInComment = holdsComment(beside);
    }
    const closing = this.text.slice(end, this.old.end);
    const mustBreak = (endsInComment || last !== '') && !/^\s*\n/.test(closing);
    return {
      text: text + tidy(last) + (mustBreak ? `${this.outer} ` : '') + tidy(closing),
      besideFirst: false,
    };
  }

  /** The comments that a merge gave the value, or else the member's own, byte for byte. */
  private merged(given: Comments | undefined, own: Comments): Comments {
    if (!given || this.json) return own;
    const written = (part: keyof Comments, indent: string): string =>
      unindented(own[part]) === given[part]
        ? own[part]
        : given[part].replace(/\n(?=#)|(\n)/g, (_, blank) => (blank ? this.newline : indent));
    return {
      gap: written('gap', this.lineBreak),
      above: written('above', this.lineBreak),
      beside: written('beside', ''),
      below: written('below', `${this.lineBreak}  `),
    };
  }
}

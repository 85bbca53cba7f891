// Writes edited nodes over a file's text. What did not change is copied, and a member that moves takes its text along.
import { Refusal, type FieldType } from '@quintain/model';
import {
  columnOf,
  isBlock,
  isBlockText,
  keepsBlankLines,
  layoutOf,
  linedText,
  newlineOf,
  NO_COMMENTS,
  pastMark,
  standing,
  unindented,
} from '../syntax/layout';
import type { Collection, Member } from '../syntax/layout';
import { isNull, list, sameData, type Comments, type Node, type Span } from '../syntax/nodes';
import { parseFile, type ParsedFile } from '../syntax/parse-file';
import { afterMark, blockLines, inline, inlinePair, keyText, memberLines } from '../syntax/render';
import { wantedMembers, type Wanted } from './pairing';
import { PACK_TYPE, partType } from './paths';

/** What a member is inside of. */
interface Context {
  readonly type: FieldType | undefined;
  readonly depth: number;
  readonly flow: boolean;
  /** A line break, and the indentation of a member. */
  readonly lineBreak: string;
}

const spanKey = ({ start, end }: Span): string => `${start}:${end}`;
const withoutComma = (space: string): string =>
  space.replace(/#.*|,/g, (found) => (found === ',' ? '' : found));

/** What stands between members stays in its place as they move. That of a deleted member passes to the next. */
function gapsLeft(members: readonly Member[], kept: ReadonlySet<Member | undefined>): string[] {
  const gaps: string[] = [];
  let passed = '';
  for (const member of members) {
    const followsNothing = gaps.length === 0 && member !== members[0] && !member.gap.includes('#');
    if (passed.includes('#')) passed += member.gap.includes('#') ? member.gap : '';
    else if (!followsNothing) passed = member.gap || passed;
    if (!kept.has(member)) continue;
    gaps.push(passed);
    passed = '';
  }
  return [...gaps, passed.includes('#') ? passed.trimEnd() : ''];
}

class Rewriter {
  private readonly text: string;
  private readonly newline: string;
  private readonly json: boolean;
  /** What each anchor that has been written so far now holds. */
  private readonly anchors = new Map<string, Node>();
  /** What was last written is block text that would take a blank line for its own. */
  private takesBlankLines = false;

  /** With `plainly`, aliases and block text are written out, which no neighbor can change the meaning of. */
  constructor(
    private readonly parsed: ParsedFile,
    private readonly plainly = false,
  ) {
    this.text = linedText(parsed);
    this.newline = newlineOf(this.text);
    this.json = /\.json$/i.test(parsed.file.path);
  }

  /** The file's text, with these as its documents. */
  write(roots: readonly Node[]): string {
    const { text, newline } = this;
    let [written, cursor] = ['', 0];
    const added = roots.filter((now, index) => {
      const old = this.parsed.documents[index];
      if (!old || isNull(old)) return !isNull(now);
      const { start, end, opens } = isBlock(old) ? layoutOf(text, old) : { ...old, opens: 'file' };
      const context = { type: PACK_TYPE, depth: -1, flow: false, lineBreak: newline };
      const anew = (): string => (opens ? '' : newline) + inline(now, this.json);
      written += text.slice(cursor, start) + (this.inPlace(old, now, context) ?? anew());
      cursor = end;
      return false;
    });
    written += text.slice(cursor);
    for (const [index, root] of added.entries()) {
      const lines = this.json ? [inline(root, true)] : blockLines(root, 0);
      if (cursor > 0 || index > 0) lines.unshift('---');
      written += (/[^\n\uFEFF]$/.test(written) ? newline : '') + lines.join(newline) + newline;
    }
    return text === this.parsed.file.text ? written : written.replaceAll('\n', '\r');
  }

  /** The text of a value that keeps its shape, and so its anchor. */
  private inPlace(old: Node, now: Node, context: Context): string | undefined {
    const text = this.valueText(old, now, context);
    if (text !== undefined && !old.alias && this.parsed.aliases.length > 0)
      this.anchors.set(spanKey(old), now);
    return text;
  }

  private valueText(old: Node, now: Node, context: Context): string | undefined {
    const { start, end } = standing(old);
    const written = this.text.slice(start, end);
    if (old.alias) {
      // An alias whose anchor was edited is written out, so that the edit changes nothing else.
      const anchored = this.anchors.get(spanKey(old));
      return anchored && !this.plainly && sameData(anchored, now) ? written : undefined;
    }
    if (old.kind !== now.kind) return undefined;
    if (old.kind !== 'scalar') {
      const isLonePair = old.flow && !/^[[{]/.test(written);
      if (isLonePair) return sameData(old, now) && !written.includes('*') ? written : undefined;
      return this.collection(old, now, context);
    }
    const isBlock = isBlockText(this.text, old);
    const respelled = now.kind === 'scalar' && !isBlock && (now.spelling ?? written) !== written;
    if (sameData(old, now) && !(respelled && now.comments))
      return isBlock && this.plainly ? undefined : written;
    return isBlock || start === end ? undefined : inline(now, this.json);
  }

  private collection(
    old: Collection,
    now: Node,
    { type, depth, lineBreak: outer }: Context,
  ): string | undefined {
    const { text, newline } = this;
    const flow = old.flow === true;
    const { members, end, opens } = layoutOf(text, old);
    const wanted = wantedMembers(old, now, members, type);
    const closing = flow ? text.slice(end, old.end) : '';
    if (wanted.length === 0 && members.length > 0) return undefined;
    if (members.length === 0 && wanted.length > 0 && !closing.includes('#')) return undefined;

    const isLined = members.length > 0 && members.every(({ lead }) => lead.includes('\n'));
    const lineBreak = flow
      ? withoutComma(members.find(({ lead }) => lead.includes('\n'))?.lead ?? `${outer}  `)
      : newline + ' '.repeat(columnOf(text, old.start));
    const isRearranged =
      wanted.length !== members.length || wanted.some(({ old }, at) => old !== members[at]);
    const tidy = isRearranged && flow ? withoutComma : (space: string): string => space;
    const gaps = gapsLeft(members, new Set(wanted.map((member) => member.old)));
    // A merge has already found a place for each comment.
    const last = wanted.some(({ value }) => value.comments) ? '' : gaps.at(-1)!;
    gaps.reverse();
    const inner = { type, depth: depth + 1, flow, lineBreak };

    let endsInComment = false;
    const pieces = wanted.map((member, index) => {
      const own = { ...(member.old ?? NO_COMMENTS), gap: member.old ? gaps.pop()! : '' };
      const { gap, above, beside, below } = this.commentsOf(member.value, own, inner);
      const lead = members[index]?.lead ?? (isLined ? lineBreak : ' ');
      const mustBreak = !lead.includes('\n') && (endsInComment || (gap + above).includes('#'));
      const space = tidy(this.afterText(gap) + above + (mustBreak ? lineBreak : lead));
      const partOf = partType(type, now, member.name ?? '0');
      const body = this.member(member, { ...inner, type: partOf });
      endsInComment = beside.includes('#');
      if (below !== '') this.takesBlankLines = false;
      if (!flow)
        return (
          space + (body.besideFirst ? body.text.replace(/$/m, () => beside) : body.text + beside) + below
        );
      const lastComma = members.at(-1)?.comma ?? '';
      const comma = !isRearranged ? member.old!.comma : index < wanted.length - 1 ? ',' : lastComma;
      return space + body.text + comma + beside;
    });
    const joined = pieces.join('') + (last && tidy(this.afterText(last)));
    if (!flow) return opens === 'item' ? joined.trimStart() : opens ? joined.replace(/^\r?\n/, '') : joined;
    const breaks = (endsInComment || last !== '') && !/^\s*\n/.test(closing);
    return text[old.start] + joined + (breaks ? `${outer} ` : '') + tidy(closing);
  }

  private afterText(gap: string): string {
    const { takesBlankLines } = this;
    this.takesBlankLines = false;
    return takesBlankLines ? gap.replace(/^\s*?(?=\r?\n.*#|$)/, '') : gap;
  }

  /** The comments that a merge gave the value, or else the member's own, byte for byte. */
  private commentsOf({ comments }: Node, own: Comments, { lineBreak, flow }: Context): Comments {
    if (!comments || this.json) return own;
    const written = (part: keyof Comments, indent: string): string =>
      unindented(own[part]) === comments[part]
        ? own[part]
        : comments[part].replace(/\n(?=#)|(\n)/g, (_, blank) => (blank ? this.newline : indent));
    return {
      gap: written('gap', lineBreak),
      above: written('above', lineBreak),
      beside: written('beside', ''),
      below: flow ? '' : written('below', `${lineBreak}  `),
    };
  }

  /** From its key or dash to the end of its value. With `besideFirst`, its comment goes on its first line. */
  private member({ name, value, old }: Wanted, context: Context): { text: string; besideFirst: boolean } {
    const { text, json } = this;
    const { flow, depth, lineBreak } = context;
    const joined = (lines: readonly string[]): { text: string; besideFirst: boolean } => ({
      text: lines.reduce((all, line) => all + (line ? lineBreak + line : this.newline)),
      besideFirst: true,
    });
    const anew = (): string => (name === undefined ? inline(value, json) : inlinePair(name, value, json));
    if (!old) return joined(flow ? [anew()] : memberLines(name, value, depth));

    const { key, start, content, besideAt, beside } = old;
    const rekeyed = (member: string): string => {
      if (!key) return member;
      if (!key.alias) this.anchors.set(spanKey(key), key);
      const isKept =
        String(key.value) === name && !(key.alias && (this.plainly || !this.anchors.has(spanKey(key))));
      const [from, to] = [standing(key).start - start, standing(key).end - start];
      return isKept ? member : member.slice(0, from) + keyText(name!, json) + member.slice(to);
    };
    const head = text.slice(start, content.start);
    const isSame = old.value === value || value.verbatim === text.slice(start, old.end);
    const isUntouched = isSame && this.parsed.aliases.length === 0 && !this.plainly;
    const losesTag =
      old.value.kind === 'scalar' && /(^|\s)!\S*\s+$/.test(head) && !sameData(old.value, value);
    const kept = isUntouched
      ? text.slice(content.start, content.end)
      : losesTag
        ? undefined
        : this.inPlace(old.value, value, context);
    if (kept !== undefined) {
      if (isUntouched || old.value.kind === 'scalar') this.takesBlankLines = keepsBlankLines(text, old.value);
      const whole = head + kept;
      const besideFirst = besideAt < content.end;
      const cut = besideAt - start;
      return {
        text: rekeyed(besideFirst ? whole.slice(0, cut) + whole.slice(cut + beside.length) : whole),
        besideFirst,
      };
    }
    if (flow)
      return joined([
        name === '<<' && key?.start === start && text[start] === '<' ? `<<: ${inline(value)}` : anew(),
      ]);

    // Block text stays block text, and a comment between a key and its value stays too.
    const spelled =
      value.kind === 'scalar' && isBlockText(text, old.value) ? { ...value, spelling: '|' } : value;
    const [first, ...rest] = this.plainly ? [` ${inline(value)}`] : afterMark(spelled, depth, !key);
    const mark = pastMark(text, old);
    const between = besideAt < content.end ? '' : (/\s#.*/.exec(text.slice(mark, content.start))?.[0] ?? '');
    return joined([rekeyed(text.slice(start, mark)) + first + between, ...rest]);
  }
}

function holdsExactly(path: string, text: string, roots: readonly Node[]): boolean {
  const filled = (documents: readonly Node[]): Node => list(documents.filter((root) => !isNull(root)));
  try {
    return sameData(filled(parseFile(path, text).documents), filled(roots));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The file's text, with these as its documents. */
export function rewrite(parsed: ParsedFile, roots: readonly Node[]): string {
  const { path } = parsed.file;
  // YAML has more layouts than the rewriter knows, and a wrong file is worse than a refusal.
  for (const plainly of [false, true]) {
    const text = new Rewriter(parsed, plainly).write(roots);
    if (holdsExactly(path, text, roots)) return text;
  }
  const message = `This edit cannot be saved in the layout that ${path} has. Make it in a text editor.`;
  throw new Refusal([{ severity: 'error', code: 'invalid-value', message, path: '', file: path }]);
}

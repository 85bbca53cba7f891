// Writes edited nodes over a file's text. What did not change is copied, and a member that moves takes its text along.
import { Refusal, type FieldType } from '@quintain/model';
import {
  isBlock,
  isBlockText,
  keepsBlankLines,
  layoutOf,
  linedText,
  newlineOf,
  pastMark,
  standing,
} from '../syntax/layout';
import type { Collection, Member } from '../syntax/layout';
import { isNull, list, sameData, type Node, type Scalar, type Span } from '../syntax/nodes';
import { parseFile, type ParsedFile } from '../syntax/parse-file';
import { afterMark, blockLines, inline, inlinePair, keyText, memberLines } from '../syntax/render';
import { wantedMembers, type Wanted } from './pairing';
import { PACK_TYPE, partType } from './paths';
import { gapsLeft, Spacing, type Body } from './spacing';

/** What a member is inside of. */
interface Context {
  readonly type: FieldType | undefined;
  readonly depth: number;
  readonly flow: boolean;
  /** A line break, and the indentation of a member. */
  readonly lineBreak: string;
}

const spanKey = ({ start, end }: Span): string => `${start}:${end}`;
const oneLine = (text: string): Body => ({ text, besideFirst: false });

class Rewriter {
  private readonly text: string;
  private readonly newline: string;
  private readonly json: boolean;
  /** What each anchor that has been written so far now holds. */
  private readonly anchors = new Map<string, Node>();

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
      written += text.slice(cursor, start) + (this.inPlace(old, now, context)?.text ?? anew());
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
  private inPlace(old: Node, now: Node, context: Context): Body | undefined {
    if (old.alias) {
      // An alias whose anchor was edited is written out, so that the edit changes nothing else.
      const anchored = this.anchors.get(spanKey(old));
      return anchored && !this.plainly && sameData(anchored, now) ? this.copy(old, old.alias) : undefined;
    }
    if (old.kind !== now.kind) return undefined;
    const body = old.kind === 'scalar' ? this.scalar(old, now as Scalar) : this.collection(old, now, context);
    if (body && this.parsed.aliases.length > 0) this.anchors.set(spanKey(old), now);
    return body;
  }

  private copy(node: Node, { start, end }: Span = node): Body {
    return { ...oneLine(this.text.slice(start, end)), takesBlankLines: keepsBlankLines(this.text, node) };
  }

  private scalar(old: Scalar, now: Scalar): Body | undefined {
    const isSame = sameData(old, now);
    if (isBlockText(this.text, old)) return isSame && !this.plainly ? this.copy(old) : undefined;
    const written = this.copy(old);
    const isRespelled = now.comments && (now.spelling ?? written.text) !== written.text;
    if (isSame && !isRespelled) return written;
    return written.text === '' ? undefined : oneLine(inline(now, this.json));
  }

  private collection(old: Collection, now: Node, { type, depth, lineBreak }: Context): Body | undefined {
    const { text } = this;
    const flow = old.flow === true;
    // In a list, a map of one pair may go without brackets.
    if (flow && !'[{'.includes(text[old.start]!))
      return sameData(old, now) && !this.copy(old).text.includes('*') ? this.copy(old) : undefined;
    const layout = layoutOf(text, old);
    const wanted = wantedMembers(old, now, layout.members, type);
    const wasEmpty = layout.members.length === 0;
    if (wasEmpty ? wanted.length > 0 && !this.copy(old).text.includes('#') : wanted.length === 0)
      return undefined;

    const spacing = new Spacing(text, old, layout, lineBreak, this.json);
    const inner = { depth: depth + 1, flow, lineBreak: spacing.lineBreak };
    const bodies = wanted.map((member) => {
      const context = { ...inner, type: partType(type, now, member.name ?? '0') };
      return (member.old && this.edited(member, member.old, context)) ?? this.anew(member, context);
    });
    return spacing.join(wanted, bodies);
  }

  /** A member whose value keeps its shape. */
  private edited({ name, value }: Wanted, old: Member, context: Context): Body | undefined {
    const { start, end, content, besideAt, beside } = old;
    const head = this.text.slice(start, content.start);
    const hasTag = old.value.kind === 'scalar' && /(^|\s)!\S*\s+$/.test(head);
    if (hasTag && !sameData(old.value, value)) return undefined;
    const isSame = old.value === value || value.verbatim === this.text.slice(start, end);
    const isUntouched = isSame && this.parsed.aliases.length === 0 && !this.plainly;
    const body = isUntouched ? this.copy(old.value, content) : this.inPlace(old.value, value, context);
    if (!body) return undefined;
    const whole = head + body.text;
    const besideFirst = besideAt < content.end;
    const uncommented = besideFirst
      ? whole.slice(0, besideAt - start) + whole.slice(besideAt - start + beside.length)
      : whole;
    return { ...body, text: this.withKey(uncommented, old, name), besideFirst };
  }

  /** A new member, or one whose value is replaced whole. */
  private anew({ name, value, old }: Wanted, { flow, depth, lineBreak }: Context): Body {
    if (flow && name === undefined) return oneLine(inline(value, this.json));
    if (flow) {
      const merges = name === '<<' && old && this.text[old.start] === '<';
      return oneLine(merges ? `<<: ${inline(value)}` : inlinePair(name!, value, this.json));
    }
    const lines = old ? this.replaced(old, name, value, depth) : memberLines(name, value, depth);
    return {
      text: lines.reduce((all, line) => all + (line ? lineBreak + line : this.newline)),
      besideFirst: true,
    };
  }

  /** Block text stays block text. Comments between the key and its value stay, and so do headings inside the value. */
  private replaced(old: Member, name: string | undefined, value: Node, depth: number): string[] {
    const { text } = this;
    const spelled =
      value.kind === 'scalar' && isBlockText(text, old.value) ? { ...value, spelling: '|' } : value;
    const [first, ...rest] = this.plainly ? [` ${inline(value)}`] : afterMark(spelled, depth, !old.key);
    const mark = pastMark(text, old);
    const between = text.slice(
      old.besideAt < old.content.start ? old.besideAt + old.beside.length : mark,
      old.content.start,
    );
    const headings =
      isBlock(old.value) && !value.comments ? gapsLeft(layoutOf(text, old.value).members, new Set()) : [];
    const comments = [between, ...headings].flatMap((space) => space.match(/(?<=\s)#.*/g) ?? []);
    return [this.withKey(text.slice(old.start, mark), old, name) + first, ...rest, ...comments];
  }

  /** The member's text, with its key written anew if it is renamed, or an alias that has lost its anchor. */
  private withKey(member: string, { key, start }: Member, name: string | undefined): string {
    if (!key) return member;
    if (!key.alias && this.parsed.aliases.length > 0) this.anchors.set(spanKey(key), key);
    const isAdrift = key.alias && (this.plainly || !this.anchors.has(spanKey(key)));
    if (String(key.value) === name && !isAdrift) return member;
    const written = standing(key);
    return (
      member.slice(0, written.start - start) + keyText(name!, this.json) + member.slice(written.end - start)
    );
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

import {
  list,
  mapping,
  sameData,
  type List,
  type Mapping,
  type Node,
  type Pair,
  type Span,
} from '../syntax/nodes';
import { BETWEEN_ITEMS, type ParsedFile } from '../syntax/parse-file';
import { afterColon, blockLines, inline, inlinePair } from '../syntax/render';
import { TextPatch } from './text-patch';

/** A pair or an item as it stands in the text, with its dash and its anchor. */
interface Slot extends Span {
  readonly kept: boolean;
}

const UP_TO_COLON = /\s*:/y;
const COMMA_AFTER = /\s*,[ \t]*/y;
const LINE_BREAK = /\r?\n/y;

const standing = (node: Node): Span => node.alias ?? node;
const spanKey = ({ start, end }: Span): string => `${start}:${end}`;

/** Brings a file's text in line with edited nodes, touching only what differs. */
export class Rewriter {
  private readonly patch: TextPatch;
  private readonly json: boolean;
  private readonly changed = new Set<string>();

  constructor(private readonly parsed: ParsedFile) {
    this.patch = new TextPatch(parsed.file.text);
    this.json = /\.json$/i.test(parsed.file.path);
  }

  /** `blockKey` is the key of the node, if it is the value of a block map. */
  update(old: Node, now: Node, depth = -1, blockKey?: Node): void {
    if (sameData(old, now)) return;
    if (!old.alias) {
      this.changed.add(spanKey(old));
      if (old.kind === 'map' && now.kind === 'map' && this.updateMap(old, now, depth)) return;
      if (old.kind === 'list' && now.kind === 'list' && this.updateList(old, now, depth)) return;
    }
    this.replace(old, now, depth, blockKey);
  }

  /** For a file that has no map to add to. */
  append(root: Mapping): void {
    const { text, newline } = this.patch;
    const lines = this.json ? [inline(root, true)] : blockLines(root, 0);
    this.patch.insert(
      text.length,
      (/[^\n\uFEFF]$/.test(text) ? newline : '') + lines.join(newline) + newline,
    );
  }

  /** An alias whose anchor was edited is written out, so that the edit changes nothing else. */
  result(): string {
    const { patch } = this;
    const cut = this.parsed.aliases.filter(
      (node) => (this.changed.has(spanKey(node)) || patch.removes(node)) && !patch.removes(node.alias!),
    );
    for (const node of cut) patch.replace(node.alias!.start, node.alias!.end, inline(node));
    return patch.result();
  }

  private replace(old: Node, now: Node, depth: number, blockKey: Node | undefined): void {
    const { patch } = this;
    const { start, end } = standing(old);
    const inPlace = old.kind === 'scalar' ? now.kind === 'scalar' && start < end : old.flow && !old.alias;
    if (!blockKey || (inPlace && inline(now).length <= Math.max(80, 2 * (end - start)))) {
      patch.replace(start, end, (start === end ? ' ' : '') + inline(now, this.json));
      return;
    }
    const lines = afterColon(now, depth).join(patch.breakTo(blockKey.start));
    patch.replace(patch.past(UP_TO_COLON, blockKey.end), end, lines);
  }

  private updateMap(old: Mapping, now: Mapping, depth: number): boolean {
    const own = [...old.pairs].filter(([, pair]) => !pair.merged);
    const removed = [...old.pairs.keys()].some((key) => !now.pairs.has(key));
    // Deleting beside `<<` would uncover what it merges in.
    if (old.merge ? removed : !own.some(([key]) => now.pairs.has(key))) return false;

    const added = [...now.pairs].filter(([key, { value }]) => {
      const earlier = old.pairs.get(key);
      return !earlier || (earlier.merged && !sameData(earlier.value, value));
    });
    const ends = own.map(([key, pair]: [string, Pair]) => {
      const value = now.pairs.get(key)?.value;
      if (value) this.update(pair.value, value, depth + 1, old.flow ? undefined : pair.key);
      return { end: standing(pair.value).end, kept: value !== undefined };
    });
    if (old.merge) ends.push({ end: standing(old.merge.value).end, kept: true });
    const slots = this.slots(
      old,
      ends.sort((a, b) => a.end - b.end),
    );
    const texts = old.flow
      ? added.map(([key, { value }]) => inlinePair(key, value, this.json))
      : blockLines(mapping(added), depth + 1);
    this.insertAfter(
      slots.findLast((slot) => slot.kept)!,
      texts,
      old,
    );
    this.removeUnkept(slots, old);
    return true;
  }

  private updateList(old: List, now: List, depth: number): boolean {
    const shorter = Math.min(old.items.length, now.items.length);
    if (shorter === 0) return false;
    // Items are paired from the front, but for an equal tail, so that each keeps its own comments.
    let tail = 0;
    while (tail < shorter && sameData(old.items.at(-1 - tail)!, now.items.at(-1 - tail)!)) tail++;
    const paired = shorter - tail;
    old.items.slice(0, paired).forEach((item, index) => this.update(item, now.items[index]!, depth + 1));
    const slots = this.slots(
      old,
      old.items.map((item, index) => ({
        end: standing(item).end,
        kept: index < paired || index >= old.items.length - tail,
      })),
    );
    const added = now.items.slice(paired, now.items.length - tail);
    const texts = old.flow
      ? added.map((item) => inline(item, this.json))
      : blockLines(list(added), depth + 1);
    if (paired > 0) this.insertAfter(slots[paired - 1]!, texts, old);
    else
      this.patch.insert(slots[0]!.start, texts.map((text) => text + this.separator(slots[0]!, old)).join(''));
    this.removeUnkept(slots, old);
    return true;
  }

  private slots(owner: List | Mapping, ends: readonly Omit<Slot, 'start'>[]): Slot[] {
    let cursor = owner.start + (owner.flow ? 1 : 0);
    return ends.map((slot) => {
      const start = this.patch.past(BETWEEN_ITEMS, cursor);
      cursor = slot.end;
      return { ...slot, start };
    });
  }

  private separator({ start }: Slot, { flow }: List | Mapping): string {
    if (!flow) return this.patch.breakTo(start);
    return this.patch.startsLine(start) ? `,${this.patch.breakTo(start)}` : ', ';
  }

  private insertAfter(slot: Slot, texts: readonly string[], owner: List | Mapping): void {
    if (texts.length === 0) return;
    const { patch } = this;
    const separator = this.separator(slot, owner);
    const added = separator + texts.join(separator);
    const lineEnd = patch.lineEnd(slot.end);
    const commented = /^\s*(,?)\s*#/.exec(patch.text.slice(slot.end, lineEnd));
    if (!owner.flow) {
      // At the start of the next line, which is still there if the slot's last line is deleted.
      const next = patch.past(LINE_BREAK, lineEnd);
      patch.insert(next, next === lineEnd ? added : added.slice(patch.newline.length) + patch.newline);
    } else if (commented && patch.startsLine(slot.start)) {
      // The comment stays with its own line.
      if (!commented[1]) patch.insert(slot.end, ',');
      patch.insert(lineEnd, added.slice(1) + commented[1]);
    } else {
      patch.insert(slot.end, added);
    }
  }

  private removeUnkept(slots: readonly Slot[], { flow }: List | Mapping): void {
    const { patch } = this;
    const lastKept = slots.findLastIndex((slot) => slot.kept);
    const trailing = { start: slots[lastKept]!.end, end: slots.at(-1)!.end };
    // JSON allows no comma after the last item. Where there are comments, it is YAML, which does.
    const cutsTrailing =
      flow &&
      !/(^|\s)#/.test(
        slots
          .slice(lastKept + 1)
          .map((slot, index) => patch.text.slice(slots[lastKept + index]!.end, slot.start))
          .join(' '),
      );
    if (cutsTrailing) patch.replace(trailing.start, trailing.end, '');
    for (const [index, { start, end, kept }] of slots.entries()) {
      if (kept || (cutsTrailing && index > lastKept)) continue;
      const past = flow ? patch.past(COMMA_AFTER, end) : end;
      const endsLine = /^\s*(#|$)/.test(patch.text.slice(past, patch.lineEnd(past)));
      if (!flow && !patch.startsLine(slots[0]!.start) && index < slots.findIndex((slot) => slot.kept)) {
        // It follows a dash, which the next pair takes over.
        patch.replace(start, slots[index + 1]!.start, '');
      } else if (patch.startsLine(start) && endsLine) {
        patch.replace(patch.lineStart(start), patch.past(LINE_BREAK, patch.lineEnd(past)), '');
      } else {
        patch.replace(start, past, '');
      }
    }
  }
}

import type { Span } from '../syntax/nodes';

interface Splice extends Span {
  readonly text: string;
}

/** Changes to a text, each given by offsets in the original. */
export class TextPatch {
  readonly newline: string;
  private readonly splices: Splice[] = [];

  constructor(readonly text: string) {
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
  }

  replace(start: number, end: number, text: string): void {
    this.splices.push({ start, end, text });
  }

  insert(offset: number, text: string): void {
    this.replace(offset, offset, text);
  }

  removes(span: Span): boolean {
    return this.splices.some(({ start, end }) => start < end && start <= span.start && span.end <= end);
  }

  /** Where a match of this sticky pattern at the offset ends, or the offset if there is none. */
  past(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex : offset;
  }

  lineStart(offset: number): number {
    const start = offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
    return start === 0 && this.text.startsWith('\uFEFF') ? 1 : start;
  }

  lineEnd(offset: number): number {
    return this.past(/[^\r\n]*/y, offset);
  }

  startsLine(offset: number): boolean {
    return this.text.slice(this.lineStart(offset), offset).trim() === '';
  }

  /** A line break, and what brings the new line to this offset's column. */
  breakTo(offset: number): string {
    return this.newline + this.text.slice(this.lineStart(offset), offset).replace(/\S/g, ' ');
  }

  result(): string {
    let cursor = 0;
    const pieces = this.splices
      .toSorted((a, b) => a.start - b.start || a.end - b.end)
      .map(({ start, end, text }) => {
        const kept = this.text.slice(cursor, Math.max(cursor, start));
        cursor = Math.max(cursor, end);
        return kept + text;
      });
    return pieces.join('') + this.text.slice(cursor);
  }
}

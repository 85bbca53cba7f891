import { LIMITS, Refusal, type DiagnosticCode } from '@quintain/model';
import { parseEvents, YAMLException, type Event } from 'js-yaml';
import type { SourceFile } from './nodes';

export interface EventStream {
  readonly events: readonly Event[];
  /** The text that the events' offsets count in. */
  readonly text: string;
  /** From such an offset to one in the file. */
  readonly inFile: (offset: number) => number;
}

export function refusalAt(file: SourceFile, offset: number, code: DiagnosticCode, message: string): Refusal {
  return new Refusal([{ severity: 'error', code, message, path: '', ...file.place(offset) }]);
}

export function tooDeep(file: SourceFile, offset: number): Refusal {
  return refusalAt(
    file,
    offset,
    'limit-exceeded',
    `This is nested deeper than the limit of ${LIMITS.packDepth}.`,
  );
}

export function tooManyNodes(file: SourceFile, offset: number): Refusal {
  const limit = LIMITS.packNodes.toLocaleString('en-US');
  const message = `The pack has more than the limit of ${limit} nodes, counting each alias as a copy.`;
  return refusalAt(file, offset, 'limit-exceeded', message);
}

export function tooMuchText(file: SourceFile, offset: number): Refusal {
  const limit = LIMITS.packCharacters.toLocaleString('en-US');
  const message = `The pack has more than the limit of ${limit} characters, counting each alias as a copy.`;
  return refusalAt(file, offset, 'limit-exceeded', message);
}

/** Each mark outside quotes and comments brings a node. Counting them first spares the parser's memory. */
function refuseCrowded(file: SourceFile): void {
  if (file.text.length <= LIMITS.packNodes) return;
  const marks = /#.*|"[^"\n]*"|'[^'\n]*'|([,:[{]|[-?]\s)/g;
  let count = 0;
  for (let match; (match = marks.exec(file.text));) {
    if (match[1] && ++count > LIMITS.packNodes) throw tooManyNodes(file, match.index);
  }
}

/**
 * People line a closing bracket up with its key. Strict YAML wants it indented further, but most
 * tools accept it, so each bracket that starts a line is moved one space in.
 */
function indentClosingBrackets(original: string): Omit<EventStream, 'events'> {
  const added: number[] = [];
  const text = original.replace(/^ *(?=[\]}])/gm, (indent, offset: number) => {
    added.push(offset + added.length);
    return `${indent} `;
  });
  let passed = 0;
  const inFile = (offset: number): number => {
    while (passed > 0 && added[passed - 1]! >= offset) passed--;
    while (passed < added.length && added[passed]! < offset) passed++;
    return offset - passed;
  };
  return { text, inFile };
}

export const SLASHED_COMMENT = 'A comment starts with #, not with //.';

/** The parser stops some way past these, and names what it found there. */
function likelyCause(text: string): string {
  if (/^[ \t]*\/\//m.test(text)) return ` ${SLASHED_COMMENT}`;
  if (/^```/m.test(text)) return ' Remove the lines that start with ```.';
  return /(?:^|:)\u00a0/m.test(text)
    ? ' The file has no-break spaces, which YAML does not take for spaces.'
    : '';
}

export function readEvents(file: SourceFile): EventStream {
  refuseCrowded(file);
  let source = { text: file.text, inFile: (offset: number): number => offset };
  for (let lenient = false; ; lenient = true) {
    try {
      return { ...source, events: parseEvents(source.text, { maxDepth: 3 * LIMITS.packDepth }) };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const offset = source.inFile(error.mark?.position ?? 0);
      if (error.reason.includes('maxDepth')) throw tooDeep(file, offset);
      const underIndented = error.reason === 'deficient indentation';
      if (lenient || !underIndented) {
        const hint = underIndented ? ' Is a bracket or a quote above still open?' : likelyCause(file.text);
        throw refusalAt(file, offset, 'syntax', `This is not valid YAML or JSON: ${error.reason}.${hint}`);
      }
      source = indentClosingBrackets(file.text);
    }
  }
}

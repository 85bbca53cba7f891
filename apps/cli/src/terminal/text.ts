import { styleText } from 'node:util';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

export interface Span {
  readonly style: Style;
  readonly text: string;
}

/** Styles stay apart from the text until it is written, so that no text can pass for a style. */
export type Line = string | Span | readonly Line[];

export function styled(style: Style, text: string): Span {
  return { style, text };
}

/** What could move the cursor, start a new line, or reorder what a terminal shows. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Writes unsafe characters as JSON's escapes, but for those in `spared`. */
export function visible(text: string, spared = ''): string {
  return text.replace(UNSAFE, (character) =>
    spared.includes(character) ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function render(line: Line, colored = false): string {
  if (typeof line === 'string') return visible(line);
  if (!('style' in line)) return line.map((part) => render(part, colored)).join('');
  const text = visible(line.text);
  return colored ? styleText(line.style, text, { validateStream: false }) : text;
}

import { styleText } from 'node:util';
import { visible } from '@quintain/wording';

export { visible };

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

export function render(line: Line, colored = false): string {
  if (typeof line === 'string') return visible(line);
  if (!('style' in line)) return line.map((part) => render(part, colored)).join('');
  const text = visible(line.text);
  return colored ? styleText(line.style, text, { validateStream: false }) : text;
}

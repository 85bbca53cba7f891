import type { OutputOptions } from '../options';
import { render, visible, type Line } from './text';

/** A command's one answer: the document with `--json`, and otherwise lines for people. */
export function printAnswer(options: OutputOptions, document: unknown, lines: () => readonly Line[]): void {
  if (options.json) printJson(document);
  else printLines(lines());
}

export function printJson(document: unknown): void {
  process.stdout.write(`${visible(JSON.stringify(document, undefined, 2), '\n')}\n`);
}

export function printLines(lines: readonly Line[]): void {
  write(process.stdout, lines);
}

/** For a file's text, such as CSV: exact when redirected, and made safe only on a terminal. */
export function printData(text: string): void {
  process.stdout.write(process.stdout.isTTY ? visible(text.replaceAll('\r\n', '\n'), '\n\t') : text);
}

/** On standard error, so it is allowed beside `--json`. */
export function printNotice(lines: readonly Line[]): void {
  write(process.stderr, lines);
}

function write(stream: NodeJS.WriteStream, lines: readonly Line[]): void {
  const colored = stream.isTTY && stream.hasColors();
  stream.write(lines.map((line) => `${render(line, colored).trimEnd()}\n`).join(''));
}

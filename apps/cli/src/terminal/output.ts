import type { OutputOptions } from '../options';
import { render, styled, visible, type Line } from './text';

/** The options that name a pack, and what an answer calls each. */
const PACK_ROLES = { content: 'Pack', baseline: 'Baseline', before: 'Before', after: 'After' };

function packLines(options: OutputOptions & Partial<Record<keyof typeof PACK_ROLES, string>>): Line[] {
  const names = Object.entries(PACK_ROLES).flatMap(([role, label]) => {
    const name = options[role as keyof typeof PACK_ROLES];
    if (role === 'content' && options.isStarterPack) return `${label}: the starter pack`;
    return name === undefined ? [] : `${label}: ${name === '.' ? process.cwd() : name}`;
  });
  return names.length > 0 ? [styled('dim', `${names.join('. ')}.`)] : [];
}

/** A command's one answer: the document with `--json`, and otherwise lines for people. */
export function printAnswer(options: OutputOptions, document: object, lines: () => readonly Line[]): void {
  if (options.json) printJson(document);
  else printLines([...lines(), ...packLines(options)]);
}

/** A line for each field and each item of a list: the whole of a large sweep may not fit in one string. */
export function printJson(document: object): void {
  const json = (value: unknown): string => visible(JSON.stringify(value));
  const fields = Object.entries(document).filter(([, value]) => value !== undefined);
  process.stdout.write('{');
  for (const [index, [name, value]] of fields.entries()) {
    process.stdout.write(`${index > 0 ? ',' : ''}\n  ${json(name)}: `);
    if (Array.isArray(value) && value.length > 0) {
      value.forEach((item, place) => process.stdout.write(`${place > 0 ? ',' : '['}\n    ${json(item)}`));
      process.stdout.write('\n  ]');
    } else process.stdout.write(json(value));
  }
  process.stdout.write('\n}\n');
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

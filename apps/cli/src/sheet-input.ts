import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { MapFile } from '@quintain/catalog';
import { readBinaryFile } from '@quintain/runtime';
import {
  decodeText,
  refuseOversized,
  SHEET_LIMITS,
  type DecimalMark,
  type SheetFile,
} from '@quintain/sheets';
import { Option, type Command } from 'commander';

export interface MapOptions {
  readonly map?: string;
  readonly decimal?: DecimalMark;
}

export function withMap(command: Command): Command {
  return command
    .option('--map <file>', 'a column map, for a layout of your own')
    .addOption(
      new Option('--decimal <mark>', "the file's decimal mark, where 1.250 leaves doubt").choices([
        'point',
        'comma',
      ]),
    );
}

export function readSheet(path: string): SheetFile {
  const name = basename(path);
  refuseOversized(name, statSync(path, { throwIfNoEntry: false })?.size ?? 0, SHEET_LIMITS.fileBytes);
  return { name, bytes: readBinaryFile(path) };
}

export function readMap({ map }: MapOptions): MapFile | undefined {
  return map === undefined ? undefined : { name: map, text: decodeText(readSheet(map)) };
}

import { logMapSchema, parseRequest, sheetMapSchema, type LogMap, type SheetMap } from '@quintain/contracts';
import { Refusal, type Path, type Written } from '@quintain/model';
import type { z } from 'zod';
import { canonical, didYouMean } from '../names';
import { WrittenDocument } from '../syntax/document';
import { quote } from '../syntax/nodes';
import { SECTION_NAMES, type PackSection } from '../tables/sections';

export interface MapFile {
  readonly name: string;
  readonly text: string;
}

export interface PlacedMap extends SheetMap {
  readonly section?: PackSection;
  /** Refuses the map, at the line of one of its values. */
  refusal(path: Path, message: string): Refusal;
}

/** Checks the part of a map's file that is under `prefix`, and gives each fault its line. */
function parseMap<Schema extends z.ZodType>(
  schema: Schema,
  document: WrittenDocument,
  written: Written = document.written,
  prefix: Path = [],
): z.output<Schema> {
  try {
    return parseRequest(schema, written ?? {});
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.diagnostics.map((found) => ({
        ...found,
        message: found.message.replace(/^The request/, 'The map'),
        ...document.locate([...prefix, ...found.path.split('.')]),
      })),
    );
  }
}

export function headingsOf(map: SheetMap): string[] {
  return [map.id, ...Object.keys(map.columns), ...Object.keys(map.only)];
}

/** A file holds one map, or a list of them. With `asked`, only those about that section count. */
export function readSheetMaps({ name, text }: MapFile, asked?: PackSection): PlacedMap[] {
  const document = new WrittenDocument(text, name);
  const { written } = document;
  const isList = Array.isArray(written) && written.length > 0;
  const maps = (isList ? (written as Written[]) : [written]).map((one, index) => {
    const prefix = isList ? [index] : [];
    const refusal = (path: Path, message: string): Refusal =>
      new Refusal([
        {
          severity: 'error',
          code: 'invalid-value',
          message,
          path: path.join('.'),
          ...document.locate([...prefix, ...path]),
        },
      ]);
    const map = parseMap(sheetMapSchema, document, one, prefix);
    if (map.x !== undefined) {
      if ((map.section ?? 'curves').toLowerCase() !== 'curves')
        throw refusal(['x'], 'Only a map of curves has an x. Name the column of ids with `id`.');
      return { ...map, id: map.x, section: 'curves' as const, refusal };
    }
    const section =
      map.section === undefined ? asked : (canonical(SECTION_NAMES, map.section) as PackSection | undefined);
    if (map.section !== undefined && !section)
      throw refusal(
        ['section'],
        `There is no section ${quote(map.section)}.${didYouMean(map.section, SECTION_NAMES)}`,
      );
    return { ...map, section, refusal };
  });
  const wanted = maps.filter(({ section }) => !asked || section === asked);
  if (wanted.length === 0) throw maps[0]!.refusal(['section'], `This map is not about ${asked}.`);
  return wanted;
}

export function readLogMap(file: MapFile = { name: '', text: '' }): LogMap {
  return parseMap(logMapSchema, new WrittenDocument(file.text, file.name));
}

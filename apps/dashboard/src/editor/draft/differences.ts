import { itemId, matchItems, movedItems, type FieldType } from '@quintain/model';
import { at, isList, isMap, keysOf, same, spelledIn, type Value } from './written';

export interface Difference {
  readonly path: readonly string[];
  readonly before: Value;
  readonly after: Value;
}

function fieldType(type: FieldType | undefined, name: string): FieldType | undefined {
  if (type?.kind === 'either') return fieldType(type.map, name);
  if (type?.kind === 'map') return type.value;
  if (type?.kind !== 'record' && type?.kind !== 'variant') return undefined;
  const tables = [type.fields, ...Object.values(type.kind === 'variant' ? type.variants : {})];
  return tables.map((fields) => fields[spelledIn(Object.keys(fields), name) ?? '']).find(Boolean)?.type;
}

/** A list differs as a whole. With the value's `type`, it is told item by item, for people to read. */
export function differences(
  before: Value,
  after: Value,
  path: readonly string[],
  type?: FieldType,
): Difference[] {
  if (same(before, after)) return [];
  if (isMap(before) && isMap(after)) {
    return keysOf(before, after).flatMap((key) =>
      differences(at(before, key), at(after, key), [...path, key], fieldType(type, key)),
    );
  }
  if (type?.kind !== 'list' || !isList(before) || !isList(after) || !after.some(isMap))
    return [{ path, before, after }];
  const matches = matchItems(type.item, before, after);
  const moved = movedItems(matches);
  const pathTo = (item: Value, index: number): string[] => [
    ...path,
    itemId(type.item, item) ?? String(index),
  ];
  return [
    ...before.flatMap((item, index) =>
      matches.includes(index) ? [] : [{ path: pathTo(item, index), before: item, after: undefined }],
    ),
    ...after.flatMap((item, index) => {
      const [earlier, place] = [matches[index], pathTo(item, index)];
      const move = { path: place, before: `position ${earlier}`, after: `position ${index}` };
      return [
        ...(moved.has(index) ? [move] : []),
        ...differences(before[earlier ?? -1], item, place, type.item),
      ];
    }),
  ];
}

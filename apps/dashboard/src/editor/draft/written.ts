// Values as a pack writes them. Keys may be any text, so none is ever read through a prototype.
import type { Written } from '@quintain/model';
import stringify from 'safe-stable-stringify';

export type WrittenMap = Readonly<Record<string, Written>>;
/** Undefined where nothing is written. */
export type Value = Written | undefined;

export function isList(value: Value): value is readonly Written[] {
  return Array.isArray(value);
}

export function isMap(value: Value): value is WrittenMap {
  return typeof value === 'object' && value !== null && !isList(value);
}

export function same(a: Value, b: Value): boolean {
  return stringify(a) === stringify(b);
}

export function keysOf(...values: Value[]): string[] {
  return [...new Set(values.flatMap((value) => (isMap(value) ? Object.keys(value) : [])))];
}

export function at(value: Value, key: string): Value {
  return isMap(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** Field names and closed sets match in any letter case. */
export function spelledIn(names: readonly string[], name: string): string | undefined {
  const wanted = name.trim().toLowerCase();
  return names.includes(name) ? name : names.find((other) => other.toLowerCase() === wanted);
}

export function fieldOf(value: Value, name: string): Value {
  return at(value, spelledIn(keysOf(value), name) ?? name);
}

export function mapOf(keys: readonly string[], valueAt: (key: string) => Value): WrittenMap {
  const pairs = keys.map((key) => [key, valueAt(key)] as const);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) as WrittenMap;
}

/** Without a value, the key is removed. */
export function withKey(map: Value, key: string, value: Value): WrittenMap {
  return mapOf([...keysOf(map), key], (other) => (other === key ? value : at(map, other)));
}

/** On one line, much as YAML would have it. */
export function textOf(value: Value): string {
  if (isList(value)) return `[${value.map(textOf).join(', ')}]`;
  if (!isMap(value)) return String(value ?? '');
  const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${textOf(inner)}`);
  return `{${pairs.join(', ')}}`;
}

import type { Outline, WorkKind } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { dump, FAILSAFE_SCHEMA, load } from 'js-yaml';
import type { ReactNode } from 'react';

/** A form's fields as text, which is also how they stand in its address. */
export type Draft = URLSearchParams;

export interface FormProps {
  readonly draft: Draft;
  readonly change: (name: string, ...values: string[]) => void;
  readonly outline: Outline;
}

export type Body = Record<string, unknown>;

export interface WorkForm {
  readonly kind: WorkKind;
  /** For a form that asks one question of its kind: its address and its tab, in place of the kind's. */
  readonly question?: { readonly name: string; readonly label: string };
  readonly verb: string;
  readonly about: string;
  /** It has fields of its own for levels, in place of the one that other forms share. */
  readonly ownsLevels?: boolean;
  readonly Fields: (props: FormProps) => ReactNode;
  /** What the fields hold until they are changed. */
  readonly defaults: (outline: Outline) => Record<string, string | undefined>;
  /** The request's body. Throws an `Unfinished` while something is missing. */
  readonly body: (draft: Draft) => Body;
  /** The fields that ask for a request again, other than those that have the request's own names and values. */
  readonly draftOf?: (request: Body) => Record<string, string | string[]>;
  /** By a request's path, the labels that do not follow from it. */
  readonly labels?: Readonly<Record<string, string>>;
}

/** The form is not wrong, only not yet complete. */
export class Unfinished extends Error {}

export function needed(value: string | null | undefined, what: string): string {
  if (!value?.trim()) throw new Unfinished(`Give ${what}.`);
  return value;
}

/** A number is one only if it prints as it was typed, so that the ids `007` and `1.10` stay themselves. */
function asTyped(value: unknown, typed: unknown): unknown {
  if (typeof value === 'number') return String(value) === typed ? value : typed;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item, index) => asTyped(item, (typed as unknown[])[index]));
  const texts = new Map(Object.entries(typed as object));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      texts.has(key) ? asTyped(inner, texts.get(key)) : inner,
    ]),
  );
}

/** Text as a pack would read it, so that `3` is a number and `[a, b]` a list. */
export function readWritten(text: string, what: string): unknown {
  try {
    return asTyped(load(text, { maxAliases: 0 }), load(text, { maxAliases: 0, schema: FAILSAFE_SCHEMA }));
  } catch (cause) {
    throw new Error(`${what} cannot be read: ${(cause as Error).message.split('\n')[0]}`, { cause });
  }
}

/** Text that `readWritten` reads back as this value. */
export function writeWritten(value: unknown): string {
  const plain = typeof value === 'string' && dump(value).trim() === value && !/[,[\]{}]/.test(value);
  return plain ? value : JSON.stringify(value);
}

/** Undefined for an empty field, so that the service's default holds. */
export function numberIn(draft: Draft, name: string, what = name): number | undefined {
  const text = draft.get(name)?.trim();
  if (!text) return undefined;
  const value = Number(/^\d{1,3}(,\d{3})+$/.test(text) ? text.replaceAll(',', '') : text);
  if (!Number.isFinite(value)) throw new Error(`Write the ${what} as a plain number, not as "${text}".`);
  return value;
}

export function textIn(draft: Draft, name: string): string | undefined {
  return draft.get(name)?.trim() || undefined;
}

/** A count of fights, or a precision if it is a percentage. */
export function effortIn(draft: Draft): Body {
  const effort = textIn(draft, 'effort');
  return effort?.endsWith('%') ? { precision: effort } : { iterations: numberIn(draft, 'effort', 'fights') };
}

export function seededOn(draft: Draft): Body {
  return { content: draft.get('content'), seed: numberIn(draft, 'seed') };
}

/** Ticking nothing means all. */
export function scopeIn(draft: Draft): Body {
  const chosen = (name: string): string[] | 'all' => (draft.has(name) ? draft.getAll(name) : 'all');
  return { builds: chosen('builds'), encounters: chosen('encounters') };
}

export function overrideLines(overrides: Readonly<Record<string, Written>>): string {
  return Object.entries(overrides)
    .map(([path, value]) => `${path}=${writeWritten(value)}`)
    .join('\n');
}

export function overridesIn(draft: Draft): Record<string, Written> {
  const lines = (draft.get('set') ?? '').split('\n').filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [, path, value] = /^([^=]+)=(.*\S.*)$/.exec(line) ?? [];
      if (!path || !value) throw new Unfinished(`Write the override "${line}" as PATH=VALUE.`);
      return [path.trim(), readWritten(value, `The value of ${path}`) as Written];
    }),
  );
}

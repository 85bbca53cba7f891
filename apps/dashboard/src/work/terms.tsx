// The terms on which work was fought. Whatever shows a piece of work takes them from here.
import type { StoredWork } from '@quintain/contracts';
import { LEVEL_PATH, type Written } from '@quintain/model';
import type { ReactNode } from 'react';
import { plural, shortVersion, written } from '../ui/format';

export type Overrides = Readonly<Record<string, Written>>;

/** What the service fights where a request gives no count. */
export const USUAL_FIGHTS = { simulation: 10_000, sweep: 1_000, race: 16_000 };
/** The id under which a build that was written into a request is shown and fought again. */
const INLINE_BUILD = 'inline';

interface Asked {
  readonly build?: Written;
  readonly set?: Overrides;
  readonly level?: number;
  readonly iterations?: number;
  readonly precision?: string;
  readonly top?: number;
  readonly assertionsOnly?: boolean;
}

export interface Terms {
  /** With the level, if one was asked for. */
  readonly pack: string;
  readonly level: number | undefined;
  /** Without the level, and with the definition of a build that was written into the request. */
  readonly overrides: Overrides;
  /** The id by which `overrides` and the pack know the build, if the work has one. */
  readonly build: string | undefined;
  /** Its figures are then not those of its pack. */
  readonly isWhatIf: boolean;
  /** Empty where the work decides that for itself. */
  readonly fights: string;
}

function fightsOf({ kind, request, result }: StoredWork): string {
  const { iterations, precision, top, assertionsOnly } = request as Asked;
  const fights = (usual = 0): string => plural(iterations ?? usual, 'fight');
  if (kind === 'simulation' && result) return plural((result as Asked).iterations!, 'fight');
  if (precision !== undefined) return `fought to ± ${precision}`;
  if (kind === 'simulation') return fights(USUAL_FIGHTS.simulation);
  if (kind === 'sweep') {
    return top === undefined
      ? `${fights(USUAL_FIGHTS.sweep)} a cell`
      : `up to ${fights(USUAL_FIGHTS.race)} a cell`;
  }
  if (assertionsOnly) return 'assertions only';
  if (kind === 'compare') return `up to ${fights()} a side`;
  return kind === 'solve' ? `${fights()} a try` : '';
}

export function packName(ref: string | null, version: string, level?: number): string {
  const name = ref ? `${ref} (${shortVersion(version)})` : shortVersion(version);
  return level === undefined ? name : `${name} at level ${level}`;
}

/** The service keeps a request's level among its overrides. People choose it apart from them. */
export function splitLevel(all: Overrides): { level: number | undefined; set: Overrides } {
  const { [LEVEL_PATH]: level, ...set } = all;
  return typeof level === 'number' ? { level, set } : { level: undefined, set: all };
}

export function termsOf(work: StoredWork): Terms {
  const { build, set: all = {}, level: ofBoth } = work.request as Asked;
  // Between two packs, an override of the level alone is part of the patch.
  const isPatch = (work.kind === 'compare' || work.kind === 'suite') && ofBoth === undefined;
  const { level, set } = isPatch ? { level: undefined, set: all } : splitLevel(all);
  const id = typeof build === 'object' ? ((work.result as Asked | null)?.build ?? INLINE_BUILD) : build;
  const overrides = typeof build === 'object' ? { ...set, [`builds.${id as string}`]: build } : set;
  return {
    pack: packName(work.ref, work.content, level),
    level,
    overrides,
    build: id as string | undefined,
    isWhatIf: Object.keys(work.kind === 'suite' ? all : overrides).length > 0,
    fights: fightsOf(work),
  };
}

function overrideTexts(overrides: Overrides): string[] {
  return Object.entries(overrides).map(([path, value]) => `${path} = ${written(value, path)}`);
}

/** For where only text will do, such as a picker. */
export function termsText(work: StoredWork): string {
  const { pack, overrides, fights } = termsOf(work);
  const texts = overrideTexts(overrides).join(', ');
  const changed = texts && ` with overrides (${texts.slice(0, 80)})`;
  return [`pack ${pack}${changed}`, fights].filter(Boolean).join(' · ');
}

/** A piece of work's pack, marked if the work changed it. */
export function PackOf({ work }: { work: StoredWork }): ReactNode {
  const { pack, overrides } = termsOf(work);
  return (
    <>
      {pack}{' '}
      {Object.keys(overrides).length > 0 && (
        <span className="badge warn" title={overrideTexts(overrides).join('\n')}>
          with overrides
        </span>
      )}
    </>
  );
}

export function OverrideList({ of }: { of: Overrides }): ReactNode {
  const texts = overrideTexts(of);
  if (texts.length === 0) return null;
  return (
    <span className="row">
      <span className="badge warn">overrides</span>
      {texts.map((text) => (
        <code key={text} className="chip">
          {text}
        </code>
      ))}
    </span>
  );
}

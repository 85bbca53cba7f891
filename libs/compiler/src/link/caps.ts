// The caps of `balance.caps`. Going over one is an error: nothing is dropped to fit.
import { PROJECTILE_COUNTS } from '@quintain/mechanics';
import { CAPS, type Cap, type Path, type Support } from '@quintain/model';
import { scalingRows } from '../facts/status-strength';
import type { PartReach } from '../reach';
import type { BehaviorRow, ModifierRow, Row } from '../rows';
import type { Linker } from './linker';

/** Reports a count over its cap. `involved` names what was counted. */
export function checkCap(
  linker: Linker,
  cap: Cap,
  path: Path,
  subject: string,
  involved: readonly string[],
  count = involved.length,
): void {
  if (count === 0) return;
  const allowed = linker.setting('caps')[cap];
  if (count <= allowed) return;
  const { counts, ceiling } = CAPS[cap];
  const remedy =
    allowed < ceiling
      ? `\`balance.caps.${cap}\` raises it, up to ${ceiling}`
      : `\`balance.caps.${cap}\` is at its ceiling`;
  const names = [...new Set(involved)].join(', ');
  linker.report(
    'cap-exceeded',
    path,
    `${subject} goes over the cap on ${counts}: ${count} where ${allowed} are allowed (${names}). ${remedy}`,
  );
}

export function checkSupportCaps(linker: Linker, id: string, { modifiers, behaviors }: Support): void {
  checkCap(
    linker,
    'supportModifiers',
    ['supports', id, 'modifiers'],
    id,
    modifiers.map(({ stat }) => stat),
  );
  checkCap(
    linker,
    'supportBehaviors',
    ['supports', id, 'behaviors'],
    id,
    behaviors.map(({ kind }) => kind),
  );
}

export function checkPartCaps(linker: Linker, path: Path, reach: PartReach): void {
  const { skill, plan, rows, draft, isImpact } = reach.part;
  const { applications } = reach;
  const subject = isImpact ? `The impact of ${skill.id}` : skill.id;
  const own = `skill:${skill.id}`;
  const sourcesOf = (found: readonly Row[]): string[] => found.map(({ source }) => source.id);
  const behaviors = (kind: string): BehaviorRow[] =>
    rows.behaviors.filter((row) => row.behavior.kind === kind && reach.whyIdle(row) === undefined);
  const checkMores = (scaled: string, modifiers: readonly ModifierRow[]): void => {
    const mores = modifiers.filter(
      (row) => row.stat === 'damage' && row.operation === 'more' && row.status < 0,
    );
    checkCap(linker, 'moreMultipliers', path, scaled, sourcesOf(mores));
  };

  const ofHit = new Set(
    reach.part.modifiers.rows.filter((row) => row.stat === 'damage' && reach.whyIdle(row) === undefined),
  );
  checkMores(subject, [...ofHit]);
  for (const status of applications.map((proc) => proc.status!)) {
    const ofStatus = scalingRows(reach.part, status);
    // If the hit has them all, its own count has covered them.
    if (ofStatus.some((row) => !ofHit.has(row)))
      checkMores(`${subject}, in its ${status.facts.id},`, ofStatus);
  }
  const appliers = [...(plan.applies.length > 0 ? [own] : []), ...sourcesOf(behaviors('payload'))];
  checkCap(linker, 'statusPayloads', path, subject, appliers, applications.length);
  for (const name of PROJECTILE_COUNTS) {
    const base = plan.definition[name];
    if (typeof base !== 'number') continue;
    const involved = [...(base > 0 ? [own] : []), ...sourcesOf(behaviors(name))];
    checkCap(
      linker,
      'projectileCounts',
      path,
      `The \`${name}\` of ${subject}`,
      involved,
      base + draft.addedCounts[name],
    );
  }
}

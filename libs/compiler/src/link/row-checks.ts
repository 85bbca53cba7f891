// The checks that need rows matched to parts: the caps on a part, and `no-effect`.
import { PROJECTILE_COUNTS } from '@quintain/mechanics';
import { STATS, type Source } from '@quintain/model';
import { ActorCompiler } from '../actor-compiler';
import type { Definitions } from '../definitions';
import { dotModifiers } from '../facts/application-facts';
import { reachOfParts, type PartReach } from '../reach';
import type { BehaviorRow, ModifierRow, Row } from '../rows';
import type { Linker } from './linker';
import { checkCap, type Loadout } from './loadout';

/** Leaves out the skills that only someone else's statuses could trigger. */
function usableParts(actor: ActorCompiler, parts: readonly PartReach[]): PartReach[] {
  const isListed = ({ part }: PartReach): boolean => part.skill.slot < actor.listLength;
  const triggered = new Set(
    parts.filter(isListed).flatMap(({ part }) => part.draft.triggers.map(({ row }) => row.skill)),
  );
  return parts.filter((reach) => isListed(reach) || triggered.has(reach.part.skill.id));
}

/** The actor's parts with one stack of every status that it can give itself. */
function partsWithOwnStatuses(actor: ActorCompiler, loadout: Loadout, bare: PartReach[]): PartReach[] {
  const { statuses, statusList } = actor.definitions;
  const stacks = new Int32Array(statusList.length);
  let parts = bare;
  for (;;) {
    const applied = usableParts(actor, parts)
      .flatMap(({ part }) => part.applications)
      .filter(({ to }) => to !== 'target');
    const added = [...loadout.startsWith, ...applied.map(({ status }) => status)]
      .map((id) => statuses.get(id)!)
      .filter(({ facts, rows }) => rows.length > 0 && stacks[facts.index] === 0);
    if (added.length === 0) return parts;
    for (const { facts } of added) stacks[facts.index] = 1;
    parts = reachOfParts(actor, stacks);
  }
}

function checkPartCaps(linker: Linker, loadout: Loadout, reach: PartReach): void {
  const { skill, plan, rows, draft, applications, isImpact } = reach.part;
  const subject = isImpact ? `The impact of ${skill.id}` : skill.id;
  const path = [...loadout.path, 'skills', skill.slot];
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
    reach.part.modifiers.filter((row) => row.stat === 'damage' && reach.whyIdle(row) === undefined),
  );
  checkMores(subject, [...ofHit]);
  for (const status of reach.statuses) {
    const ofStatus = dotModifiers(reach.part, status);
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

function describe(row: Row): string {
  if (row.kind === 'modifier') return `${row.operation} ${row.stat}`;
  return row.kind === 'weapon' ? 'weapon' : row.mechanic.name;
}

function checkEffect(
  linker: Linker,
  loadout: Loadout,
  source: Source,
  rows: readonly Row[],
  parts: PartReach[],
): void {
  const reaches = (row: Row): boolean =>
    (row.kind === 'modifier' && STATS[row.stat].owner === 'actor') ||
    parts.some((part) => part.isReachedBy(row));
  if (rows.length === 0 || /^(class|affix):/.test(source.id) || rows.some(reaches)) return;
  const inScope = parts.filter(
    ({ part }) => source.scope === 'entity' || part.skill.slot === source.skillSlot,
  );
  const reasons = rows.map((row) => {
    const found = inScope.map((reach) => `on ${reach.part.skill.id}, ${reach.whyIdle(row)}`);
    return `Its ${describe(row)}: ${[...new Set(found)].slice(0, 3).join('; ') || 'there is no skill'}`;
  });
  linker.report(
    'no-effect',
    loadout.paths.get(source.id)!,
    `${source.id} reaches nothing. ${reasons.join('. ')}.`,
  );
}

export function checkRows(linker: Linker, loadout: Loadout, definitions: Definitions): void {
  const actor = new ActorCompiler(loadout.plan, definitions);
  const bare = reachOfParts(actor, new Int32Array(definitions.statusList.length));
  const parts = partsWithOwnStatuses(actor, loadout, bare);
  for (const reach of usableParts(actor, parts)) checkPartCaps(linker, loadout, reach);
  for (const source of loadout.sources)
    checkEffect(linker, loadout, source, actor.rowsBySource.get(source.id)!, parts);
}

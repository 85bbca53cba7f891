import type { Diagnostic, DiagnosticCode } from '@quintain/model';
import { sumsOf, type Tally } from './tally';
import { landingsOf } from './totals';

const STARVED_SHARE = 0.1;

export function warning(code: DiagnosticCode, path: string, message: string): Diagnostic {
  return { severity: 'warning', code, message, path };
}

/** A share to three figures, for a message. */
export function percentText(share: number): string {
  return `${Number((100 * share).toPrecision(3))}%`;
}

/** Where a tally's numbers would mislead. `path` is the build's or party's. */
export function resultWarnings(tally: Tally, members: readonly string[], path: string): Diagnostic[] {
  const { totals, usage = totals!, tracks } = sumsOf(tally);
  const warnings: Diagnostic[] = [];
  members.forEach((name, index) => {
    const waits = usage.resources.filter(
      ({ member, starvedSeconds }) => member === index && starvedSeconds > 0,
    );
    const share =
      waits.reduce((sum, wait) => sum + wait.starvedSeconds, 0) / tally.to / tracks.duration!.moments.mean;
    if (share <= STARVED_SHARE) return;
    const lacking = waits.map(({ resource }) => resource).join(' or ');
    warnings.push(
      warning('starved', path, `${name} spent ${percentText(share)} of the fight waiting for ${lacking}.`),
    );
  });
  for (const { member, minion, skill, landings } of landingsOf(usage)) {
    if (landings > 0) continue;
    const advice = 'Check its cost, its `when`, its range and the skills above it in the list.';
    const user = minion === null ? members[member] : `${members[member]}'s minion ${minion}`;
    warnings.push(warning('never-used', path, `${user} never landed ${skill}. ${advice}`));
  }
  for (const { status, limit, count } of usage.stackLimits) {
    const often = `${Number((count / tally.to).toPrecision(3))} times a fight`;
    const message = `${status} was applied at its default limit of ${limit} stacks, ${often}. Write its \`maxStacks\` to raise or keep that.`;
    warnings.push(warning('stack-limit', `statuses.${status}.maxStacks`, message));
  }
  if (tally.sketches.dps!.max === 0 && !tracks.healing?.moments.mean) {
    warnings.push(warning('no-damage', path, 'The party dealt no damage in any fight.'));
  }
  if (tally.lost > 0) {
    const draws = tally.drawn ? ` (${percentText(tally.drawn / tally.to)} as a draw)` : '';
    const died = `The party died in ${percentText(tally.lost / tally.to)} of the fights${draws}`;
    warnings.push(warning('party-died', path, `${died}, whose DPS counts only the time that it lived.`));
  }
  return warnings;
}

export function precisionWarning(precision: string, iterations: number): Diagnostic {
  const message = `The interval was still wider than ${precision} at the limit of ${iterations} iterations.`;
  return warning('precision-not-reached', 'precision', message);
}

/** A formula that has a value for the whole build may have none without its gear. */
export function provenanceWarning([cause]: readonly Diagnostic[]): Diagnostic {
  const message = `The DPS could not be shared out, since the fight is refused without some of the sources. ${cause!.message}`;
  return warning('no-provenance', 'provenance', message);
}

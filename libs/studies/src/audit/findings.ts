import type { AuditRequest, Finding } from '@quintain/contracts';
import { percentText } from '@quintain/simulation';
import { quote } from 'shlex';
import type { Overrides } from '../pack-set';
import type { Claim } from './claims';

export type Measurement = Pick<Finding, 'effect' | 'ci95' | 'seed' | 'iterations'>;

function commandOf({ build, encounter }: Claim, set: Overrides, { seed, iterations }: Measurement): string {
  const sets = Object.entries(set).map(
    ([path, value]) => `--set ${quote(`${path}=${JSON.stringify(value)}`)}`,
  );
  const matchup = `--build ${quote(build)} --encounter ${quote(encounter)}`;
  return [`quintain simulate ${matchup} --seed ${seed} --iterations ${iterations}`, ...sets].join(' ');
}

function messageOf({ kind, build, sources, rival = [] }: Claim, effect: number, tolerance: string): string {
  const more = `${percentText(effect)} more DPS`;
  const subject = `On ${build}, ${sources.join(' with ')}`;
  switch (kind) {
    case 'dead':
      return `${sources[0]} moves DPS, damage taken, healing, win rate and survival by under ${tolerance} wherever it was tried.`;
    case 'synergy':
      return `${subject} deals ${more} than their separate gains would multiply to.`;
    case 'outlier':
      return `${subject} deals ${more} than the upper quartile of pairs, ${rival.join(' with ')}.`;
    case 'mandatory':
      return `${subject} leads in every encounter. Even here it deals ${more} than the next best, ${rival.join(' with ')}.`;
  }
}

export function findingOf(claim: Claim, measured: Measurement, request: AuditRequest): Finding {
  const { kind, build, encounter, sources, outfits } = claim;
  // In one order, since a stored request may come back with its keys in another.
  const own = Object.keys(request.set)
    .sort()
    .map((path) => [path, request.set[path]!] as const);
  const sets = outfits.map((outfit) => ({ ...Object.fromEntries(own), ...outfit }));
  const [command, ...against] = sets.map((set) => commandOf(claim, set, measured));
  return {
    kind,
    build,
    encounter,
    sources: [...sources],
    message: messageOf(claim, measured.effect, request.tolerance),
    ...measured,
    set: sets[0]!,
    command: command!,
    against,
  };
}

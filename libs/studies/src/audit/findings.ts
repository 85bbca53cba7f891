import { quote } from 'shlex';
import type { Finding } from '@quintain/contracts';
import { percentText } from '@quintain/simulation';
import type { Claim } from './claims';
import type { FittingRoom } from './fitting-room';
import { sourceName, type Outfit } from './options';

export type Measurement = Pick<Finding, 'effect' | 'ci95' | 'seed' | 'iterations'>;

function commandOf(
  claim: Claim,
  outfit: Outfit,
  { seed, iterations }: Measurement,
  room: FittingRoom,
): string {
  const sets = Object.entries(room.overrides(claim.build, outfit)).map(
    ([path, value]) => `--set ${quote(`${path}=${JSON.stringify(value)}`)}`,
  );
  const matchup = `--build ${quote(claim.build)} --encounter ${quote(claim.encounter)}`;
  return [`quintain simulate ${matchup} --seed ${seed} --iterations ${iterations}`, ...sets].join(' ');
}

function messageOf({ kind, build, options, outfits }: Claim, effect: number, tolerance: string): string {
  const names = (outfit: Pick<Outfit, 'options'>): string => outfit.options.map(sourceName).join(' with ');
  const more = `${percentText(effect)} more DPS`;
  const subject = `On ${build}, ${names({ options })}`;
  switch (kind) {
    case 'dead':
      return `support:${options[0]!.id} moves DPS, damage taken, win rate and survival by under ${tolerance} wherever it was tried.`;
    case 'synergy':
      return `${subject} deals ${more} than their separate gains would multiply to.`;
    case 'outlier':
      return `${subject} deals ${more} than the upper quartile of pairs, ${names(outfits[1]!)}.`;
    case 'mandatory':
      return `${subject} leads in every encounter. Even here it deals ${more} than the next best, ${names(outfits[1]!)}.`;
  }
}

export function findingOf(
  claim: Claim,
  measured: Measurement,
  tolerance: string,
  room: FittingRoom,
): Finding {
  const { kind, build, encounter, options, outfits } = claim;
  const [command, ...against] = outfits.map((outfit) => commandOf(claim, outfit, measured, room));
  return {
    kind,
    build,
    encounter,
    sources: kind === 'dead' ? [`support:${options[0]!.id}`] : options.map(sourceName),
    message: messageOf(claim, measured.effect, tolerance),
    ...measured,
    set: room.overrides(build, outfits[0]!),
    command: command!,
    against,
  };
}

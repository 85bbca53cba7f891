import type { EffectiveLife } from '@quintain/contracts';
import { figure, percent, whole } from '@quintain/wording';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';

export function effectiveLifeLines({ against, holds, reserves, hits }: EffectiveLife): Line[] {
  const has = reserves.map(({ name, amount }) => `${whole(amount)} ${name}`).join(' + ');
  const held = holds.map(({ status, stacks }) => (stacks > 1 ? `${status} ×${stacks}` : status));
  const rows = table(hits, [
    left('its hit', ({ skill, part }) => (part === 'hit' ? skill : `${skill}'s impact`)),
    right('effective life', ({ effectiveLife }) =>
      styled('bold', effectiveLife === null ? 'endless' : whole(effectiveLife)),
    ),
    right('hits to die', ({ hitsToDie }) => (hitsToDie === null ? '' : figure(hitsToDie))),
    right('raw', ({ raw }) => figure(raw)),
    right('mitigated', ({ raw, plain }) => percent(1 - plain / raw)),
    right('mean taken', ({ taken }) => figure(taken)),
    right('largest', ({ largest }) => figure(largest)),
    left('', ({ killsAtOnce }) => (killsAtOnce ? styled('red', 'kills at once') : '')),
    left('rolls', ({ rolls }) => rolls.map(({ name, chance }) => `${percent(chance)} ${name}`).join(', ')),
  ]);
  return section(
    `Effective life against ${against}`,
    hits.length > 0 ? rows : [`  ${against} has no hit of its own that deals damage.`],
    `with ${has}${held.length > 0 ? `, holding ${held.join(', ')}` : ''}`,
  );
}

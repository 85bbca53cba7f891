import type { EffectiveLife, Outline } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { combatantName, termName, type NameOf } from '../api/packs';
import { useChoices } from '../ui/address';
import { count, figure, percent, words } from '../ui/format';
import { optionsOf, Picker, type Option } from '../ui/picker';
import { Table } from '../ui/table';

/** The monster or rival whose hits the address chooses to weigh. */
export function useAgainst(): string | undefined {
  return useChoices()[0].get('against') ?? undefined;
}

export function AgainstPicker({
  outline: { sections },
  label,
}: {
  outline: Outline;
  label: string;
}): ReactNode {
  const [, choose] = useChoices();
  const rivals = sections.builds.map(({ id, name }): Option => [id, `${name} (rival)`]);
  return (
    <Picker
      label={label}
      value={useAgainst() ?? ''}
      options={[['', 'Choose…'], ...optionsOf(sections.monsters), ...rivals]}
      onChange={(against) => choose({ against })}
    />
  );
}

export function heldNames(holds: EffectiveLife['holds'], nameOf: NameOf): string {
  return holds
    .map(({ status, stacks }) => nameOf('statuses', status) + (stacks > 1 ? ` ×${stacks}` : ''))
    .join(', ');
}

/** How much of each of an enemy's hits a build can stand. */
export function EffectiveLifeTable({
  of: { against, holds, reserves, hits },
  nameOf,
}: {
  of: EffectiveLife;
  nameOf: NameOf;
}): ReactNode {
  const enemy = combatantName(against, nameOf, 'monsters');
  if (hits.length === 0) return <p className="muted">{enemy} has no hit of its own that deals damage.</p>;
  const reserveName = (id: string): string =>
    nameOf('statuses', id) === id ? termName(id, nameOf) : nameOf('statuses', id);
  const has = reserves.map(({ name, amount }) => `${count(amount)} ${reserveName(name)}`).join(' + ');
  return (
    <>
      <p className="muted">
        The raw damage from {enemy} that it can stand, with {has}
        {holds.length > 0 && `, holding ${heldNames(holds, nameOf)}`}.
      </p>
      <Table
        stacks
        rows={hits}
        columns={[
          [
            'Hit',
            ({ skill, part, rolls }) => (
              <>
                {nameOf('skills', skill) + (part === 'hit' ? '' : `: ${part}`)}
                <div className="margin">
                  {rolls.map(({ name, chance }) => `${percent(chance)} ${words(name)}`).join(', ')}
                </div>
              </>
            ),
            'lead',
          ],
          [
            'Effective life',
            ({ effectiveLife }) => (
              <strong>{effectiveLife === null ? 'endless' : count(effectiveLife)}</strong>
            ),
            'number',
          ],
          ['Hits to die', ({ hitsToDie }) => figure(hitsToDie), 'number'],
          ['Mitigated', ({ raw, plain }) => percent(1 - plain / raw), 'number'],
          ['Mean taken', ({ taken }) => figure(taken), 'number'],
          [
            'Largest',
            ({ largest, killsAtOnce }) => (
              <>
                {figure(largest)} {killsAtOnce && <span className="badge bad">kills at once</span>}
              </>
            ),
            'number',
          ],
        ]}
      />
    </>
  );
}

import type { BuildSlots, Outline, SlotGroup } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { namesIn, type NameOf } from '../api/packs';
import { useChoices } from '../ui/address';
import { capitalized, words, written } from '../ui/format';
import { Card } from '../ui/page';
import { Choices } from './choices';
import { slotsOf, type Tried } from './tried';
import type { Bout } from './use-trials';

const NOUNS = { items: 'item', supports: 'support', passives: 'passive', imprints: 'imprint' };

interface Props {
  readonly bout: Bout;
  readonly outline: Outline;
  /** The groups of the build as it is saved. */
  readonly saved: readonly SlotGroup[];
  readonly onTry: (change: Tried) => void;
}

/** A row of slots. The open one has its other choices below the row. */
function Group({
  group,
  label,
  saved,
  ...props
}: Props & { group?: SlotGroup; label?: ReactNode }): ReactNode {
  const [choices, choose] = useChoices();
  const slots = group ? slotsOf(group) : [];
  const open = slots.find(({ key }) => key === choices.get('slot'));
  const nameOf = namesIn(props.outline);
  const wasHeld = saved.find(({ section, of }) => section === group?.section && of === group.of)?.held ?? [];
  const onTry = (change: Tried): void => {
    document.getElementById(open!.key)?.focus();
    props.onTry(change);
  };
  return (
    <li className={label ? 'slot-group' : 'plain'}>
      {label && <div>{label}</div>}
      <div className="row">
        {slots.map(({ key, held, group: { section, of } }) => (
          <button
            key={key}
            id={key}
            className={
              !held?.isActive
                ? 'slot empty'
                : wasHeld.some(({ id }) => id === held.id)
                  ? 'slot'
                  : 'slot tried'
            }
            aria-expanded={key === open?.key}
            aria-label={
              held
                ? undefined
                : `Add ${NOUNS[section]}${of && `: ${section === 'supports' ? nameOf('skills', of) : of}`}`
            }
            onClick={() => choose({ slot: key === open?.key ? null : key })}
          >
            {held ? nameOf(section, held.id) : `+ ${NOUNS[section]}`}
            {held && (held.when !== undefined || !held.isActive) && (
              <small className="muted">
                {' '}
                {[!held.isActive && 'not now', held.when].filter(Boolean).join(': ')}
              </small>
            )}
          </button>
        ))}
      </div>
      {open && <Choices key={open.key} {...props} slot={open} onTry={onTry} />}
    </li>
  );
}

/** A map of conditions in words. A formula stays as it is written. */
function conditionOf(when: unknown, nameOf: NameOf): string {
  if (typeof when !== 'object' || when === null) return when === null ? '' : written(when);
  const partOf = (part: unknown): string =>
    typeof part === 'string' ? nameOf('statuses', part) : written(part);
  const argumentOf = (value: unknown): string[] =>
    value === true ? [] : (typeof value === 'object' ? Object.values(value ?? {}) : [value]).map(partOf);
  return Object.entries(when)
    .map(([name, value]) => [words(name), ...argumentOf(value)].join(' '))
    .join(', ');
}

export function Slots({ slots: { groups, rotation }, ...props }: Props & { slots: BuildSlots }): ReactNode {
  const nameOf = namesIn(props.outline);
  const inSection = (name: SlotGroup['section']): SlotGroup[] =>
    groups.filter(({ section }) => section === name);
  const gear = inSection('items');
  const hasSupports = inSection('supports').length > 0;
  const hasLanes = new Set(rotation.map(({ lane }) => lane)).size > 1;
  return (
    <>
      <Card
        title={hasSupports ? 'Rotation and supports' : 'Rotation'}
        about={`${hasLanes ? 'Each lane' : 'It'} uses the first skill that it can.${hasSupports ? ' Choose a support to see the others.' : ''}`}
      >
        <ol className="slot-groups">
          {rotation.map(({ skill, lane, level, when }, place) => (
            <Group
              key={place}
              {...props}
              group={inSection('supports').find(({ path }) => path[1] === place)}
              label={
                <>
                  <strong>
                    {place + 1}. {skill === null ? 'Wait' : nameOf('skills', skill)}
                  </strong>
                  <div className="muted">
                    {[
                      hasLanes && `${capitalized(words(lane))} lane`,
                      skill !== null && `Skill level ${written(level)}`,
                      conditionOf(when, nameOf),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </div>
                </>
              }
            />
          ))}
        </ol>
      </Card>
      {gear.length > 0 && (
        <Card title="Gear">
          <ul className="slot-groups">
            {gear.map((group) => (
              <Group
                key={group.of}
                {...props}
                group={group}
                label={<strong>{capitalized(words(group.of))}</strong>}
              />
            ))}
          </ul>
        </Card>
      )}
      {[...inSection('passives'), ...inSection('imprints')].map((group) => (
        <Card key={group.section} title={capitalized(group.section)}>
          <ul className="slot-groups">
            <Group {...props} group={group} />
          </ul>
        </Card>
      ))}
    </>
  );
}

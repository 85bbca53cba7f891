import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { FilterBox, passes } from '../../ui/filter';
import { Card, Page } from '../../ui/page';
import { Empty } from '../../ui/states';
import { Sliders } from '../fields/controls';
import { FieldRow, RecordView } from '../fields/field-view';
import { labelOf } from '../fields/notes';
import { Prose } from '../../ui/prose';
import { entrySlot, type Slot } from '../fields/slot';
import { useSession } from '../session';
import { Differences } from './differences';

const GROUPS = new Map([
  ['balance', 'Knobs'],
  ['attacks', 'Attack verbs'],
  ['spells', 'Spells'],
  ['stats', 'Stats'],
  ['resources', 'Resources'],
  ['damageTypes', 'Damage types'],
  ['curves', 'Curves'],
  ['tables', 'Hit tables'],
]);

/** Names, notes and identity are the editor's, and so is a field that its spell does not read. */
function isTunable({ field: { type, unread } }: Slot): boolean {
  return !unread && (type.kind === 'list' ? type.item : type).kind !== 'text';
}

export function BalancePage(): ReactNode {
  const { pack } = useSession();
  const [search] = useSearchParams();
  const [filter, setFilter] = useState('');
  const asked = search.get('section') ?? '';
  const section = GROUPS.has(asked) ? asked : 'balance';
  const addressOf = (name: string): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(search), section: name })}`;
  return (
    <Page
      title="Balance"
      about="Move a number, and the builds that it reaches are fought again. Nothing changes for anyone else until you save."
    >
      <div className="balance">
        <div className="stack">
          <div className="row">
            <nav className="tabs grows" aria-label="Groups of knobs">
              {[...GROUPS]
                .filter(([name]) => pack.ids(name).length > 0)
                .map(([name, title]) => (
                  <Link
                    key={name}
                    to={addressOf(name)}
                    aria-current={name === section ? 'page' : undefined}
                    onClick={() => setFilter('')}
                  >
                    {title}
                  </Link>
                ))}
            </nav>
            <FilterBox value={filter} onChange={setFilter} />
          </div>
          <Sliders value>
            <Knobs section={section} filter={filter} />
          </Sliders>
        </div>
        <Differences />
      </div>
    </Page>
  );
}

function Knobs({ section, filter }: { section: string; filter: string }): ReactNode {
  const session = useSession();
  const knobs = session.pack
    .ids(section)
    .map((id) => ({
      id,
      title: labelOf(session.pack.nameOf({ section, id })),
      slot: entrySlot(session, { section, id }),
    }))
    .filter(({ id, title, slot }) => passes(filter, id, title, slot.field.doc));
  if (knobs.length === 0) return <Empty>Nothing here matches the filter.</Empty>;
  const singles = knobs.filter(({ slot }) => slot.field.type.kind !== 'record');
  return (
    <>
      {singles.length > 0 && (
        <div className="card entry">
          <div className="record">
            {singles.map(({ id, slot }) => (
              <FieldRow key={id} name={id} slot={slot} />
            ))}
          </div>
        </div>
      )}
      {knobs.map(
        ({ title, slot, slot: { field, path } }) =>
          field.type.kind === 'record' && (
            <Card key={path} title={title} about={<Prose>{field.doc}</Prose>}>
              <div className="entry terse">
                <RecordView slot={slot} type={field.type} shows={isTunable} />
              </div>
            </Card>
          ),
      )}
    </>
  );
}

import type { SectionFields } from '@quintain/contracts';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { withQuery } from '../api/client';
import { FilterBox, passes } from '../ui/filter';
import { count } from '../ui/format';
import { Card, Page } from '../ui/page';
import { Diagnostics, Empty } from '../ui/states';
import { pathOf, type EntryName } from './draft/draft-pack';
import { NewEntry, useEntryActions } from './entry-actions';
import { FieldRow, RecordView } from './fields/field-view';
import { FaultCount, labelOf } from './fields/notes';
import { Prose } from '../ui/prose';
import { blankOf, entrySlot } from './fields/slot';
import { editorAddress, useSession } from './session';

const FIRST_SECTION = 'skills';
/** Past these, an entry is listed only if it is open, edited or faulty. The filter reaches the rest. */
const MOST_LISTED = 300;

/** Every section, drawn from its field table. */
export function EditPage(): ReactNode {
  const { content, pack, diagnostics } = useSession();
  const [search] = useSearchParams();
  const section = search.get('section') ?? FIRST_SECTION;
  const table = pack.saved.sections.get(section);
  const id = search.get('id') ?? pack.ids(section)[0];
  const faulty = [...diagnostics.byEntry.values()];
  return (
    <Page
      title="Editor"
      about={table && <Prose>{table.doc}</Prose>}
      actions={
        pack.changed.length > 0 && (
          <Link className="button" to={withQuery('/balance', { content })}>
            See what my changes do
          </Link>
        )
      }
    >
      <nav className="tabs pack-sections" aria-label="Sections of the pack">
        {[...pack.saved.sections.keys()].map((name) => (
          <Link
            key={name}
            to={editorAddress(content, { section: name })}
            aria-current={name === section ? 'page' : undefined}
          >
            {labelOf(name)}{' '}
            <FaultCount
              diagnostics={faulty.flatMap((found) => (found.entry.section === name ? found.diagnostics : []))}
            />
          </Link>
        ))}
      </nav>
      <Diagnostics diagnostics={diagnostics.loose} />
      {table ? (
        <div className="editor">
          <EntryList key={section} table={table} chosen={id} />
          {id !== undefined && pack.has({ section, id }) ? (
            <EntryCard key={pathOf({ section, id })} table={table} entry={{ section, id }} />
          ) : (
            <Empty>
              {id === undefined ? `This pack has no ${section} yet.` : `There is no ${table.noun} “${id}”.`}
            </Empty>
          )}
        </div>
      ) : (
        <Empty>A pack has no section “{section}”.</Empty>
      )}
    </Page>
  );
}

function EntryList({ table, chosen }: { table: SectionFields; chosen: string | undefined }): ReactNode {
  const { content, pack, diagnostics } = useSession();
  const [filter, setFilter] = useState('');
  const entries = pack
    .ids(table.name)
    .map((id) => ({ section: table.name, id }))
    .filter((entry) => passes(filter, entry.id, pack.nameOf(entry)));
  const listed = entries.filter(
    (entry, place) =>
      place < MOST_LISTED || entry.id === chosen || pack.isChanged(entry) || diagnostics.of(entry).length > 0,
  );
  return (
    <div className="card entry-list">
      <FilterBox value={filter} onChange={setFilter} />
      <nav className="scroll" aria-label={`The pack's ${table.name}`}>
        {listed.map((entry) => (
          <Link
            key={entry.id}
            to={editorAddress(content, entry)}
            aria-current={entry.id === chosen ? 'page' : undefined}
            preventScrollReset
          >
            <span className="grows">{pack.labelOf(entry) || labelOf(table.name)}</span>
            {pack.isChanged(entry) && <span className="badge up">edited</span>}
            <FaultCount diagnostics={diagnostics.of(entry)} />
          </Link>
        ))}
        {entries.length > listed.length && (
          <p className="muted">Filter to find the other {count(entries.length - listed.length)}.</p>
        )}
      </nav>
      {table.entry && (
        <NewEntry table={table} start={blankOf(table.entry.type)} label={`New ${table.noun}`} />
      )}
    </div>
  );
}

function EntryCard({ table, entry }: { table: SectionFields; entry: EntryName }): ReactNode {
  const session = useSession();
  const slot = entrySlot(session, entry);
  const { type } = slot.field;
  const [actions, notice] = useEntryActions(table, entry);
  return (
    <Card
      title={session.pack.nameOf(entry) || labelOf(table.name)}
      about={<code>{slot.path}</code>}
      actions={actions}
    >
      {notice}
      <div className="entry">
        {type.kind === 'record' || type.kind === 'variant' ? (
          <RecordView slot={slot} type={type} shows={() => true} />
        ) : (
          <div className="record">
            <FieldRow name={entry.id ? (type.kind === 'list' ? 'rows' : 'points') : table.name} slot={slot} />
          </div>
        )}
      </div>
    </Card>
  );
}

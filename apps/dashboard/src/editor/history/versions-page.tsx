import type { Ref, RefMove } from '@quintain/contracts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { MAIN, useRefs } from '../../api/packs';
import { useChoices } from '../../ui/address';
import { dateTime, shortVersion } from '../../ui/format';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { Empty, Loaded } from '../../ui/states';
import { Promotion } from '../merging/promotion';
import { editorAddress, useSession } from '../session';
import { originOf, useMovesPage } from './moves';
import { VersionDiff } from './version-diff';

/** Every version that a ref has held, with what changed and the ways back. */
export function VersionsPage(): ReactNode {
  const { content } = useSession();
  const [choices] = useChoices();
  const refs = useRefs();
  const ref = refs.find(({ name }) => name === content) ?? refs.find(({ name }) => name === MAIN);
  const moves = useMovesPage(ref?.name ?? MAIN, ref?.version, choices.get('cursor'));
  if (!ref) return <Empty>No ref follows this version, so it has no history.</Empty>;
  return (
    <Page
      title={`Versions of ${ref.name}`}
      about="Nothing that was saved is lost. Going back is a new step, which can be undone too."
      actions={
        <Link className="button" to={editorAddress(ref.name)}>
          Back to the editor
        </Link>
      }
    >
      <Loaded query={moves}>
        {({ items, next }) => (
          <>
            <ol className="card moves">
              {items.map((move) => (
                <Move key={move.movedAt + move.version} move={move} target={ref} />
              ))}
            </ol>
            <Pager next={next} rows={items.length} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Move({ move, target }: { move: RefMove; target: Ref }): ReactNode {
  const [open, setOpen] = useState<'changes' | 'undo' | 'back'>();
  const { version, previous } = move;
  const short = shortVersion(version);
  const close = (): void => setOpen(undefined);
  const toggle = (name: NonNullable<typeof open>, label: string): ReactNode => (
    <button
      aria-expanded={open === name}
      aria-label={`${label}: ${short}`}
      onClick={() => setOpen(open === name ? undefined : name)}
    >
      {label}
    </button>
  );
  const shared = { target, onDone: close, onCancel: close };
  return (
    <li className="stack">
      <div className="row">
        <div className="what">
          <strong>{move.message ?? originOf(move)}</strong>{' '}
          {move.movedAt === target.movedAt && <span className="badge up">current</span>}
          <p className="muted">
            <Link to={editorAddress(version)}>
              <code>{short}</code>
            </Link>{' '}
            ·{' '}
            {[dateTime(move.movedAt), move.message && originOf(move), move.commit]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        {previous && toggle('changes', 'Changes')}
        {previous && toggle('undo', 'Undo')}
        {version !== target.version && toggle('back', 'Go back')}
      </div>
      {open === 'changes' && <VersionDiff before={previous!} after={version} />}
      {open === 'undo' && (
        <Promotion
          {...shared}
          title={`Undo ${short} alone`}
          version={previous!}
          base={version}
          message={`Undid ${short}`}
        />
      )}
      {open === 'back' && (
        <Promotion
          {...shared}
          title={`Go back to ${short}`}
          version={version}
          base={target.version}
          message={`Went back to ${short}`}
        />
      )}
    </li>
  );
}

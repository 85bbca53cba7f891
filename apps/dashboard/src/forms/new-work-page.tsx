import type { Outline, Ref } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { useMemo, useState, type ReactNode } from 'react';
import { NavLink, useLocation, useNavigate, useParams } from 'react-router';
import { withQuery } from '../api/client';
import { MAIN, useOutline, useRefs } from '../api/packs';
import { useAction } from '../api/use-action';
import { NotFound } from '../shell/dead-ends';
import { mapIn } from '../ui/address';
import { shortVersion, written } from '../ui/format';
import { Page } from '../ui/page';
import { Failure, Loaded } from '../ui/states';
import { KINDS, pageOf } from '../work/kinds';
import { newIdempotencyKey, startWork } from '../work/start-work';
import { checkValues, ExpectedCost } from './cost';
import { numberIn, overridesIn, Unfinished } from './draft';
import type { Body, Draft, FormProps, WorkForm } from './draft';
import { inFormWords } from './faults';
import { bind, ContentField, LevelField } from './fields';
import { OverridesField } from './overrides-field';
import { FORMS } from './work-forms';

/** A link gives the version that was fought, and the `ref` that it was asked of. Until that moves, it stands in. */
function withDefaults(
  draft: Draft,
  form: WorkForm,
  outline: Outline | undefined,
  ref: Ref | undefined,
): Draft {
  const filled = new URLSearchParams(draft);
  if (ref && ref.version === draft.get('content')) filled.set('content', ref.name);
  for (const [name, value] of Object.entries({ content: MAIN, ...(outline && form.defaults(outline)) })) {
    if (!filled.has(name) && value !== undefined) filled.set(name, value);
  }
  return filled;
}

function tabOf({ kind, question }: WorkForm): { name: string; label: string } {
  return question ?? { name: kind, label: KINDS[kind].label };
}

function bodyOf(form: WorkForm, draft: Draft): Body | Error {
  try {
    const level = form.ownsLevels ? undefined : numberIn(draft, 'level');
    return { ...mapIn(draft, 'also'), ...form.body(draft), level, set: overridesIn(draft) };
  } catch (error) {
    return error as Error;
  }
}

/** What the form carries over from the work that it repeats. */
function Carried({ draft, change, moved }: Omit<FormProps, 'outline'> & { moved?: Ref }): ReactNode {
  const also = mapIn<Written>(draft, 'also');
  return (
    <>
      {moved && (
        <p className="row whole warn">
          This is the version that was fought. Since then, {moved.name} has moved to{' '}
          {shortVersion(moved.version)}.
          <button type="button" onClick={() => change('content', moved.name)}>
            Use the newest {moved.name}
          </button>
        </p>
      )}
      {Object.keys(also).length > 0 && (
        <p className="whole muted">
          Also as before: <code>{written(also)}</code>
        </p>
      )}
    </>
  );
}

function Form({ form, identity }: { form: WorkForm; identity: string }): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState(() => new URLSearchParams(location.search));
  const content = typed.get('content');
  const outline = useOutline(content ?? MAIN);
  const ref = useRefs().find(({ name }) => name === typed.get('ref'));
  const draft = withDefaults(typed, form, outline.data, ref);
  const body = bodyOf(form, draft);
  const key = useMemo(newIdempotencyKey, [JSON.stringify(body)]);
  const submission = useAction({
    mutationFn: (ready: Body) => checkValues(form.kind, ready).then(() => startWork(form.kind, ready, key)),
    onSuccess: (work) => navigate(pageOf(work)),
  });
  const change: FormProps['change'] = (name, ...values) => {
    const next = new URLSearchParams(typed);
    next.delete(name);
    for (const value of values) next.append(name, value);
    if (name === 'content') next.delete('ref');
    setTyped(next);
    submission.reset();
    const search = `?${next.toString()}`;
    // The router's updates come too late for a field that is being typed in. It need only know the pack, for its links.
    if (name === 'content') void navigate({ search }, { replace: true, state: { identity } });
    else history.replaceState(history.state, '', search);
  };
  const fields = { draft, change };
  return (
    <>
      <nav className="tabs" aria-label="Kinds of work">
        {FORMS.map((each) => (
          <NavLink
            key={tabOf(each).name}
            to={withQuery(`/new/${tabOf(each).name}`, { content, ref: ref?.name })}
          >
            {tabOf(each).label}
          </NavLink>
        ))}
      </nav>
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          if (!(body instanceof Error)) submission.run(body);
        }}
      >
        <p className="muted">{form.about}</p>
        <div className="fields">
          <Carried {...fields} moved={ref?.name === draft.get('content') ? undefined : ref} />
          {form.kind === 'compare' && <ContentField label="Pack before" {...bind(fields, 'before')} />}
          <ContentField
            label={form.kind === 'compare' ? 'Pack after' : 'Pack'}
            {...bind(fields, 'content')}
          />
          <Loaded query={outline}>
            {(data) => (
              <>
                {!form.ownsLevels && <LevelField {...fields} outline={data} />}
                <form.Fields {...fields} outline={data} />
                <OverridesField {...fields} outline={data} />
              </>
            )}
          </Loaded>
        </div>
        {outline.data && (
          <div className="submit">
            <button className="primary" disabled={body instanceof Error || submission.isPending}>
              {form.verb}
            </button>
            {submission.error ? (
              <Failure error={inFormWords(submission.error, form, body)} />
            ) : body instanceof Unfinished ? (
              <p role="status" className="muted">
                {body.message}
              </p>
            ) : body instanceof Error ? (
              <Failure error={body} />
            ) : (
              <ExpectedCost form={form} body={body} />
            )}
          </div>
        )}
      </form>
    </>
  );
}

export function NewWorkPage(): ReactNode {
  const { kind } = useParams();
  const { key, state } = useLocation() as { key: string; state?: { identity: string } };
  // Following a link gives a fresh form. The form's own changes of the address keep it.
  const identity = state?.identity ?? key;
  const form = FORMS.find((each) => tabOf(each).name === kind);
  if (!form) return <NotFound />;
  return (
    <Page title={form.question?.label ?? `New ${KINDS[form.kind].label.toLowerCase()}`}>
      <Form key={identity} form={form} identity={identity} />
    </Page>
  );
}

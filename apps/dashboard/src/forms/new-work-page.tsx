import type { Outline, StoredWork, WorkKind } from '@quintain/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { NavLink, useLocation, useNavigate, useParams } from 'react-router';
import { path, post } from '../api/client';
import { MAIN, useOutline } from '../api/packs';
import { NotFound } from '../shell/dead-ends';
import { Page } from '../ui/page';
import { Failure, Loaded } from '../ui/states';
import { KINDS, pageOf } from '../work/kinds';
import { ExpectedCost } from './cost';
import { overridesIn, Unfinished, type Body, type Draft, type FormProps, type WorkForm } from './draft';
import { bind, ContentField, Input } from './fields';
import { FORMS } from './work-forms';

function start(kind: WorkKind, { suite, ...body }: Body): Promise<StoredWork> {
  return post(
    kind === 'suite' ? path`/v1/suites/${suite as string}/runs` : `/v1${KINDS[kind].collection}`,
    body,
  );
}

function withDefaults(draft: Draft, form: WorkForm, outline: Outline | undefined): Draft {
  const filled = new URLSearchParams(draft);
  for (const [name, value] of Object.entries({ content: MAIN, ...(outline && form.defaults(outline)) })) {
    if (!filled.has(name) && value !== undefined) filled.set(name, value);
  }
  return filled;
}

function bodyOf(form: WorkForm, draft: Draft): Body | Error {
  try {
    return { ...form.body(draft), set: overridesIn(draft) };
  } catch (error) {
    return error as Error;
  }
}

function Form({ form }: { form: WorkForm }): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState(() => new URLSearchParams(location.search));
  const outline = useOutline(typed.get('content') ?? MAIN);
  const draft = withDefaults(typed, form, outline.data);
  const body = bodyOf(form, draft);
  const submission = useMutation({
    mutationFn: (ready: Body) => start(form.kind, ready),
    onSuccess: (work) => navigate(pageOf(work)),
  });
  const change: FormProps['change'] = (name, ...values) => {
    const next = new URLSearchParams(typed);
    next.delete(name);
    for (const value of values) next.append(name, value);
    setTyped(next);
    submission.reset();
    // Past the router, whose updates come too late for a field that is being typed in.
    history.replaceState(history.state, '', `?${next.toString()}`);
  };
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        if (!(body instanceof Error)) submission.mutate(body);
      }}
    >
      <p className="muted">{form.about}</p>
      <div className="fields">
        {form.kind === 'compare' && (
          <ContentField label="Pack before" {...bind({ draft, change }, 'before')} />
        )}
        <ContentField
          label={form.kind === 'compare' ? 'Pack after' : 'Pack'}
          {...bind({ draft, change }, 'content')}
        />
        <Loaded query={outline}>
          {(data) => <form.Fields draft={draft} change={change} outline={data} />}
        </Loaded>
        <Input
          label="Overrides"
          lines={2}
          hint="One PATH=VALUE on each line. They change this run only, and not the pack."
          {...bind({ draft, change }, 'set')}
        />
      </div>
      {outline.data && (
        <div className="submit">
          <button className="primary" disabled={body instanceof Error || submission.isPending}>
            {form.verb}
          </button>
          {submission.error ? (
            <Failure error={submission.error} />
          ) : body instanceof Unfinished ? (
            <p role="status" className="muted">
              {body.message}
            </p>
          ) : body instanceof Error ? (
            <Failure error={body} />
          ) : (
            <ExpectedCost kind={form.kind} body={body} />
          )}
        </div>
      )}
    </form>
  );
}

export function NewWorkPage(): ReactNode {
  const { kind } = useParams();
  const { key } = useLocation();
  const form = FORMS.find((each) => each.kind === kind);
  if (!form) return <NotFound />;
  return (
    <Page title={`New ${KINDS[form.kind].label.toLowerCase()}`}>
      <nav className="tabs" aria-label="Kinds of work">
        {FORMS.map((each) => (
          <NavLink key={each.kind} to={`/new/${each.kind}`}>
            {KINDS[each.kind].label}
          </NavLink>
        ))}
      </nav>
      <Form key={key} form={form} />
    </Page>
  );
}

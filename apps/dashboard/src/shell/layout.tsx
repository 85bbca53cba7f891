import type { ReactNode } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration, useSearchParams } from 'react-router';
import { withQuery } from '../api/client';
import { apiKey, askForKey, useKeyRequest } from '../api/key';
import { KeyPrompt } from './key-prompt';
import { ThemePicker } from './theme-picker';

const SECTIONS = [
  ['/', 'Overview'],
  ['/builds', 'Builds'],
  ['/work', 'Results'],
  ['/suites', 'Suites'],
  ['/history', 'History'],
  ['/balance', 'Balance'],
  ['/edit', 'Editor'],
  ['/files', 'Sheets'],
] as const;

export function Layout(): ReactNode {
  const keyRequest = useKeyRequest();
  const content = useSearchParams()[0].get('content');
  return (
    <>
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <header className="bar">
        <Link className="brand" to={withQuery('/', { content })}>
          Quintain
        </Link>
        <nav aria-label="Sections">
          {SECTIONS.map(([to, label]) => (
            <NavLink key={to} to={withQuery(to, { content })}>
              {label}
            </NavLink>
          ))}
        </nav>
        <Link className="button primary" to={withQuery('/new/simulation', { content })}>
          New run
        </Link>
        {apiKey() && keyRequest !== 'refused' && <button onClick={() => askForKey('chosen')}>API key</button>}
        <ThemePicker />
      </header>
      <main id="main" tabIndex={-1}>
        {keyRequest && <KeyPrompt isRefused={keyRequest === 'refused'} />}
        {keyRequest !== 'refused' && <Outlet />}
      </main>
      <ScrollRestoration />
    </>
  );
}

import type { ReactNode } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router';
import { apiKey, askForKey, useKeyWanted } from '../api/key';
import { KeyPrompt } from './key-prompt';
import { ThemePicker } from './theme-picker';

const SECTIONS = [
  ['/', 'Overview'],
  ['/work', 'Results'],
  ['/suites', 'Suites'],
  ['/history', 'History'],
  ['/balance', 'Balance'],
  ['/edit', 'Editor'],
] as const;

export function Layout(): ReactNode {
  const keyWanted = useKeyWanted();
  return (
    <>
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <header className="bar">
        <Link className="brand" to="/">
          Quintain
        </Link>
        <nav aria-label="Sections">
          {SECTIONS.map(([to, label]) => (
            <NavLink key={to} to={to}>
              {label}
            </NavLink>
          ))}
        </nav>
        <Link className="button primary" to="/new/simulation">
          New run
        </Link>
        {apiKey() && <button onClick={askForKey}>API key</button>}
        <ThemePicker />
      </header>
      <main id="main" tabIndex={-1}>
        {keyWanted && <KeyPrompt />}
        <Outlet />
      </main>
      <ScrollRestoration />
    </>
  );
}

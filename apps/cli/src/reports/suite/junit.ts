import type { Check, SuiteResult } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { diagnosticLines } from '../../terminal/diagnostics';
import { render, visible } from '../../terminal/text';
import { causeLabel, causeTexts, foundLines } from './summary';

/** XML 1.0 has no way to write these, nor the control characters that `visible` spells out. */
const UNWRITABLE = /[\p{Cs}\uFFFE\uFFFF]/gu;

function escaped(text: string): string {
  return visible(text)
    .replace(UNWRITABLE, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, string | number>, content: string): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function details(lines: readonly string[], diagnostics: readonly Diagnostic[]): string {
  return [...lines, ...diagnosticLines(diagnostics).map((line) => render(line))].map(escaped).join('\n');
}

function documentOf(name: string, counts: Record<string, number>, cases: readonly string[]): string {
  const attributes = { name, tests: cases.length, ...counts };
  const suite = element('testsuite', attributes, `\n${cases.join('\n')}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', attributes, `\n${suite}\n`)}\n`;
}

function outcomeOf(check: Check): string {
  const { verdict, message, kind, diagnostics } = check;
  const text = details(
    [message, ...foundLines(check), ...causeTexts(check).map((cause) => `${causeLabel(check)}: ${cause}`)],
    diagnostics,
  );
  if (verdict === 'pass') return element('system-out', {}, text);
  return verdict === 'fail'
    ? element('failure', { message, type: kind }, text)
    : element('skipped', { message }, text);
}

/** A test case for each check. One that is inconclusive is skipped. */
export function junitOf({ suite, checks, counts, timing }: SuiteResult): string {
  const cases = checks.map((check) =>
    element('testcase', { classname: `${suite}.${check.kind}`, name: check.name }, outcomeOf(check)),
  );
  const time = Number(timing.wallSeconds.toFixed(3));
  return documentOf(suite, { failures: counts.fail, errors: 0, skipped: counts.inconclusive, time }, cases);
}

export function refusedJunitOf(suite: string, diagnostics: readonly Diagnostic[]): string {
  const error = element('error', { message: 'The suite could not be run.' }, details([], diagnostics));
  return documentOf(suite, { failures: 0, errors: 1, skipped: 0 }, [
    element('testcase', { classname: suite, name: 'loads' }, error),
  ]);
}

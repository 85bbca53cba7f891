// A report is the dashboard itself, with its script, its styles and one answer inside the page.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { ReportData, ReportSubject } from '@quintain/contracts';
import { PackSet, type StudyPacks } from '@quintain/studies';
import { outlineOf } from './outline';

/** Nothing can be fetched or sent, whatever the page holds. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";

export function reportHtml(subject: ReportSubject, packs: StudyPacks): string {
  const index = createRequire(import.meta.url).resolve('#dist/dashboard/index.html');
  const asset = (name: string): string => readFileSync(join(dirname(index), name), 'utf8');
  const outlines = Object.values(packs).map((content) =>
    outlineOf(new PackSet({ content }).catalog({}), content.version),
  );
  const data: ReportData = { subject, outlines };
  // No `<` is left that could end a script early.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const script = (name: string): string => asset(name).replace(/<(?=\/script|!--)/gi, '\\x3c');
  return readFileSync(index, 'utf8').replace(
    /<(?:link|script)[^>]*"\/assets\/([^"]+)"[^>]*>(?:<\/script>)?|<noscript>.*<\/noscript>/g,
    (_, name?: string) => {
      if (name === undefined) return '<noscript>This report needs JavaScript.</noscript>';
      if (name.endsWith('.css')) return `<style>${asset(name)}</style>`;
      if (name.endsWith('.js'))
        return `<script type="application/json" id="report">${json}</script>\n<script type="module">${script(name)}</script>`;
      return `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(asset(name))}" />`;
    },
  );
}

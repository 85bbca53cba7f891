import { readFileSync } from 'node:fs';
import { SaxesParser } from 'saxes';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { folderWith, quintain } from '../cli/quintain';
import { NOISY } from '../studies/fixtures';
import { dojo, HONE } from './packs';

/** Throws unless the XML is well formed. */
function elementsOf(xml: string) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ element: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

async function regress(content, baseline = dojo()) {
  const folder = folderWith({ 'new.json': content, 'old.json': baseline });
  const packs = ['--content', `${folder}/new.json`, '--baseline', `${folder}/old.json`];
  const reports = ['--junit', `${folder}/out/junit.xml`, '--markdown', `${folder}/out/report.md`];
  const ran = await quintain(
    'regress',
    '--suite',
    'nightly',
    '--no-cache',
    '--threads',
    1,
    ...packs,
    ...reports,
  );
  const read = (name) => readFileSync(`${folder}/out/${name}`, 'utf8');
  return { ...ran, junit: elementsOf(read('junit.xml')), markdown: read('report.md') };
}

it('exits 1 on drift, and each report names the edit and the size', async () => {
  const { status, stdout, junit, markdown } = await regress(dojo({}, '50%'));
  expect(status).toBe(1);
  for (const report of [stdout, markdown]) {
    expect(report).toContain('dps moved +25%, from 120 to 150.');
    expect(report).toContain(`${HONE}: 20% → 50%`);
  }
  expect(junit[1]).toMatchObject({ element: 'testsuite', tests: '2', failures: '1', skipped: '0' });
  expect(junit.slice(-2)).toMatchObject([{ name: 'abbot in yard: drift within 1%' }, { element: 'failure' }]);
});

it('exits 0 when it holds, 3 when it cannot tell, and 2 with reports of a suite that is faulty', async () => {
  const close = { maxIterations: 500, assert: [{ metric: 'dps', build: 'monk', atLeast: 110 }] };
  expect(await regress(dojo())).toMatchObject({
    status: 0,
    markdown: expect.stringContaining('`nightly` passed'),
  });
  const unsure = await regress(dojo(close, '20%', NOISY), dojo({}, '20%', NOISY));
  expect([unsure.status, unsure.junit.at(-1).element]).toEqual([3, 'skipped']);
  const faulty = await regress(dojo({ tolerance: 'loose' }));
  expect([faulty.status, faulty.junit.at(-1).element]).toEqual([2, 'error']);
  expect(faulty.markdown).toContain('could not be run');
});

it("keeps a pack's names as text", async () => {
  const name = '`` <img src=x> ]]> "&amp;" [a](b) @all\n# \u001b[2J\u0000\uffff';
  const content = dojo({ assert: [{ metric: 'dps', build: name, atLeast: 200 }] }, '20%', {
    builds: { [name]: dojo().builds.monk },
  });
  const { status, stdout, junit, markdown } = await regress(content);
  expect(status).toBe(1);
  expect(stdout).not.toContain('\u001b');
  expect(junit.at(-2).name).toContain('`` <img src=x> ]]> "&amp;" [a](b) @all\\u000a# \\u001b');
  const outsideCode = (await marked(markdown)).replace(/<code>[^<]*<\/code>/g, '');
  expect(markdown).toContain('@all');
  expect(outsideCode).not.toMatch(/img|@all|<a|<h1/);
});

it('keeps the Markdown short enough for a comment', async () => {
  const builds = Object.fromEntries(
    Array.from({ length: 600 }, (_, index) => [`build_${index}`, dojo().builds.abbot]),
  );
  const { markdown } = await regress(
    dojo({ maxIterations: 2 }, '50%', { builds }),
    dojo({}, '20%', { builds }),
  );
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/601 failed[^]*…and \d+ more/);
});

it('refuses a report that it cannot write', async () => {
  const { status, stderr } = await quintain('regress', '--suite', 'nightly', '--junit', folderWith({}));
  expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write the report')]);
});

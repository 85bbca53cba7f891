import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { folderWith } from '../cli/quintain';

const PAGES = globSync(['*.md', 'docs/**/*.md']);

function tokensOf(page, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function relativeLinksOf(page) {
  return tokensOf(page, 'link', 'image')
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { href, anchor, file: path === '' ? page : join(dirname(page), path) };
    });
}

function brokenLinksOf(page) {
  return relativeLinksOf(page)
    .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)))
    .map(({ href }) => href);
}

test('a link to a missing file or heading is found, in a table too', () => {
  const folder = folderWith({
    'a.md':
      '# Top\n\n[a](#top) [b](#end) ![c](c.png)\n\n| x |\n| - |\n| [d](b.md#a-games-ci) [e](b.md#fenced) |\n',
    'b.md': "## A game's `CI`\n\n```sh\n# fenced\n```\n",
  });
  expect(brokenLinksOf(join(folder, 'a.md'))).toEqual(['#end', 'c.png', 'b.md#fenced']);
});

test.each(PAGES)('each link in %s leads somewhere', (page) => {
  expect(brokenLinksOf(page)).toEqual([]);
});

test.each(PAGES)('no two headings in %s share an anchor', (page) => {
  const anchors = anchorsOf(page);
  expect(anchors).toEqual([...new Set(anchors)]);
});

test('the README links to every page, and some page shows every image', () => {
  const linkedFrom = (pages) => pages.flatMap(relativeLinksOf).map(({ file }) => file);
  expect(linkedFrom(['README.md'])).toEqual(expect.arrayContaining(globSync('docs/**/*.md')));
  expect(linkedFrom(PAGES)).toEqual(expect.arrayContaining(globSync('docs/images/*')));
});

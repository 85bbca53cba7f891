import { LIMITS } from '@quintain/model';
import { expect, it } from 'vitest';
import { describeService } from './harness';
import { HEFT, PACK, packWith } from './pack';

const YAML = { 'content-type': 'application/yaml' };

describeService('content', (service) => {
  it('names a version by its text, however that arrives, and gives the text back', async () => {
    const text = JSON.stringify(PACK, undefined, 1);
    const first = await service.post('/v1/content?message=first&commit=abc', text);
    expect(first).toMatchObject({ status: 201, body: { message: 'first', commit: 'abc', diagnostics: [] } });
    const { version } = first.body;
    expect(first.headers.get('location')).toBe(`/v1/content/${version}`);

    expect((await service.post('/v1/content', text, YAML)).body).toMatchObject({ version, message: 'first' });
    expect((await service.post('/v1/content', { files: { 'a.json': text } })).body.version).toBe(version);
    expect((await service.get(`/v1/content/${version}/files`)).body.files).toEqual({ 'pack.json': text });
  });

  it('keeps any text of several files, and any message', async () => {
    const files = { 'b.yaml': '# é \u{1F3B2}\r\ntags: [x]\r\n', 'a/deep.json': JSON.stringify(PACK) };
    const { body } = await service.post('/v1/content', { files, message: 'a\u0000b' });
    expect(body.message).toBe('a\uFFFDb');
    expect((await service.get(`/v1/content/${body.version}/files`)).body.files).toEqual(files);
  });

  it('stores a pack with a faulty entry, with its diagnostics, unless it is told to be strict', async () => {
    const text = 'skills:\n  slow: { form: strike, time: 2 }\n';
    const diagnostics = [{ code: 'missing-unit', file: 'pack.yaml', line: 2 }];
    expect(await service.post('/v1/content?strict=true', text, YAML)).toMatchObject({
      status: 422,
      body: { diagnostics },
    });
    await service.upload(text, 'faulty');
    expect((await service.get('/v1/content/faulty')).body).toMatchObject({ refs: ['faulty'], diagnostics });
  });

  it('records the moves of a ref, and lets only one of several saves from the same version win', async () => {
    const base = await service.upload(PACK, 'team/next');
    await service.upload(PACK, 'team/next');
    const saves = await Promise.all(
      [1, 2, 3].map((jab) => service.post(`/v1/content?ref=team/next&previous=${base}`, packWith({ jab }))),
    );
    expect(saves.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409, 409]);
    const winner = saves.find(({ status }) => status === 201).body.version;

    const back = await service.request('PUT', '/v1/refs/team%2Fnext', { version: base, message: 'undo' });
    expect(back.body).toMatchObject({ name: 'team/next', version: base });
    expect(await service.all('/v1/refs/team%2Fnext/moves?limit=2')).toMatchObject([
      { version: base, previous: winner, message: 'undo' },
      { version: winner, previous: base },
      { version: base, previous: null },
    ]);
    expect(await service.all('/v1/refs')).toContainEqual(back.body);
    expect((await service.all('/v1/content?limit=2')).map(({ version }) => version)).toContain(winner);
  });

  it('shows what differs between two versions', async () => {
    await service.upload(PACK, 'old');
    await service.upload(packWith({ heft: '35%' }), 'new');
    const { body } = await service.get('/v1/content/old/diff/new');
    expect(body.changes).toMatchObject([{ path: HEFT, before: '20%', after: '35%' }]);
  });

  it.each([
    ['broken YAML', 422, 'POST', '/v1/content', 'a: [', YAML],
    ['broken JSON as a pack', 422, 'POST', '/v1/content', '{"skills": '],
    ['an empty pack', 422, 'POST', '/v1/content', ''],
    ['files that are not text', 422, 'POST', '/v1/content', { files: { a: 1 } }],
    ['a pack past the limit', 422, 'POST', '/v1/content', '#'.repeat(LIMITS.packBytes + 1), YAML],
    ['a ref that cannot be a name', 422, 'POST', '/v1/content?ref=a%00b', PACK],
    ['plain text', 415, 'POST', '/v1/content', 'a: 1', { 'content-type': 'text/plain' }],
    ['YAML where JSON belongs', 415, 'POST', '/v1/simulations', 'a: 1', YAML],
    ['broken JSON', 400, 'POST', '/v1/simulations', '{'],
    ['no body', 422, 'POST', '/v1/simulations'],
    ['deep nesting', 422, 'POST', '/v1/simulations', '['.repeat(100_000) + ']'.repeat(100_000)],
    ['a large request', 413, 'POST', '/v1/simulations', { build: 'x'.repeat(1_100_000) }],
    ['an unknown version', 404, 'GET', '/v1/content/no%00such'],
    ['an unknown ref', 404, 'GET', '/v1/refs/nothing/moves'],
    ['an id that is no id', 404, 'GET', '/v1/simulations/7/events'],
    ['a made-up cursor', 422, 'GET', '/v1/content?cursor=x'],
    ['a misspelled filter', 422, 'GET', '/v1/simulations?staus=done'],
    ['a broken address', 400, 'GET', '/v1/content/%zz'],
    ['an unknown route', 404, 'GET', '/v1/nothing'],
  ])('answers %s with a problem, %i', async (...[, status, method, path, body, headers]: any[]) => {
    const answer = await service.request(method, path, body, headers);
    expect(answer.body).toMatchObject({ status, detail: expect.stringMatching(/\w/) });
    expect(answer.status).toBe(status);
    expect(answer.headers.get('content-type')).toContain('application/problem+json');
    if (status === 422) expect(answer.body.diagnostics).not.toHaveLength(0);
  });

  it('describes itself', async () => {
    const { paths } = (await service.get('/openapi.json')).body;
    for (const kind of ['simulations', 'sweeps', 'comparisons', 'solves', 'audits']) {
      const { requestBody, responses } = paths[`/v1/${kind}`].post;
      expect(JSON.stringify(requestBody)).toContain('"seed"');
      expect(responses).toHaveProperty('202');
      expect(JSON.stringify(paths[`/v1/${kind}/{id}`].get.responses[200])).toContain('"cpuSeconds"');
    }
    expect((await service.get('/docs')).text).toContain('swagger-ui');
    expect((await service.get('/docs/swagger-ui-bundle.js')).status).toBe(200);
    expect((await service.get('/health')).body.status).toBe('ok');
    expect((await service.get('/ready')).body).toMatchObject({ workers: 1, threads: 1 });
  });
});

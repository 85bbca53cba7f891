import { expect, it } from 'vitest';
import { Client } from '../service/client';
import { describeService } from '../service/harness';
import { CAST, FILES, SKILLS } from './pack';

const SLOWER = { path: 'skills.chop.time', value: '2s' };
const STRONGER = { path: 'spells.flame.power', value: 199 };

describeService('moving a ref', (service) => {
  const upload = (ref: string, files: object = FILES) => service.upload({ files }, ref);
  const save = (ref: string, version: string, edit: object, more = {}, client: Client = service) =>
    client.post(`/v1/content/${version}/edits`, { ref, edits: [edit], ...more });
  const skillsOf = async (ref: string) =>
    (await service.get(`/v1/content/${ref}/files`)).body.files['skills.yaml'];
  const stored = async (files: object) => (await service.post('/v1/content', { files })).body.version;
  const [slower, stronger] = [
    (text) => text.replace('1.2s #', '2s #'),
    (text) => text.replace('power: 50', 'power: 199'),
  ];

  it('keeps both of two saves, and refuses the second only if it asks for that', async () => {
    const base = await upload('two');
    await save('two', base, STRONGER);
    expect((await save('two', base, SLOWER, { previous: base })).status).toBe(409);
    expect(await save('two', base, SLOWER)).toMatchObject({ status: 201, body: { refs: ['two'] } });
    expect(await skillsOf('two')).toBe(slower(stronger(SKILLS)));
    expect((await save('tow', base, SLOWER)).status).toBe(409);
  });

  it('names a value that both changed, and takes a choice', async () => {
    const base = await upload('clash');
    await save('clash', base, STRONGER);
    const mine = { ...STRONGER, value: 7 };
    expect(await save('clash', base, mine)).toMatchObject({
      status: 409,
      body: { conflicts: [{ path: STRONGER.path, base: 50, mine: 7, theirs: 199 }] },
    });
    expect(await skillsOf('clash')).toBe(stronger(SKILLS));
    await save('clash', base, mine, { keep: { [STRONGER.path]: 'mine' } });
    expect(await skillsOf('clash')).toBe(SKILLS.replace('power: 50', 'power: 7'));
  });

  it('refuses two sound saves that are broken together', async () => {
    const base = await upload('broken');
    await save('broken', base, { path: 'builds.wand' });
    const heir = { path: 'builds.heir', value: { extends: 'wand' } };
    expect(await save('broken', base, heir)).toMatchObject({
      status: 409,
      body: { diagnostics: [{ path: 'builds.heir.extends' }] },
    });
    expect((await save('broken', base, heir, { allowErrors: true })).status).toBe(201);
  });

  it('merges an upload and a promotion from their base', async () => {
    const files = { ...FILES, 'skills.yaml': slower(SKILLS).replace('combat team', 'whole team') };
    const base = await upload('up');
    await upload('promote');
    for (const ref of ['up', 'promote']) await save(ref, base, STRONGER);
    expect((await service.post(`/v1/content?ref=up&base=${base}`, { files })).body.refs).toEqual(['up']);
    expect(await skillsOf('up')).toBe(stronger(files['skills.yaml']));

    const version = await stored(files);
    expect((await service.post(`/v1/content/${version}/merge`, { onto: 'promote' })).body).toMatchObject({
      base,
      gained: [{ path: STRONGER.path, after: 199 }],
      changes: [{ path: SLOWER.path }],
      conflicts: [],
    });
    await service.request('PUT', '/v1/refs/promote', { version, base: base.slice(0, 8) });
    expect(await skillsOf('promote')).toBe(stronger(files['skills.yaml']));
  });

  it('lays a lone file over the others', async () => {
    const base = await upload('lone');
    const cast = CAST.replace('12.5s', '20s');
    const version = await stored({ 'all.yaml': cast });
    expect(
      (await service.post(`/v1/content/${version}/merge`, { onto: 'lone' })).body.deletedFiles,
    ).toContain('skills.yaml');
    await service.request('PUT', '/v1/refs/lone', { version, base, partial: true });
    expect((await service.get('/v1/content/lone/files')).body.files).toEqual({
      ...FILES,
      'cast/all.yaml': cast,
    });
  });

  it('accepts a run without erasing what was saved to the baseline since', async () => {
    const files = { ...FILES, 'suites.yaml': 'suites:\n  s: { baseline: released, maxIterations: 250 }\n' };
    const base = await upload('released', files);
    await upload('next', { ...files, 'skills.yaml': slower(SKILLS) });
    const run = await service.complete('/v1/suites/s/runs', { content: 'next' });
    await save('released', base, STRONGER);
    expect((await service.post(`/v1/suites/s/runs/${run.id}/accept`, {})).status).toBeLessThan(300);
    expect(await skillsOf('released')).toBe(slower(stronger(SKILLS)));
  });

  it.runIf(service.setUp === 'real')(
    'keeps every one of many saves that race through two API processes',
    async () => {
      const second = Object.assign(new Client(), { url: (await service.run(['api'])).url });
      service.url = service.api.url;
      const items = Array.from({ length: 12 }, (_, number) => `ring_${number}`);
      const base = await upload('crowd', {
        ...FILES,
        'items.json': JSON.stringify({ items: Object.fromEntries(items.map((id) => [id, { slot: id }])) }),
      });
      const answers = await Promise.all(
        items.map((id, index) =>
          save('crowd', base, { path: 'builds.axe.items', value: [id] }, {}, index % 2 ? second : service),
        ),
      );
      expect(answers.map(({ status }) => status)).toEqual(items.map(() => 201));
      const { entries } = (await second.get('/v1/content/crowd/entries')).body;
      expect(entries.find(({ id }) => id === 'axe').written.items.toSorted()).toEqual(items.toSorted());
      expect(await service.all('/v1/refs/crowd/moves')).toHaveLength(13);
    },
  );
});

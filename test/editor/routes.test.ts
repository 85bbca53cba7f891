import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { describeService } from '../service/harness';
import { CAST, FILES, SKILLS } from './pack';

const harder = (physical) => [{ path: ['skills', 'chop', 'damage', 'physical'], value: physical }];

describeService(
  'editing',
  (service) => {
    const upload = (ref: string, files: object = FILES) => service.upload({ files }, ref);
    const preview = async (version: string, request: object) => {
      const { status, text } = await service.post(`/v1/content/${version}/preview`, request);
      expect(status, text).toBe(200);
      return [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
    };

    it('gives the field tables, and the entries as they are written', async () => {
      const { sections } = (await service.get('/v1/fields')).body;
      const spells = sections.find(({ name }) => name === 'spells');
      expect(spells.fixed.flame.type.fields.school).toMatchObject({ identity: true, default: 'fire' });

      const { entries, diagnostics } = (await service.get(`/v1/content/${await upload('read')}/entries`))
        .body;
      expect(entries).toContainEqual({ section: 'balance', id: 'armorFactor', written: null });
      expect(entries.find(({ section }) => section === 'skills').written).toMatchObject({
        time: '1.2s',
        sound: 'chop.wav',
      });
      expect(diagnostics).toMatchObject([{ code: 'unknown-field', path: 'skills.chop.sound' }]);
    });

    it('checks a draft and stores nothing', async () => {
      const check = `/v1/content/${await upload('check')}/check`;
      const { body } = await service.post(check, { edits: [{ path: 'skills.chop.time', value: 3 }] });
      expect(body.diagnostics).toContainEqual(
        expect.objectContaining({ code: 'missing-unit', path: 'skills.chop.time' }),
      );
      expect((await service.get(`/v1/content/${body.version}`)).status).toBe(404);

      const stray = await service.post(check, { edits: [{ path: 'skills.chop.tiem', value: '1s' }] });
      expect(stray).toMatchObject({ status: 422, body: { diagnostics: [{ code: 'unknown-field' }] } });
    });

    it('saves only the bytes that were edited, and lets one of two racing saves of one value win', async () => {
      const version = await upload('race');
      const save = (physical) =>
        service.post(`/v1/content/${version}/edits`, { ref: 'race', edits: harder(physical) });
      const answers = await Promise.all([save(110), save(120)]);
      expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 409]);

      const winner = answers[0].status === 201 ? 110 : 120;
      expect((await service.get('/v1/content/race/files')).body.files).toEqual({
        'skills.yaml': SKILLS.replace('physical: 100', `physical: ${winner}`),
        'cast/all.yaml': CAST,
      });
    });

    it('downloads the files as an archive, unless one would unpack elsewhere', async () => {
      const version = await upload('zip');
      const archive = await (await fetch(`${service.url}/v1/content/zip/archive`)).arrayBuffer();
      const unpacked = Object.entries(unzipSync(new Uint8Array(archive)));
      expect(Object.fromEntries(unpacked.map(([path, bytes]) => [path, strFromU8(bytes)]))).toEqual({
        [`pack-${version}/skills.yaml`]: SKILLS,
        [`pack-${version}/cast/all.yaml`]: CAST,
      });
      for (const name of ['../up.yaml', '/root.yaml', 'a\\..\\..\\b.yaml', 'C:drive.yaml']) {
        await upload('zip', { [name]: SKILLS, 'cast.yaml': CAST });
        expect((await service.get('/v1/content/zip/archive')).status, name).toBe(422);
      }
    });

    it('fights only the builds that an edit reaches', async () => {
      const events = await preview(await upload('preview'), { edits: harder(150) });
      expect(events).toMatchObject([
        { kind: 'plan', pairs: [{ build: 'axe', encounter: 'yard' }], unreached: 1 },
        { kind: 'change', build: 'axe', before: 80, after: 120, difference: 40, verdict: 'buffed' },
        { kind: 'done' },
      ]);
    });

    it('previews the first builds of a crowd, counts the rest, and fights any that is named', async () => {
      const heirs = Array.from({ length: 2_100 }, (_, number) => `  heir_${number}: { extends: wand }`);
      const version = await upload('crowd', { ...FILES, 'z.yaml': ['builds:', ...heirs].join('\n') });
      expect((await preview(version, { edits: harder(150) }))[0]).toEqual({
        kind: 'plan',
        pairs: [{ build: 'axe', encounter: 'yard' }],
        unreached: 1_999,
        omitted: 102,
      });
      expect(await preview(version, { edits: [], builds: ['heir_2099'] })).toMatchObject([
        { unreached: 0, omitted: 0 },
        { build: 'heir_2099', before: 40 },
        { kind: 'done' },
      ]);
    });

    it('gives the standing figures for no edits, and the cause for a build that an edit breaks', async () => {
      const version = await upload('preview');
      expect((await preview(version, { edits: [] })).slice(1, -1)).toMatchObject([
        { build: 'axe', before: 80, difference: 0 },
        { build: 'wand', before: 40, difference: 0 },
      ]);
      const [, broken] = await preview(version, { edits: harder('plenty') });
      expect(broken).toMatchObject({ kind: 'refused', build: 'axe' });
      expect(broken.diagnostics).toContainEqual(
        expect.objectContaining({ path: 'skills.chop.damage.physical' }),
      );
    });

    it('previews a build that only the draft has, or that only the draft can fight', async () => {
      const version = await upload('new', {
        ...FILES,
        'skills.yaml': SKILLS.replace('lightning: 50', 'lightning: lots'),
      });
      const edits = [
        { path: 'builds.heir', value: { extends: 'axe' } },
        { path: 'skills.zap.damage.lightning', value: 75 },
      ];
      const changes = (await preview(version, { edits })).slice(1, -1);
      expect(Object.fromEntries(changes.map((change) => [change.build, change]))).toMatchObject({
        heir: { kind: 'change', before: null, after: 80 },
        wand: { kind: 'change', before: null, after: 60, diagnostics: [] },
      });
    });

    it('previews the figures that a comparison of the saved edits gives', async () => {
      const before = await upload('same');
      const edits = harder([50, 160]);
      const [, { kind: _, ...previewed }] = await preview(before, { edits });
      const after = (await service.post(`/v1/content/${before}/edits`, { edits })).body.version;
      const compared = await service.complete('/v1/comparisons', {
        before,
        after,
        builds: ['axe'],
        iterations: 1000,
      });
      expect(previewed.ci95).toBeGreaterThan(0);
      expect(compared.result.changes).toEqual([previewed]);
    });

    it('drops the work of previews whose listeners have gone', async () => {
      const version = await upload('stale');
      // Each would take hours, and more of them than this are never let run at once.
      const edits = [
        ...harder([1, 199]),
        { path: 'skills.chop.time', value: '10ms' },
        { path: 'encounters.yard.duration', value: '120min' },
      ];
      for (let count = 0; count < 20; count++) {
        const listener = new AbortController();
        const { status } = await fetch(`${service.url}/v1/content/${version}/preview`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ edits, iterations: 16_000 }),
          signal: listener.signal,
        });
        expect(status).toBe(200);
        listener.abort();
      }
      expect((await preview(version, { edits: harder(200) }))[1]).toMatchObject({ difference: 80 });
      expect(service.api.output.stderr).not.toMatch(/\bat .*\.[jt]s|"stack"/);
    });
  },
  { setUps: ['embedded'] },
);

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, quintain, quintainJson } from '../cli/quintain';
import { operate } from '../operations/common';
import { describeService } from './harness';
import { PACK } from './pack';

const MAP = 'section: skills\nid: Key\ncolumns: { Delay: { path: time, unit: ms } }';
const SHEET = new File(['Key,Delay,Notes\njab,500,quick\n'], 'spells.csv');

describeService(
  'sheets and logs',
  (service) => {
    async function send(path, fields) {
      const body = new FormData();
      for (const [name, value] of Object.entries<any>(fields)) body.set(name, value);
      const response = await fetch(service.url + path, { method: 'POST', body });
      const text = await response.text();
      return { status: response.status, body: text.startsWith('{') ? JSON.parse(text) : text };
    }

    it('imports a sheet, after a dry run, and exports it again', async () => {
      const version = await service.upload(PACK, 'sheets');
      const route = '/v1/content/sheets/import';
      expect(await send(route, { sheet: SHEET })).toMatchObject({
        status: 422,
        body: { map: expect.stringContaining('id: Key') },
      });
      expect(await send(route, { sheet: SHEET, map: MAP, dryRun: 'true', ref: 'sheets' })).toMatchObject({
        body: { changes: [{ path: 'skills.jab.time', before: '1s', after: '0.5s' }], saved: null },
      });
      expect((await service.get('/v1/content/sheets')).body.version).toBe(version);
      await send(route, { sheet: SHEET, map: new File([MAP], 'map.yaml'), ref: 'sheets' });
      expect((await service.get('/v1/content/sheets/export?format=resolved')).body.skills.jab.time).toBe(0.5);
      expect((await send(`/v1/content/${version}/export`, { sheet: SHEET, map: MAP })).body).toBe(
        'Key,Delay,Notes\njab,1000,quick\n',
      );

      const workbook = await (
        await fetch(`${service.url}/v1/content/${version}/export?format=xlsx&section=skills`)
      ).blob();
      const { body } = await send(route, { sheet: new File([workbook], 'a.xlsx'), dryRun: 'true' });
      expect(body.changes).toContainEqual(expect.objectContaining({ path: 'skills.jab.time', after: '1s' }));
    });

    it('refuses a form that is wrong or too large, and one that no route asked for', async () => {
      await service.upload(PACK, 'forms');
      const route = '/v1/content/forms/import';
      expect((await send(route, { map: MAP })).status).toBe(400);
      expect((await send(route, { sheet: SHEET, dry: 'true' })).status).toBe(422);
      expect((await send(route, { sheet: new File([new Uint8Array(2 ** 24 + 1)], 'a.csv') })).status).toBe(
        413,
      );
      expect((await service.post(route, {})).status).toBe(415);
      expect((await send('/v1/simulations', { build: 'steady' })).status).toBe(415);
    });

    it('writes and judges a log as the command does', async () => {
      const folder = folderWith({ 'pack.json': PACK });
      const log = join(folder, 'log.jsonl');
      const local = ['--content', join(folder, 'pack.json'), '--build', 'steady', '--encounter', 'yard'];
      const remote = [...local, '--server', service.url];
      await quintain('replay', ...remote, '--log', log, '--fights', 3);
      const stronger = ['--set', 'skills.jab.damage.physical=60'];
      const [here, there] = await Promise.all(
        [local, remote].map((options) => quintainJson('calibrate', log, ...options, ...stronger)),
      );
      expect(there.json).toEqual(here.json);
      expect(there).toMatchObject({ status: 1, json: { verdict: 'differs', fights: 3, rows: 30 } });
    });

    it('keeps the title of a run, and the command links to it', async () => {
      await service.upload(PACK, 'titled');
      const options = ['--content', 'titled', '--build', 'steady', '--encounter', 'yard', '--iterations', 2];
      const { stderr } = await quintain(
        'simulate',
        ...options,
        '--server',
        service.url,
        '--title',
        'Spring <b>',
      );
      const [, page] = new RegExp(`${service.url}(/simulations/\\S+)`).exec(stderr);
      expect((await service.get(`/v1${page}`)).body).toMatchObject({ title: 'Spring <b>', startedBy: null });
      expect(
        (
          await service.post('/v1/simulations', {
            content: 'titled',
            build: 'steady',
            encounter: 'yard',
            title: 'a\0',
          })
        ).status,
      ).toBe(422);

      const { key } = await operate(service, 'keys', 'create', 'ana', '--scope', 'write');
      const asked = { content: 'titled', build: 'steady', encounter: 'yard', iterations: 2 };
      expect(
        (await service.post('/v1/simulations', asked, { authorization: `Bearer ${key}` })).body,
      ).toMatchObject({ title: null, startedBy: 'ana' });
    });
  },
  { setUps: ['embedded'] },
);

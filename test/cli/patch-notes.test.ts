import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { folderWith, quintain } from './quintain';

const pack = (edit = (_pack) => {}) => {
  const made: any = {
    skills: {
      jab: { name: 'Quick Jab', form: 'strike', time: '1s', damage: { fire: [100, 100] } },
      shout: { name: 'Shout', form: 'strike', cooldown: '1h', time: '1s' },
      kick: { name: 'Kick', form: 'strike', damage: { cold: 10 } },
      idle: { form: 'strike' },
    },
    supports: { heft: { name: 'Heft', modifiers: [{ stat: 'damage', more: '20%' }] } },
    items: { ring: { name: 'Plain Ring', slot: 'ring' } },
    monsters: { post: { archetype: 'dummy' } },
    encounters: {
      yard: { name: 'The Yard', duration: '10s', waves: [{ monsters: [{ monster: 'post', at: [1, 0] }] }] },
    },
    builds: {
      boxer: { name: 'Boxer', skills: [{ skill: 'jab', supports: ['heft'] }] },
      mule: { name: 'Mule', skills: [{ skill: 'kick' }, { skill: 'jab' }, { skill: 'shout' }] },
    },
  };
  edit(made);
  return made;
};

async function notesOf(before, after, ...options) {
  const folder = folderWith({ 'before.json': before, 'after.json': after });
  const [from, to, notes] = ['before.json', 'after.json', 'notes.md'].map((name) => join(folder, name));
  const ran = await quintain(
    'compare',
    '--before',
    from,
    '--after',
    to,
    '--markdown',
    notes,
    '--no-cache',
    '--threads',
    1,
    ...options,
  );
  expect(ran.status, ran.stderr).toBe(0);
  return readFileSync(notes, 'utf8');
}

test('patch notes name each entry, its changes and the builds that it moves', async () => {
  const after = pack(({ skills, supports, builds }) => {
    supports.heft.modifiers[0].more = '50%';
    skills.idle.damage = { cold: [4, 6] };
    builds.mule.skills.unshift(builds.mule.skills.pop());
    builds.mule.items = ['ring'];
  });
  expect(await notesOf(pack(), after, '--title', 'Spring patch')).toBe(`# Spring patch

## Skills

### idle

- Cold damage: added (4–6)

It moves none of the builds that were compared.

## Supports

### Heft

- More damage: 20% → 50%

It moves:

- Boxer in The Yard: **buffed**, DPS 120.0 → 150.0 (+25.0%)

## Builds

### Mule

- Shout: moved from position 3 to position 1
- Items: gains Plain Ring

It moves:

- Mule in The Yard: **nerfed**, DPS 10.0 → 9.0 (-10.0%)

Quintain compared 2 pairs of build and encounter, with a tolerance of 0.1%.
`);
});

test("a pack's words stay text", async () => {
  const name = '<img src=x> [a](http://b.c) *d* @e `f`\n# g';
  const named = pack(({ supports, builds }) => (supports.heft.name = builds.boxer.name = name));
  const html = await marked(
    await notesOf(named, named, '--set', 'supports.heft.modifiers.0.more=50%', '--title', name),
  );
  expect(new Set(html.match(/<\w+/g))).toEqual(
    new Set(['<h1', '<h2', '<h3', '<code', '<ul', '<li', '<p', '<strong']),
  );
  expect(html.match(/<code>&lt;img src=x&gt; \[a\]/g)).toHaveLength(3);
});

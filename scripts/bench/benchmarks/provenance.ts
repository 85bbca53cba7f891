import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { DUEL, simulate } from '../workloads';

/** With the duel's own three, these make 30 sources. */
const PASSIVES = 27;
const MODIFIERS = [
  { stat: 'damage', increased: '8%' },
  { stat: 'speed', increased: '2%' },
  { stat: 'critChance', increased: '12%' },
  { stat: 'critMultiplier', flat: '10%' },
  { stat: 'damage', type: 'fire', flat: [2, 6] },
  { stat: 'duration', increased: '6%' },
];

export async function* measure({ scaled, folder }: Bench): AsyncIterable<Figure> {
  const ids = Array.from({ length: PASSIVES }, (_, index) => `lesson_${index}`);
  const passives = ids.map((id, index) => [id, { modifiers: [MODIFIERS[index % MODIFIERS.length]] }]);
  const tree = {
    passives: Object.fromEntries(passives),
    builds: { master: { extends: DUEL.build, passives: ids } },
  };
  const content = folder();
  copyFileSync(DUEL.content, join(content, 'duel.yaml'));
  writeFileSync(join(content, 'tree.json'), JSON.stringify(tree));

  const workload = { ...DUEL, content, build: 'master' };
  const without = await simulate(workload, '--iterations', scaled(10_000), '--no-provenance');
  const traced = await simulate(workload, '--iterations', scaled(10_000));
  yield {
    what: `time with provenance of ${traced.answer.provenance.length - 1} sources, over without`,
    value: traced.wallSeconds / without.wallSeconds,
    unit: 'times',
    atMost: 4,
    from: [traced, without]
      .map((run) => `${count(run.answer.timing.fights)} fights in ${seconds(run.wallSeconds)}`)
      .join(', '),
  };
}

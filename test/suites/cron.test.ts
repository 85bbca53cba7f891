import { settleCron } from '@quintain/catalog';
import { expect, it } from 'vitest';
import { nextFiring } from '../../apps/api/src/suites/declared-schedules';

const DAY = 86_400_000;
const IDS = Array.from({ length: 40 }, (_, index) => `schedule ${index}`);

function firings(cron: string, id: string, count: number) {
  let last = new Date('2027-01-01T00:00:00Z');
  const schedule = { id, cron, timezone: 'UTC', suite: '', ref: '', source: '' };
  return Array.from({ length: count }, () => (last = nextFiring(schedule, last)));
}

it.each([
  ['H 3 * * *', DAY],
  ['H H H * * *', DAY],
  ['H H(0-5) * * H', 7 * DAY],
  ['0 H * * THU', 7 * DAY],
  ['H/15 * * * *', 900_000],
])('%s keeps one interval, and suites differ in their moment', (cron, interval) => {
  const runs = IDS.slice(0, 8).map((id) => firings(cron, id, 6).map(Number));
  for (const times of runs) expect(times).toEqual(times.map((_, index) => times[0] + index * interval));
  expect(new Set(runs.map(([first]) => first)).size).toBeGreaterThan(1);
});

it('picks a day that every month has', () => {
  for (const id of IDS)
    expect(firings('0 3 H * *', id, 3).map((date) => date.getUTCMonth())).toEqual([0, 1, 2]);
});

it('leaves all else in a line as it is', () => {
  for (const cron of ['@daily', '0 3 L * *', '0 3 * MAR THU#2']) expect(settleCron(cron, 'a')).toBe(cron);
  expect(settleCron('H 3 * * THU#2', 'a')).toMatch(/^\d+ 3 \* \* THU#2$/);
});

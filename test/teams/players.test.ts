import { expect, test } from 'vitest';
import { check, mean, play, sample } from '../combat/arena';

const played = (player, skills: any = { jab: { form: 'strike', time: '2s', damage: { physical: 50 } } }) => ({
  skills,
  builds: { hero: { player, skills: Object.keys(skills).map((skill) => ({ skill })) } },
});
const strike = (physical, fields = {}) => ({ form: 'strike', damage: { physical }, ...fields });

test('latency comes before each use', () => check(played({ latency: '1s' }), { dealt: 4 * 50 }));

test('a range of latency is drawn anew each time, evenly', () => {
  const pack = played({ latency: ['0.2s', '0.6s'] }, { jab: strike(1, { time: '0.1s' }) });
  const starts = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((iteration) => {
    const times = play(pack, iteration)
      .of('start')
      .map(({ time }) => time);
    return times.slice(1).map((time, index) => time - times[index] - 0.1);
  });
  expect(Math.min(...starts)).toBeGreaterThan(0.2 - 1e-5);
  expect(Math.max(...starts)).toBeLessThan(0.6 + 1e-5);
  expect(mean(starts)).toBeCloseTo(0.4, 1);
});

test('latency and mistakes leave the other lanes alone', () => {
  const skills = { swing: strike(10, { lane: 'hand' }), feint: strike(0, { lane: 'hand' }) };
  check(played({ latency: '1s', mistakes: '100%' }, skills), { dealt: 120 });
});

test('a mistake picks any usable skill, the right one too', () => {
  const pack = played({ mistakes: '40%' }, { good: strike(100), bad: strike(0) });
  // Twelve uses, each right four times in five: a standard error of 3.1 in 2,000 fights.
  expect(Math.abs(mean(sample(pack, 2000)) - 960)).toBeLessThan(10);
});

test('`balance.player` plays each build that writes none', () => {
  const balance = { player: { latency: '1s' } };
  check({ balance }, { dealt: 4 * 50 });
  check({ balance, ...played({ latency: '2s' }) }, { dealt: 3 * 50 });
});

import { expect, test } from 'vitest';
import { Pacer } from '../../libs/runtime/src/pacer';

/** Ten equal jobs that took these times in all. */
function after(seconds, cpuSeconds, pace) {
  const pacer = new Pacer();
  for (let job = 0; job < 10; job++) {
    pacer.note({ expectedSeconds: seconds / 10 / pace, seconds: seconds / 10, cpuSeconds: cpuSeconds / 10 });
  }
  return pacer;
}

test('work that has not been timed gets threads only if it looks long', () => {
  expect([1, 10].map((expected) => new Pacer().isWorthThreads(expected))).toEqual([false, true]);
});

test('the dearer the warm-up, the more work another thread needs', () => {
  expect([0.6, 1.5].map((seconds) => after(seconds, seconds, 1).isWorthThreads(2))).toEqual([true, false]);
});

test('no thread is called in on a guess while the optimizer is at work', () => {
  expect([0.6, 1.1].map((cpuSeconds) => after(0.6, cpuSeconds, 1).isWorthThreads(3))).toEqual([true, false]);
});

test('a slow pace counts only once the warm-up is over', () => {
  expect([0.6, 3].map((seconds) => after(seconds, seconds, 10).isWorthThreads(0.8))).toEqual([false, true]);
});

test('a long wave gets no threads as it ends, but a study that goes on in small waves does', () => {
  const pacer = after(5, 5, 1);
  expect(pacer.isWorthThreads(0.1)).toBe(false);
  pacer.startWave();
  expect(pacer.isWorthThreads(0.1)).toBe(true);
});

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { NoThread, Scheduler } from '../../libs/runtime/src/scheduler';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** A call that never returns, unless it is told to or stopped. */
function endless(scheduler, terms) {
  const call = { state: 'waiting', finish: () => {}, reason: undefined };
  const work = (stop) =>
    new Promise((finish) => {
      Object.assign(call, { state: 'running', finish });
      stop.addEventListener('abort', finish);
    });
  scheduler.run(terms, work).then(
    () => (call.state = 'done'),
    (reason) => Object.assign(call, { state: 'rejected', reason }),
  );
  return call;
}
const statesOf = (calls) => calls.map(({ state }) => state);

it("keeps one owner's calls to the number of threads, however long they run", async () => {
  const scheduler = new Scheduler(2);
  const calls = [1, 2, 3, 4].map(() => endless(scheduler, { owner: 'sweep' }));
  await pass(60);
  expect(statesOf(calls)).toEqual(['running', 'running', 'waiting', 'waiting']);
  calls[0].finish();
  await pass(0);
  expect(statesOf(calls)).toEqual(['done', 'running', 'running', 'waiting']);
});

it('gives another owner a thread within moments', async () => {
  const scheduler = new Scheduler(1);
  const calls = ['sweep', 'sweep', 'small'].map((owner) => endless(scheduler, { owner }));
  await pass(0.2);
  expect(statesOf(calls)).toEqual(['running', 'waiting', 'running']);
});

it('starts a short call at once, when long ones hold all that they may', async () => {
  const scheduler = new Scheduler(1);
  const calls = [1, 2, 3, 4, 5].map((owner) => endless(scheduler, { owner, expectedSeconds: 60 }));
  await pass(60);
  calls.push(endless(scheduler, {}));
  expect(statesOf(calls)).toEqual(['running', 'running', 'running', 'waiting', 'waiting', 'running']);
});

it('turns away the long calls that can come back, whether or not they were known to be long', async () => {
  const scheduler = new Scheduler(1);
  const calls = [1, 2, 3, 4].map((owner) => endless(scheduler, { owner, canReturn: true }));
  await pass(6);
  calls.push(endless(scheduler, { expectedSeconds: 60, canReturn: true }));
  await pass(0.6);
  expect(statesOf(calls)).toEqual(['running', 'running', 'running', 'rejected', 'rejected']);
  expect(calls.slice(3).map(({ reason }) => reason instanceof NoThread)).toEqual([true, true]);
});

it('sends back the calls that wait behind a long one of their own, and tells how long that has run', async () => {
  const scheduler = new Scheduler(1);
  const terms = { owner: 'horde', canReturn: true };
  endless(scheduler, terms);
  await pass(30);
  const next = endless(scheduler, terms);
  await pass(0);
  expect(next.reason.seconds).toBeCloseTo(30);
});

it('never starts a call whose caller has left, and frees the thread of one that has started', async () => {
  const [scheduler, left] = [new Scheduler(1), new AbortController()];
  const calls = [left.signal, left.signal, undefined].map((signal) =>
    endless(scheduler, { owner: 1, signal }),
  );
  const unstarted = calls[1].finish;
  left.abort('gone');
  await pass(0);
  expect(calls).toMatchObject([
    { reason: 'gone' },
    { reason: 'gone', finish: unstarted },
    { state: 'running' },
  ]);
});

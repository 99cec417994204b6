import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../net/api';
import { Latest, RETRY_MS } from './latest.svelte';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a key every 10 ms makes under 10 requests a second, and the last is answered', async () => {
  const send = vi.fn(async (key: number) => -key);
  const latest = new Latest(send);
  for (let key = 1; key <= 100; key++) {
    latest.ask(key);
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(send.mock.calls.length).toBeLessThan(10);
  await vi.runAllTimersAsync();
  expect(latest.last).toEqual({ question: 100, answer: -100 });
});

test('a slow answer does not overwrite a newer one', async () => {
  const latest = new Latest((ms: number) => new Promise((done) => setTimeout(done, ms, ms)));
  latest.ask(5000);
  latest.ask(1);
  await vi.runAllTimersAsync();
  expect(latest.last?.answer).toBe(1);
});

test.each([0, 429])('it asks again after status %i, until it is stopped', async (status) => {
  const send = vi.fn().mockRejectedValue(new ApiError('Not now.', status));
  const latest = new Latest(send);
  latest.ask('text');
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  latest.stop();
  await vi.runAllTimersAsync();
  expect([send.mock.calls.length, latest.error]).toEqual([2, 'Not now.']);
});

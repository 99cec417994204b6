import { beforeEach, expect, test, vi } from 'vitest';
import { navigate, routeOf, router } from './router.svelte';

beforeEach(() => navigate('/'));

test.each([
  ['/', { page: 'lobby', id: '' }],
  ['/profile', { page: 'profile', id: '' }],
  ['/decks', { page: 'decks', id: '' }],
  ['/decks/abc', { page: 'decks', id: 'abc' }],
  ['/table/a-B_9', { page: 'table', id: 'a-B_9' }],
  ['/join/abc/', { page: 'join', id: 'abc' }],
  ['/watch/abc', { page: 'watch', id: 'abc' }],
])('%s is a page', (path, route) => {
  expect(routeOf(path)).toEqual(route);
});

test.each(['/table', '/table/a/b', '/join/a%20b', '/profile/a', '/other'])('%s is not', (path) => {
  expect(routeOf(path)).toEqual({ page: 'missing', id: '' });
});

test('going back skips a page that was replaced', async () => {
  navigate('/join/abc');
  navigate('/table/one', { replace: true });
  expect([router.path, location.pathname]).toEqual(['/table/one', '/table/one']);
  history.back();
  await vi.waitFor(() => expect(router.path).toBe('/'));
});

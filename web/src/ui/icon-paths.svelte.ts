import { SvelteMap } from 'svelte/reactivity';
import bundled from 'virtual:icons';
import { request } from '../net/api';

const fetched = new SvelteMap<string, string[]>();
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is written to while drawing
const asked = new Set<string>();

/** Any icon of game-icons. One that is not bundled is empty until the server has sent it. */
export function iconPaths(name: string): string[] {
  if (Object.hasOwn(bundled, name)) return bundled[name];
  if (name && !asked.has(name)) {
    asked.add(name);
    request<{ paths: string[] }>(`/api/icons/${encodeURIComponent(name)}`).then(
      ({ paths }) => fetched.set(name, paths),
      () => asked.delete(name),
    );
  }
  return fetched.get(name) ?? [];
}

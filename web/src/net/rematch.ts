import type { Rematching } from '../protocol';
import { profile } from './profile.svelte';
import { navigate, router } from './router.svelte';

/** Once both have asked, it leads to the new table. The old table's own page does that itself. */
export async function askForRematch(id: string): Promise<void> {
  const { table } = await profile.request<Rematching>(pathOf(id), { method: 'PUT' });
  if (table && ![`/table/${id}`, `/table/${table}`].includes(router.path))
    navigate(`/table/${table}`);
}

export async function withdrawRematch(id: string): Promise<void> {
  await profile.request(pathOf(id), { method: 'DELETE' });
}

const pathOf = (id: string) => `/api/tables/${id}/rematch`;

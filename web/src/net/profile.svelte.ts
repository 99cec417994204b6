import type { NewProfile, Profile, RememberedToken } from '../protocol';
import { ApiError, type Call, request } from './api';
import { recall, remember } from './storage';

const TOKEN = /^[\w-]{32,100}$/;

/** Null if the server does not know the token. */
export async function profileOf(token: string | null): Promise<Profile | null> {
  if (!token) return null;
  try {
    return await request<Profile>('/api/profile', { token });
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  }
}

/** This browser's profile. None is made until the player does something that needs one. */
class OwnProfile {
  token = $state(recall('token'));
  details = $state.raw<Profile | null>(null);
  #isBackedUp = false;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #otherTabs = new BroadcastChannel('duellum.profile');

  constructor() {
    this.#otherTabs.onmessage = () => void this.refresh().catch(() => null);
  }

  async refresh(): Promise<void> {
    // Another tab may have made or replaced it.
    this.token = recall('token');
    if (!this.#isBackedUp) await this.#backUp();
    this.details = await profileOf(this.token);
  }

  adopt(token: string, details: Profile): void {
    remember('token', token);
    this.token = token;
    this.details = details;
    this.#isBackedUp = false;
  }

  /** Calls run in turn, so that a quick second one cannot make a second profile. */
  signed<Answer>(act: (token: string) => Promise<Answer>): Promise<Answer> {
    const answer = this.#queue.then(async () => act(await this.#ensure()));
    this.#queue = answer.catch(() => null);
    return answer;
  }

  request<Answer>(path: string, call: Call): Promise<Answer> {
    return this.signed((token) => request<Answer>(path, { ...call, token }));
  }

  async rename(name: string): Promise<void> {
    this.details = await this.request<Profile>('/api/profile', { method: 'PATCH', body: { name } });
    this.#otherTabs.postMessage('renamed');
  }

  async #ensure(): Promise<string> {
    await this.refresh();
    if (this.token && this.details) return this.token;
    // A token from another database at this address is kept, and then opens a profile in each.
    const body = { token: this.token?.match(TOKEN)?.[0] };
    const { token, name } = await request<NewProfile>('/api/profiles', { method: 'POST', body });
    this.adopt(token, { name, tables: [] });
    return token;
  }

  /** The server keeps a copy in a cookie, which outlasts storage that the browser clears. */
  async #backUp(): Promise<void> {
    const call = { method: 'POST', token: this.token ?? undefined } as const;
    const { token } = await request<RememberedToken>('/api/profile/token', call);
    if (token && !recall('token')) remember('token', token);
    this.token = recall('token');
    this.#isBackedUp = true;
  }
}

export const profile = new OwnProfile();

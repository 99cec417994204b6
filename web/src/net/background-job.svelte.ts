import type { JobState } from '../protocol';
import { ApiError, type Call, messageOf } from './api';
import { profile } from './profile.svelte';

const POLL_MS = 500;

/** Background work on the server, followed until it ends. */
export class BackgroundJob<Result> {
  state = $state.raw<JobState<Result>>();
  busy = $state(false);
  #refusal = $state('');
  #isCancelled = false;

  /** What is known so far. It stays after a cancel. */
  get result(): Result | null {
    return this.state?.result ?? null;
  }

  get error(): string {
    return this.#refusal || (this.state?.error ?? '');
  }

  /** `path` is a route that answers a POST with a JobState. */
  async start(path: string, body: object = {}): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.state = undefined;
    this.#refusal = '';
    this.#isCancelled = false;
    try {
      this.state = await profile.request<JobState<Result>>(path, { method: 'POST', body });
      while (this.state.status === 'waiting' || this.state.status === 'running') {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        this.state = await this.#ask(this.state, this.#isCancelled ? 'DELETE' : 'GET');
      }
    } catch (error) {
      this.#refusal = messageOf(error);
    } finally {
      this.busy = false;
    }
  }

  cancel(): void {
    this.#isCancelled = true;
  }

  async #ask(last: JobState<Result>, method: Call['method']): Promise<JobState<Result>> {
    try {
      return await profile.request(`/api/errands/${last.id}`, { method });
    } catch (error) {
      if (error instanceof ApiError && error.passing) return last;
      throw error;
    }
  }
}

import { messageOf } from './api';

/** Something that the player asks of the server: whether it is under way, and why it failed. */
export class Task {
  busy = $state(false);
  error = $state('');

  /** Does nothing while an earlier run is under way, so a double click counts once. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = '';
    try {
      await work();
    } catch (error) {
      this.error = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}

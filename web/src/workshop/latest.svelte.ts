import { ApiError, messageOf } from '../net/api';

/** Between an answer and the next request. It keeps typing well under the server's rate limits. */
export const REST_MS = 120;
export const RETRY_MS = 1500;

/**
 * The answer to a question that keeps changing. One request is under way at a time, so answers
 * come in order, and whatever was asked in the meantime is skipped for the latest.
 */
export class Latest<Question, Answer> {
  last = $state.raw<{ question: Question; answer: Answer }>();
  error = $state('');
  #waiting: Question | undefined;
  #isBusy = false;
  #isStopped = false;

  constructor(private readonly send: (question: Question) => Promise<Answer>) {}

  ask(question: Question): void {
    this.#waiting = question;
    if (!this.#isBusy) void this.#work();
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #work(): Promise<void> {
    this.#isBusy = true;
    while (this.#waiting !== undefined && !this.#isStopped) {
      const question = this.#waiting;
      this.#waiting = undefined;
      let rest = REST_MS;
      try {
        this.last = { question, answer: await this.send(question) };
        this.error = '';
      } catch (error) {
        this.error = messageOf(error);
        if (error instanceof ApiError && (error.passing || error.status === 429)) {
          this.#waiting ??= question;
          rest = RETRY_MS;
        }
      }
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.#isBusy = false;
  }
}

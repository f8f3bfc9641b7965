/** Work that may take long. It pauses often, and can be left for later at any pause. */
export type Task<Result> = Generator<void, Result, void>;

/** Runs a task to its end. */
export function finish<Result>(work: Task<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** A timeout that can be set again and again. */
export interface Timer {
  readonly pending: boolean;
  /** Runs at a time of the clock, in place of any earlier one. */
  setAt(time: number): void;
  clear(): void;
}

/** A world's real time, in ms. Nothing else in a world reads the time or sets a timeout. */
export class Clock {
  now(): number {
    return performance.now();
  }

  timer(run: () => void): Timer {
    let id: number | undefined;
    const clear = () => {
      if (id !== undefined) clearTimeout(id);
      id = undefined;
    };
    return {
      get pending() {
        return id !== undefined;
      },
      setAt: (time) => {
        clear();
        const ring = () => {
          id = undefined;
          run();
        };
        // A timeout may ring a little early by a finer clock.
        id = setTimeout(ring, Math.max(0, time - this.now()) + 1);
      },
      clear,
    };
  }
}

/** Keeps a phone's screen on. A browser takes the lock away whenever the page is hidden. */
export class KeepAwake {
  #holding: AbortController | undefined;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  hold(page: Document): void {
    if (this.#holding) return;
    const { signal } = (this.#holding = new AbortController());
    const request = async () => {
      const lock = await this.#lock;
      if (page.hidden || signal.aborted || (lock && !lock.released)) return lock;
      // It is refused on a low battery and missing over plain http, and the watch goes on without it.
      return page.defaultView?.navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    const renew = () => (this.#lock = request());
    // Safari grants the first only after a press.
    for (const type of ['visibilitychange', 'pointerup'])
      page.addEventListener(type, renew, { signal, capture: true });
    void renew();
  }

  release(): void {
    this.#holding?.abort();
    void this.#lock?.then((lock) => lock?.release());
    this.#holding = this.#lock = undefined;
  }
}

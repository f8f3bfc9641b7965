/** An instrument's way to make sound. Browsers allow audio only after a gesture, and so does this. */
export class Speaker {
  #audio: AudioContext | undefined;
  #listening: AbortController | undefined;

  /** Escape is no gesture, and sounds that are queued while audio is suspended would all come at once. */
  get context(): AudioContext | undefined {
    return this.#audio?.state === 'running' ? this.#audio : undefined;
  }

  get isWaiting(): boolean {
    return !!this.#listening && this.#audio?.state !== 'running';
  }

  /** Waits for a gesture. `onChange` is called when sound becomes possible, and when the system takes it away. */
  arm(page: Document, onChange?: () => void): void {
    if (this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    const unlock = ({ isTrusted }: Event) => {
      if (!isTrusted || this.#audio?.state === 'running') return;
      this.#audio ??= new AudioContext();
      if (onChange) this.#audio.addEventListener('statechange', onChange, { signal });
      void this.#audio.resume().then(onChange, () => undefined);
    };
    for (const type of ['pointerup', 'keydown'])
      page.addEventListener(type, unlock, { signal, capture: true });
  }

  disarm(): void {
    this.#listening?.abort();
    void this.#audio?.close();
    this.#listening = this.#audio = undefined;
  }
}

/** Plays a source once, with a quick attack and a fade over some seconds. `shaped` is where its sound comes out. */
export function strike(
  source: AudioScheduledSourceNode,
  { shaped = source, volume, seconds }: { shaped?: AudioNode; volume: number; seconds: number },
): void {
  const { context } = source;
  const start = context.currentTime;
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  shaped.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + seconds + 0.01);
}

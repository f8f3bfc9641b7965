import { RADIANS } from '../../geometry/angles.js';

/** The radar's sound. Browsers allow audio only after a gesture, and so does this. */
export class Ping {
  muted = false;
  #audio: AudioContext | undefined;
  #last = -Infinity;
  #listening: AbortController | undefined;

  /** Waits for a gesture, and then calls `onReady`. */
  arm(page: Document, onReady: () => void): void {
    if (this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    const unlock = ({ isTrusted }: Event) => {
      if (!isTrusted || this.#audio?.state === 'running') return;
      this.#audio ??= new AudioContext();
      void this.#audio.resume().then(onReady, () => undefined);
    };
    for (const type of ['pointerup', 'keydown'])
      page.addEventListener(type, unlock, { signal, capture: true });
  }

  disarm(): void {
    this.#listening?.abort();
    void this.#audio?.close();
    this.#listening = this.#audio = undefined;
  }

  /** Pings if it is time to, and tells whether it is sounding at all. `side` is from the bow. */
  sound(time: number, nearness: number, side: number): boolean {
    const context = this.#audio;
    // Escape is no gesture, and pings that are queued while it is suspended would all sound at once.
    if (context?.state !== 'running' || this.muted) return false;
    if (time - this.#last < 1300 - 1100 * nearness) return true;
    this.#last = time;
    const start = context.currentTime;
    const tone = context.createOscillator();
    const volume = context.createGain();
    const panner = context.createStereoPanner();
    tone.frequency.value = 880 + 440 * nearness;
    panner.pan.value = Math.sin(side * RADIANS);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.25);
    tone.connect(volume).connect(panner).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.26);
    return true;
  }
}

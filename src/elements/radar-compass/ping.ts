import { RADIANS } from '../../geometry/angles.js';
import { strike } from '../../runtime/audio/speaker.js';

/** The radar's sound. */
export class Ping {
  #last = -Infinity;

  /** Pings if it is time to. `side` is in degrees from the bow. */
  sound(context: AudioContext, time: number, nearness: number, side: number): void {
    if (time - this.#last < 1300 - 1100 * nearness) return;
    this.#last = time;
    const tone = context.createOscillator();
    const panner = context.createStereoPanner();
    tone.frequency.value = 880 + 440 * nearness;
    panner.pan.value = Math.sin(side * RADIANS);
    strike(tone, { shaped: tone.connect(panner), volume: 0.12, seconds: 0.25 });
  }
}

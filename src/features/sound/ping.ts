import type { CraftFrame } from '../../draw/frame.js';
import type { CompassAddOn } from '../../elements/radar-compass/paint/compass.js';
import { nearness } from '../../elements/radar-compass/paint/scope.js';
import type { CompassSocket, RadarCompass } from '../../elements/radar-compass/radar-compass.js';
import { RADIANS } from '../../geometry/angles.js';
import { strike } from '../../runtime/audio/speaker.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { SoundSwitch } from './sound-switch.js';

/** The radar's sound, which quickens as the nearest contact closes in, and comes from its side. */
class Ping extends SoundSwitch implements CompassAddOn {
  #last = -Infinity;
  readonly #compass: RadarCompass;

  constructor(compass: RadarCompass) {
    super(compass);
    this.#compass = compass;
  }

  follow(frame: CraftFrame): boolean {
    const { context } = this;
    const [nearest] = context && !this.#compass.world?.paused ? frame.sim.contacts : [];
    if (context && nearest)
      this.#sound(
        context,
        frame.time,
        nearness(frame, nearest),
        nearest.bearing - frame.pose.heading,
      );
    return !!nearest;
  }

  /** Pings if it is time to. `side` is in degrees from the bow. */
  #sound(context: AudioContext, time: number, nearness: number, side: number): void {
    if (time - this.#last < 1300 - 1100 * nearness) return;
    this.#last = time;
    const tone = context.createOscillator();
    const panner = context.createStereoPanner();
    tone.frequency.value = 880 + 440 * nearness;
    panner.pan.value = Math.sin(side * RADIANS);
    strike(tone, { shaped: tone.connect(panner), volume: 0.12, seconds: 0.25 });
  }
}

addOn<CompassSocket>('radar-compass', (compass) => new Ping(compass));

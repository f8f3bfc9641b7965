import { clamp, shortest, wrap } from '../geometry/angles.js';
import type { Simulation } from '../sim/simulation.js';
import type { Fix } from '../sim/tracker.js';
import type { Pose } from '../sim/types.js';

/** However rare the fixes, the craft is shown at the latest within this many ms. */
const LONGEST_GLIDE = 2000;

/** Works out where to show the craft between two steps, or between two fixes. */
export class ShownPose {
  #from: Pose | undefined;
  #fix: Fix | undefined;
  #to: Pose | undefined;
  #duration = 0;
  readonly #sim: Simulation;

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  /** Starts a glide from what is on show to a new fix, lasting as long as fixes take to come. */
  noteFix(): void {
    const { craft, tracker } = this.#sim.model;
    const { fixes } = tracker;
    const fix = fixes.at(-1);
    if (fix === this.#fix) return;
    this.#from = fixes.length > 1 && this.#to ? this.#glide(performance.now()) : undefined;
    this.#fix = fix;
    this.#to = { ...craft };
    this.#duration = fix
      ? Math.min(LONGEST_GLIDE, (fix.time - fixes[0].time) / (fixes.length - 1))
      : 0;
  }

  get gliding(): boolean {
    return !!this.#from && this.#share(performance.now()) < 1;
  }

  at(blend: number): Pose {
    const { craft, model } = this.#sim;
    return this.#fix ? this.#glide(performance.now()) : this.#mix(model.previous, craft, blend);
  }

  #share(now: number): number {
    return clamp((now - (this.#fix?.time ?? 0)) / this.#duration, 0, 1);
  }

  #glide(now: number): Pose {
    const to = this.#to as Pose;
    return this.#from ? this.#mix(this.#from, to, this.#share(now)) : to;
  }

  /** Goes the short way, through north and over a wrapped edge. */
  #mix(from: Pose, to: Pose, share: number): Pose {
    const { loopX, loopY } = this.#sim.model.space;
    const along = (key: keyof Pose, loop: number) =>
      to[key] - shortest(to[key] - from[key], loop) * (1 - share);
    return {
      x: along('x', loopX),
      y: along('y', loopY),
      heading: wrap(along('heading', 360), 360),
    };
  }
}

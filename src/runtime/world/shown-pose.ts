import type { Simulation } from '../../api/simulation.js';
import { clamp } from '../../geometry/angles.js';
import { poseBetween } from '../../geometry/poses.js';
import type { Pose } from '../../sim/types.js';
import type { Clock } from '../clock.js';

/** However rare the fixes, the craft is shown at the latest within this many ms. */
const LONGEST_GLIDE = 2000;

/** The way from what was on show to the latest fix. */
interface Glide {
  from: Pose;
  to: Pose;
  /** When that fix arrived, if there has been one, and when the glide is over. */
  start: number | undefined;
  end: number;
}

/** Works out where to show the craft between two steps, or between two fixes. */
export class ShownPose {
  /** A position and a heading may each come at their own pace, so each has its own glide. */
  #glides: { position: Glide; heading: Glide } | undefined;
  #jumps = 0;
  readonly #sim: Simulation;
  readonly #clock: Clock;

  constructor(sim: Simulation, clock: Clock) {
    this.#sim = sim;
    this.#clock = clock;
    sim.on('change', () => this.#follow());
  }

  get gliding(): boolean {
    const glides = this.#glides;
    return !!glides && this.#clock.now() < Math.max(glides.position.end, glides.heading.end);
  }

  at(blend: number): Pose {
    const { view, craft } = this.#sim;
    if (!this.#glides) return poseBetween(view.space, view.craft.previous, craft, blend);
    const { x, y } = this.#along(this.#glides.position);
    return { x, y, heading: this.#along(this.#glides.heading).heading };
  }

  #follow(): void {
    const { started, craft } = this.#sim.view;
    const { fixes, jumps } = craft;
    const before = jumps === this.#jumps ? this.#glides : undefined;
    this.#jumps = jumps;
    this.#glides =
      fixes && started
        ? {
            position: this.#redirect(before?.position, fixes.positionAt),
            heading: this.#redirect(before?.heading, fixes.headingAt),
          }
        : undefined;
  }

  /** A glide lasts as long as fixes take to come. A burst of them does not cut it short. */
  #redirect(glide: Glide | undefined, arrival: number | undefined): Glide {
    const to = { ...this.#sim.craft };
    if (glide?.start === undefined || arrival === undefined)
      return { from: to, to, start: arrival, end: -Infinity };
    if (arrival === glide.start) return { ...glide, to };
    const end = Math.max(glide.end, arrival + Math.min(arrival - glide.start, LONGEST_GLIDE));
    return { from: this.#along(glide), to, start: arrival, end };
  }

  #along({ from, to, start = 0, end }: Glide): Pose {
    const now = this.#clock.now();
    const share = now < end ? clamp((now - start) / (end - start), 0, 1) : 1;
    return poseBetween(this.#sim.view.space, from, to, share);
  }
}

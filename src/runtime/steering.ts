import { clamp } from '../geometry/angles.js';
import type { Simulation } from '../sim/simulation.js';
import type { Controls } from '../sim/types.js';

export type Push = Partial<Controls>;

/** Sums what keys, fingers and gamepads ask for into the simulation's controls. */
export class Steering {
  /** Whether the visitor has steered this world yet. */
  used = false;
  readonly #pushes = new Map<string, Push>();
  /** Pushes that no step has seen yet. They outlast their release, so that a quick tap counts. */
  readonly #fresh = new Map<string, Push>();
  #sent = '0,0,false';
  readonly #sim: Simulation;

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  hold(source: string, push: Push): void {
    this.used = true;
    this.#pushes.set(source, push);
    this.#fresh.set(source, push);
    this.#send();
  }

  release(source: string): void {
    if (this.#pushes.delete(source)) this.#send();
  }

  releaseAll(): void {
    this.#pushes.clear();
    this.forgetTaps();
  }

  forgetTaps(): void {
    this.#fresh.clear();
    this.#send();
  }

  /** Sends only changes, so that a page's own `setControls` stands until the visitor acts. */
  #send(): void {
    const controls = { thrust: 0, turn: 0, fire: false };
    for (const { thrust = 0, turn = 0, fire = false } of new Map([
      ...this.#fresh,
      ...this.#pushes,
    ]).values()) {
      controls.thrust = clamp(controls.thrust + thrust, -1, 1);
      controls.turn = clamp(controls.turn + turn, -1, 1);
      controls.fire ||= fire;
    }
    const summary = Object.values(controls).join();
    if (summary === this.#sent) return;
    this.#sent = summary;
    this.#sim.setControls(controls);
  }
}

import { clamp } from '../../geometry/angles.js';
import { sameValues, setVisitorControls } from '../../sim/index.js';
import type { Controls, Simulation } from '../../sim/index.js';

/** What one key, finger or gamepad asks for. */
export type Command = Partial<Controls>;

export const AHEAD: Command = { thrust: 1 };
export const ASTERN: Command = { thrust: -1 };
export const LEFT: Command = { turn: -1 };
export const RIGHT: Command = { turn: 1 };
export const FIRE: Command = { fire: true };

function sumOf(commands: Iterable<Command>): Controls {
  const sum = { thrust: 0, turn: 0, fire: false };
  for (const { thrust = 0, turn = 0, fire = false } of commands) {
    sum.thrust = clamp(sum.thrust + thrust, -1, 1);
    sum.turn = clamp(sum.turn + turn, -1, 1);
    sum.fire ||= fire;
  }
  return sum;
}

/** Sums what keys, fingers and gamepads ask for into the visitor's controls. */
export class Steering {
  /** Whether the visitor has steered this world yet. */
  used = false;
  readonly #held = new Map<string, Command>();
  /** Commands that no step has seen yet. They outlast their release, so that a quick tap counts. */
  readonly #unseen = new Map<string, Command>();
  #sent = sumOf([]);
  readonly #sim: Simulation;

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  hold(source: string, command: Command): void {
    this.used = true;
    this.#held.set(source, command);
    this.#unseen.set(source, command);
    this.#send();
  }

  release(source: string): void {
    if (this.#held.delete(source)) this.#send();
  }

  releaseAll(): void {
    this.#held.clear();
    this.forgetTaps();
  }

  forgetTaps(): void {
    this.#unseen.clear();
    this.#send();
  }

  #send(): void {
    const controls = sumOf(new Map([...this.#unseen, ...this.#held]).values());
    if (sameValues(controls, this.#sent)) return;
    this.#sent = controls;
    setVisitorControls(this.#sim, controls);
  }
}

import type { CraftHandle } from '../../api/craft-handle.js';
import { setVisitorControls } from '../../api/hosting.js';
import { clamp, southOf } from '../../geometry/angles.js';
import { sameValues } from '../../sim/check.js';
import { NEUTRAL } from '../../sim/craft/controls.js';
import type { Controls } from '../../sim/types.js';

/** What one key, finger or gamepad asks for. */
export type Command = Partial<Pick<Controls, 'thrust' | 'turn' | 'fire'>>;

export const AHEAD: Command = { thrust: 1 };
export const ASTERN: Command = { thrust: -1 };
export const LEFT: Command = { turn: -1 };
export const RIGHT: Command = { turn: 1 };
export const FIRE: Command = { fire: true };

/** For a craft that walks, ahead is up the screen and a turn is a step to the side. */
function sumOf(commands: Command[], craft: CraftHandle): Controls {
  const total = (lever: 'thrust' | 'turn') =>
    clamp(
      commands.reduce((sum, command) => sum + (command[lever] ?? 0), 0),
      -1,
      1,
    );
  const [thrust, turn, fire] = [total('thrust'), total('turn'), commands.some((each) => each.fire)];
  if (craft.handling !== 'walk') return { ...NEUTRAL, thrust, turn, fire };
  return { ...NEUTRAL, fire, moveX: turn, moveY: 0 - thrust * southOf(craft.settings.yAxis) };
}

interface Order {
  command: Command;
  fleet: readonly CraftHandle[];
}

/** Sums what keys, fingers and gamepads ask for into the visitors' controls of each craft. */
export class Steering {
  /** Whether the visitor has steered this world yet. */
  used = false;
  readonly #held = new Map<string, Order>();
  /** Orders that no step has seen yet. They outlast their release, so that a quick tap counts. */
  readonly #unseen = new Map<string, Order>();
  /** What each craft was last given, unless that is nothing. */
  readonly #sent = new Map<CraftHandle, Controls>();

  hold(source: string, command: Command, fleet: readonly CraftHandle[]): void {
    this.used = true;
    this.#held.set(source, { command, fleet });
    this.#unseen.set(source, { command, fleet });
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
    const orders = [...new Map([...this.#unseen, ...this.#held]).values()];
    for (const craft of new Set([...this.#sent.keys(), ...orders.flatMap(({ fleet }) => fleet)])) {
      const own = orders.filter(({ fleet }) => fleet.includes(craft));
      const controls = sumOf(
        own.map(({ command }) => command),
        craft,
      );
      if (sameValues(controls, this.#sent.get(craft) ?? NEUTRAL)) continue;
      if (sameValues(controls, NEUTRAL)) this.#sent.delete(craft);
      else this.#sent.set(craft, controls);
      setVisitorControls(craft, controls);
    }
  }
}

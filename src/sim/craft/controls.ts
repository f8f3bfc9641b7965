import { between, BOOLEAN, sameValues } from '../check.js';
import type { Controls } from '../types.js';

const LEVER = between(-1, 1);
export const CONTROL_RULES = {
  thrust: LEVER,
  turn: LEVER,
  fire: BOOLEAN,
  moveX: LEVER,
  moveY: LEVER,
};
export const NEUTRAL: Readonly<Controls> = { thrust: 0, turn: 0, fire: false, moveX: 0, moveY: 0 };

/** Whether the controls ask for movement. */
export const isPowered = ({ thrust, moveX, moveY }: Controls) => !!(thrust || moveX || moveY);

/** Who may steer, with the strongest first. */
export type ControlSource = 'visitor' | 'script' | 'pilot';

/** Keeps what each source asks for. For each control, the strongest that is not neutral decides. */
export class ControlSources {
  /** What the craft obeys. It is a new object after each change. */
  current = NEUTRAL;
  readonly #asked: Record<ControlSource, Controls> = {
    visitor: NEUTRAL,
    script: NEUTRAL,
    pilot: NEUTRAL,
  };
  /** The controls held in a restored snapshot. Each lasts until any source sets it. */
  #inherited = NEUTRAL;

  get scripted(): Controls {
    return this.#asked.script;
  }

  /** Whether a visitor or a script is steering, so that a pilot must not. */
  get isManned(): boolean {
    return [this.#asked.visitor, this.#asked.script].some(
      (asked) => isPowered(asked) || asked.turn,
    );
  }

  /** Returns true if `current` changed. */
  set(source: ControlSource, changes: Partial<Controls>): boolean {
    this.#asked[source] = { ...this.#asked[source], ...changes };
    const released = Object.keys(changes).map((key) => [key, NEUTRAL[key as keyof Controls]]);
    this.#inherited = { ...this.#inherited, ...Object.fromEntries(released) };
    return this.#combine();
  }

  restore(current: Controls, scripted: Controls): void {
    this.#asked.script = scripted;
    this.#asked.pilot = NEUTRAL;
    this.#inherited = current;
    this.#combine();
  }

  #combine(): boolean {
    const { visitor, script, pilot } = this.#asked;
    const inherited = this.#inherited;
    const next = {
      thrust: visitor.thrust || inherited.thrust || script.thrust || pilot.thrust || 0,
      turn: visitor.turn || inherited.turn || script.turn || pilot.turn || 0,
      fire: visitor.fire || inherited.fire || script.fire,
      moveX: visitor.moveX || inherited.moveX || script.moveX || pilot.moveX || 0,
      moveY: visitor.moveY || inherited.moveY || script.moveY || pilot.moveY || 0,
    };
    if (sameValues(next, this.current)) return false;
    this.current = next;
    return true;
  }
}

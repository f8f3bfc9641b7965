import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';
import { connectedGamepads, readGamepad } from './gamepad.js';
import {
  arrowOf,
  commandOf,
  isFreeForSteering,
  isPauseKey,
  isTaken,
  keySource,
  modalOf,
  triggerOf,
} from './keyboard.js';
import { Seats } from './seats.js';
import { FIRE, Steering } from './steering.js';

interface Needs {
  readonly sim: Simulation;
  readonly roster: {
    readonly hasFocus: boolean;
    readonly onScreen: Element | undefined;
    readonly isReadOnly: boolean;
    readonly focusedCraft: CraftHandle | undefined;
  };
  readonly playback: {
    readonly pausable: boolean;
    readonly frozen: boolean;
    toggle(byKey: boolean): void;
    pauseActivity(): void;
  };
  /** Asks for a frame. */
  wake(): void;
}

/** Decides which keys and gamepads are a world's, and what they do to it. */
export class InputRouter {
  keys: 'focus' | 'page' | 'none' = 'focus';
  readonly steering = new Steering();
  readonly seats: Seats;
  #hasGamepad = false;
  #padCount = 0;
  #startWasDown = false;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.seats = new Seats(needs.sim);
  }

  /** Whether the visitor's keys and gamepad go to this world. */
  get attended(): boolean {
    return this.keys === 'page' || this.#needs.roster.hasFocus;
  }

  /** A key on one of the world's instruments, which shows a craft. */
  keyDown(event: KeyboardEvent, shown?: CraftHandle): void {
    const { sim, playback } = this.#needs;
    if (isTaken(event) || this.keys === 'none' || playback.frozen) return;
    const trigger = sim.view.activity?.armed && triggerOf(event);
    const command = trigger ? FIRE : commandOf(event);
    if (isPauseKey(event) && playback.pausable) {
      event.preventDefault();
      if (!event.repeat) playback.toggle(true);
    } else if (command) {
      const half = trigger || (arrowOf(event) ? 'arrows' : 'wasd');
      const seated = half === 'main' ? [this.seats.main] : this.seats.forKeys(half, shown);
      const steered = seated.filter(({ handling }) => handling !== 'external');
      if (!steered.length) return;
      event.preventDefault();
      this.steering.hold(keySource(event), command, steered);
    }
  }

  /** A key anywhere in the page. */
  pageKeyDown(event: KeyboardEvent): void {
    const shown = this.#needs.roster.onScreen;
    if (this.keys !== 'page' || !shown || !isFreeForSteering(event)) return;
    if (modalOf(event)?.contains(shown) ?? true) this.keyDown(event);
  }

  keyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that were released while Command was down.
    if (event.key === 'Meta') this.steering.releaseAll();
    else this.steering.release(keySource(event));
  }

  /** The visitor has turned to something else. */
  lookAway(): void {
    this.steering.releaseAll();
    this.#needs.playback.pauseActivity();
  }

  /** A page may steer its game by buttons of its own, which take the focus. */
  loseFocus(): void {
    if (this.steering.used || this.#needs.sim.view.activity?.armed) this.lookAway();
  }

  /** Gamepads send no events, so one that is found is polled while the world is attended. */
  lookForGamepads(): void {
    this.#hasGamepad = this.attended && connectedGamepads().length > 0;
    if (this.#hasGamepad) this.#needs.wake();
  }

  /** Reads the gamepads, and tells whether to do so again in the next frame. */
  poll(): boolean {
    const { roster, playback } = this.#needs;
    if (!this.#hasGamepad || this.keys === 'none' || !this.attended || roster.isReadOnly)
      return false;
    if (playback.frozen) return false;
    const pads = connectedGamepads();
    const readings = pads.map(readGamepad);
    const start = readings.some((reading) => reading.start);
    // As many as before too, to let go of one that has been unplugged.
    for (let i = 0; i < Math.max(pads.length, this.#padCount); i++) {
      const { thrust, turn, fire } = readings[i] ?? {};
      if (!thrust && !turn && !fire) this.steering.release(`gamepad ${i}`);
      else
        this.steering.hold(
          `gamepad ${i}`,
          { thrust, turn, fire },
          this.seats.forGamepad(i, roster.focusedCraft),
        );
    }
    this.#padCount = pads.length;
    if (start && !this.#startWasDown) playback.toggle(true);
    this.#startWasDown = start;
    this.#hasGamepad = pads.length > 0;
    return this.#hasGamepad;
  }

  forgetTaps(): void {
    this.steering.forgetTaps();
  }
}

import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';
import type { Clock, Timer } from '../../runtime/clock.js';
import { CLICK_SLOP } from '../../runtime/input/drag.js';
import type { Command, Steering } from '../../runtime/input/steering.js';
import { perWorld } from '../../runtime/world/per-world.js';

/** A finger that has rested on a button for this many ms is not starting a scroll. */
const REST_MS = 150;
/** For this many ms after steering, the visitor is taken to be steering still. */
const STEERING_MS = 1000;
/** The source of a tap that is being played back. */
const TAP = 'tap';

/** One on-screen button. */
interface Control {
  source: string;
  command: Command;
  craft: CraftHandle;
}

/** A finger that may yet scroll the page. */
interface Undecided {
  pointerId: number;
  button: Element;
  control: Control;
  since: number;
  /** Where it has been resting. */
  x: number;
  y: number;
  /** Whether its button acts meanwhile. */
  steers: boolean;
}

interface Needs {
  readonly sim: Simulation;
  readonly clock: Clock;
  readonly input: { readonly steering: Steering };
}

/**
 * Tells a press on an on-screen button from a scroll that starts there. A finger steers once it
 * rests, taps, goes sideways or has company. In a game, or between two presses, it steers at once,
 * because a delay would be felt, and lets go if the page does scroll.
 */
class PadPresses {
  #undecided: Undecided | undefined;
  /** The pointers that are on their way from one button to another. */
  readonly #sliding = new Set<number>();
  #steeredAt = -Infinity;
  readonly #resting: Timer;
  readonly #tapping: Timer;
  readonly #world: Needs;

  constructor(world: Needs) {
    this.#world = world;
    this.#resting = world.clock.timer(() => this.#decide());
    this.#tapping = world.clock.timer(() => world.input.steering.release(TAP));
    // A finger that was down before a pause is no wish to go on.
    world.sim.on('scene', ({ scene }) => scene === 'pause' && this.#stopWaiting());
  }

  /** For `touchmove`: keeps the page from scrolling under a thumb that steers. */
  readonly holdTouch = (event: TouchEvent): void => {
    if (!this.#undecided && event.cancelable) event.preventDefault();
  };

  press(event: PointerEvent, control: Control): void {
    const { clock, sim } = this.#world;
    const { pointerId, pointerType, isPrimary, x, y } = event;
    const button = event.currentTarget as Element;
    button.setPointerCapture(pointerId);
    this.#decide();
    if (pointerType === 'mouse' || !isPrimary) return this.#hold(control);
    const since = clock.now();
    const steers = sim.view.scene === 'play' || since < this.#steeredAt + STEERING_MS;
    this.#undecided = { pointerId, button, control, since, x, y, steers };
    this.#resting.setAt(since + REST_MS);
    if (steers) this.#hold(control);
  }

  move(event: PointerEvent): void {
    const finger = this.#undecidedOf(event);
    if (!finger && slide(event)) this.#sliding.add(event.pointerId);
    if (!finger) return;
    const across = Math.abs(event.x - finger.x);
    const down = Math.abs(event.y - finger.y);
    if (Math.max(across, down) < CLICK_SLOP) return;
    if (across > down) return this.#decide();
    finger.x = event.x;
    finger.y = event.y;
    this.#resting.setAt(this.#world.clock.now() + REST_MS);
  }

  /** A tap that has had to wait acts now, for as long as it lasted. */
  lift(event: PointerEvent): void {
    const now = this.#world.clock.now();
    const finger = this.#undecidedOf(event);
    this.#steeredAt = now;
    if (!finger || finger.steers) return;
    this.#hold({ ...finger.control, source: TAP });
    this.#tapping.setAt(now + Math.min(now - finger.since, REST_MS));
  }

  /** A button has got a pointer. One that has not moved since its press tells of that only as it lifts. */
  enter(event: PointerEvent, control: Control): void {
    if (this.#sliding.delete(event.pointerId)) this.#hold(control);
  }

  /** A pointer has lifted, slid to another button or been taken for a scroll. */
  leave(event: PointerEvent, { source }: Control): void {
    if (this.#undecidedOf(event)) this.#stopWaiting();
    this.#world.input.steering.release(source);
  }

  /** Acts for one step. */
  tap(control: Control): void {
    this.#hold(control);
    this.#world.input.steering.release(control.source);
  }

  #hold({ source, command, craft }: Control): void {
    this.#world.input.steering.hold(source, command, [craft]);
  }

  #undecidedOf({ pointerId }: PointerEvent): Undecided | undefined {
    return this.#undecided?.pointerId === pointerId ? this.#undecided : undefined;
  }

  #decide(): void {
    const finger = this.#undecided;
    this.#stopWaiting();
    // A button that has left the page would never hear its finger lift.
    if (finger?.button.isConnected) this.#hold(finger.control);
  }

  #stopWaiting(): void {
    this.#undecided = undefined;
    this.#resting.clear();
  }
}

/** A thumb that slides onto another control takes that one. Anywhere else it keeps its own. Tells whether it took another. */
function slide({ currentTarget, pointerId, clientX, clientY }: PointerEvent): boolean {
  const held = currentTarget as Element;
  if (!held.hasPointerCapture(pointerId)) return false;
  const under = (held.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
  const next = under?.closest('button');
  if (!next || next === held || next.parentNode !== held.parentNode) return false;
  next.setPointerCapture(pointerId);
  return true;
}

export const pressesOf = perWorld((world) => new PadPresses(world));

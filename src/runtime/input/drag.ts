import { distanceBetween } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';

/** A press that strays farther than this many pixels is a drag, not a click. */
export const CLICK_SLOP = 5;
/** A finger takes hold of what is within this many pixels of it. */
export const FINGER_REACH = 22;

/** What says where on a canvas a pointer is. */
interface Surface {
  locate(event: MouseEvent): Point;
}

export interface DragHandlers {
  /** Whether a finger here has hold of something, and so must not scroll the page. Default true. */
  grabs?(at: Point): boolean;
  /** Whether two fingers that have hold of nothing are ours. By default they zoom the page. */
  pinches?(): boolean;
  /** Runs for each pointer that is ours. False leaves the pointer to the page. */
  start(at: Point, event: PointerEvent): boolean;
  /** Runs when one moves, with all of them as they were and as they are. */
  move(before: Point[], after: Point[]): void;
  /** Runs when one lifts, or with `cancelled` when the browser takes it for scrolling. */
  end?(at: Point, cancelled: boolean): void;
}

/**
 * Follows mouse, pen and fingers from a `pointerdown` until they lift. A finger that has hold of
 * nothing may be about to scroll, so it starts only once it taps, goes sideways or has company.
 */
export class Drag {
  readonly #pointers = new Map<number, Point>();
  #undecided: { at: Point; down: PointerEvent } | undefined;
  readonly #surface: Surface;
  readonly #handlers: DragHandlers;

  constructor(surface: Surface, handlers: DragHandlers) {
    this.#surface = surface;
    this.#handlers = handlers;
  }

  get count(): number {
    return this.#pointers.size;
  }

  /** For `touchmove`: keeps the page from scrolling under a drag that has started. */
  readonly holdTouch = (event: TouchEvent): void => {
    if (this.#pointers.size && event.cancelable) event.preventDefault();
  };

  begin(down: PointerEvent): void {
    if (down.button) return;
    // A target that left the document mid-drag never heard its pointer lift.
    if (down.isPrimary) {
      this.#pointers.clear();
      this.#undecided = undefined;
    }
    if (this.#undecided && !this.#handlers.pinches?.()) {
      this.#undecided = undefined;
      return;
    }
    this.#decide();
    const at = this.#surface.locate(down);
    const mayScroll = ['touch', 'pen'].includes(down.pointerType) && !this.count;
    if (mayScroll && this.#handlers.grabs?.(at) === false) this.#undecided = { at, down };
    else if (!this.#start(at, down)) return;

    const target = down.currentTarget as HTMLElement;
    if (down.isTrusted) target.setPointerCapture(down.pointerId);
    const stop = new AbortController();
    const follow = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      if (event.type === 'pointermove') return this.#move(event);
      stop.abort();
      this.#end(event);
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      target.addEventListener(type, follow, { signal: stop.signal });
    }
  }

  #start(at: Point, down: PointerEvent): boolean {
    const isOurs = this.#handlers.start(at, down);
    if (isOurs) this.#pointers.set(down.pointerId, at);
    return isOurs;
  }

  /** Starts the finger that was waiting, from where it came down. */
  #decide(): void {
    const waiting = this.#undecided;
    this.#undecided = undefined;
    if (waiting) this.#start(waiting.at, waiting.down);
  }

  #move(event: PointerEvent): void {
    const pointers = this.#pointers;
    const down = this.#undecided?.down;
    if (down?.pointerId === event.pointerId) {
      const goesSideways = Math.abs(event.x - down.x) > Math.abs(event.y - down.y);
      if (distanceBetween(down, event) < CLICK_SLOP || !goesSideways) return;
      this.#decide();
    }
    if (!pointers.has(event.pointerId) || !event.buttons) return;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, this.#surface.locate(event));
    this.#handlers.move(before, [...pointers.values()]);
  }

  #end(event: PointerEvent): void {
    const cancelled = event.type !== 'pointerup';
    const down = this.#undecided?.down;
    if (down?.pointerId === event.pointerId) {
      const isTap = !cancelled && distanceBetween(down, event) < FINGER_REACH;
      if (isTap) this.#decide();
      this.#undecided = undefined;
    }
    if (this.#pointers.delete(event.pointerId))
      this.#handlers.end?.(this.#surface.locate(event), cancelled);
  }
}

import type { Point } from '../../geometry/space.js';

/** What says where on a canvas a pointer is. */
interface Surface {
  locate(event: MouseEvent): Point;
}

export interface DragHandlers {
  /** Runs for each pointer that comes down. False leaves the pointer to the page. */
  start(at: Point, event: PointerEvent): boolean;
  /** Runs when one moves, with all of them as they were and as they are. */
  move(before: Point[], after: Point[]): void;
  /** Runs when one lifts, or with `cancelled` when the browser takes it for scrolling. */
  end?(at: Point, cancelled: boolean): void;
}

/** Follows mouse, pen and fingers from a `pointerdown` until they lift. */
export class Drag {
  readonly #pointers = new Map<number, Point>();
  readonly #surface: Surface;
  readonly #handlers: DragHandlers;

  constructor(surface: Surface, handlers: DragHandlers) {
    this.#surface = surface;
    this.#handlers = handlers;
  }

  get count(): number {
    return this.#pointers.size;
  }

  begin(event: PointerEvent): void {
    const { pointerId } = event;
    const target = event.currentTarget as HTMLElement;
    const pointers = this.#pointers;
    // A target that left the document mid-drag never heard its pointer lift.
    if (event.isPrimary) pointers.clear();
    const at = this.#surface.locate(event);
    if (event.button || !this.#handlers.start(at, event)) return;
    pointers.set(pointerId, at);
    if (event.isTrusted) target.setPointerCapture(pointerId);
    const stop = new AbortController();
    const follow = (next: PointerEvent) => {
      if (next.pointerId !== pointerId) return;
      const before = [...pointers.values()];
      if (next.type === 'pointermove') {
        if (!pointers.has(pointerId) || !next.buttons) return;
        pointers.set(pointerId, this.#surface.locate(next));
        this.#handlers.move(before, [...pointers.values()]);
      } else {
        stop.abort();
        if (pointers.delete(pointerId))
          this.#handlers.end?.(this.#surface.locate(next), next.type !== 'pointerup');
      }
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      target.addEventListener(type, follow, { signal: stop.signal });
    }
  }
}

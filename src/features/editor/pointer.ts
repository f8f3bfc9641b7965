import { distanceBetween, pointAlong } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { Shell } from '../../runtime/element/shell.js';
import { CLICK_SLOP, Drag } from '../../runtime/input/drag.js';
import { isShapeKind } from './items.js';
import type { Item } from './items.js';
import type { Session } from './session.js';
import { shifted, tidy } from './written-shape.js';

/** A finger may miss a line by this many pixels. */
const FINGER_MISS = 14;

interface Press {
  readonly at: Point;
  /** The dragged item as it was at the press. Without an item, the press draws or pans. */
  readonly item?: Item;
  readonly snap: (at: Point) => Point;
  /** Whether it set the first point of a shape. */
  readonly began: boolean;
  hasMoved: boolean;
}

const middleOf = (points: Point[]) => pointAlong(points[0], points[points.length - 1], 0.5);

/** Draws, selects, moves and pans by mouse, pen and finger. Two fingers always pan and zoom. */
export class Pointer {
  #press: Press | undefined;
  readonly #drag: Drag;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.#drag = new Drag(session.host.map.surface, {
      grabs: (at) => session.tool !== 'select' || !!session.itemAt(this.#toWorld(at), FINGER_MISS),
      pinches: () => true,
      start: (at, { pointerType }) => this.#start(at, pointerType),
      move: (before, after) => this.#move(before, after),
      end: (at, cancelled) => (cancelled ? this.abandon() : this.#end(at)),
    });
  }

  get isPressed(): boolean {
    return !!this.#press;
  }

  shell(): Shell {
    const session = this.#session;
    return {
      classes: session.tool === 'select' ? 'selects' : 'drags',
      onPointerDown: (event) => this.begin(event),
      onHover: (event) => this.#hover(event),
      onTouchMove: this.#drag.holdTouch,
      onClick: (event) => {
        const at = this.#toWorld(session.host.map.surface.locate(event));
        if (event.detail === 2 && session.tool === 'select' && session.selection)
          session.addCorner(at);
      },
    };
  }

  begin(event: PointerEvent): void {
    // A field that is being typed in belongs to the old selection, and commits as it loses the focus.
    this.#session.focusCanvas();
    this.#drag.begin(event);
  }

  /** Takes back what the present press has done. */
  abandon(): void {
    const press = this.#press;
    this.#press = undefined;
    if (press?.item || press?.began) this.#session.cancel();
  }

  #toWorld(at: Point): Point {
    return this.#session.host.camera.toWorld(at);
  }

  #hover(event: PointerEvent): void {
    const session = this.#session;
    const { map, world } = session.host;
    const shows = event.type === 'pointermove' && session.tool !== 'select';
    if (!shows && (!session.cursor || session.cursor.byKey)) return;
    const at = session.snap(this.#toWorld(map.surface.locate(event)));
    session.cursor = shows ? { ...at, byKey: false } : undefined;
    map.surface.dirty = true;
    world.scheduler.wake();
  }

  #start(at: Point, pointerType: string): boolean {
    const session = this.#session;
    if (this.#drag.count) {
      this.abandon();
      return true;
    }
    const place = this.#toWorld(at);
    const { tool, draft } = session;
    const began = !draft && !['select', 'craft', 'waypoint'].includes(tool);
    const item =
      tool === 'select'
        ? session.itemAt(place, pointerType === 'touch' ? FINGER_MISS : undefined)
        : undefined;
    session.cursor = undefined;
    if (item) session.select(item);
    const snap = session.snapperFor(item);
    if (began) session.act(snap(place));
    this.#press = { at, item, snap, began, hasMoved: false };
    return true;
  }

  #move(before: Point[], after: Point[]): void {
    const { tool, host } = this.#session;
    const press = this.#press;
    const to = middleOf(after);
    const from = press && !press.hasMoved ? press.at : middleOf(before);
    if (press && !press.hasMoved && distanceBetween(from, to) < CLICK_SLOP) return;
    if (press) press.hasMoved = true;
    if (press?.item) return this.#carry(press, press.item, this.#toWorld(to));
    if (press ? tool !== 'select' : after.length < 2) return;
    host.controls.pan(to.x - from.x, to.y - from.y);
    if (after.length === 2)
      host.controls.zoom(
        distanceBetween(after[0], after[1]) / distanceBetween(before[0], before[1]) || 1,
        to,
      );
  }

  /** The corner that is nearest to the grip is the one that snaps. */
  #carry({ at, snap }: Press, item: Item, to: Point): void {
    const grip = this.#toWorld(at);
    const session = this.#session;
    const corners =
      item.form === 'circle' || !isShapeKind(item.kind) ? [item.corners[0]] : item.corners;
    const lead = corners.reduce((a, b) =>
      distanceBetween(b, grip) < distanceBetween(a, grip) ? b : a,
    );
    const { x, y } = snap({ x: lead.x + to.x - grip.x, y: lead.y + to.y - grip.y });
    session.reshape(shifted(item, { x: tidy(x - lead.x), y: tidy(y - lead.y) }));
  }

  #end(at: Point): void {
    const [session, press] = [this.#session, this.#press];
    this.#press = undefined;
    if (!press) return;
    if (press.item) return session.commit('change');
    if (session.tool === 'select') return press.hasMoved ? undefined : session.select(undefined);
    if (press.began && !press.hasMoved) return;
    session.act(session.snap(this.#toWorld(at)));
    if (press.began && session.tool === 'wall') session.finishDraft();
  }
}

import { toScreen } from '../../draw/viewport.js';
import type { Corner, CornerSource } from '../../elements/nav-map/tools/corners.js';
import { distanceBetween, pointAlong } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { aimAt, tipOf } from './aim.js';
import { isShapeKind } from './items.js';
import type { Item } from './items.js';
import type { Pointer } from './pointer.js';
import type { Session } from './session.js';
import { withCorner, withoutCorner } from './written-shape.js';

/** Every handle is a tab stop, so no more than this many of the corners in view have one. */
const MOST_HANDLES = 64;

/** The corners of the selected shape, for the map's handles. */
export class SelectedCorners implements CornerSource {
  /** Fixes which corners have handles during a drag. */
  #held: { shown: number[]; snap: (at: Point) => Point } | undefined;
  readonly #session: Session;
  readonly #pointer: Pointer;

  constructor(session: Session, pointer: Pointer) {
    this.#session = session;
    this.#pointer = pointer;
  }

  get keyStep(): number {
    return this.#session.ruler.keyStep;
  }

  corners(): Corner[] {
    const { selection: item, tool } = this.#session;
    if (item?.kind === 'nav-asteroid' && tool === 'select') return [this.#tipOf(item)];
    if (!item || tool !== 'select' || !isShapeKind(item.kind)) return [];
    const shown = this.#held?.shown ?? this.#inView(item);
    return shown.flatMap((index) =>
      item.corners[index] ? this.#cornerOf(item, index, shown) : [],
    );
  }

  /** Handles may cover all of a small shape, and a press on its middle still moves it. */
  takesPress(event: PointerEvent, pixels: number): boolean {
    const { selection: item, host } = this.#session;
    if (!item || item.form === 'circle' || item.kind === 'nav-asteroid') return false;
    const middle = pointAlong(item.corners[0], item.corners[item.corners.length >> 1], 0.5);
    const at = host.map.surface.locate(event);
    const isNearer = distanceBetween(at, toScreen(host.camera.viewport, middle)) < pixels;
    if (isNearer) this.#pointer.begin(event);
    return isNearer;
  }

  release(): void {
    this.#held = undefined;
    this.#session.commit('change');
  }

  #inView({ corners }: Item): number[] {
    const { camera, map } = this.#session.host;
    const isInView = (index: number) => {
      const { x, y } = toScreen(camera.viewport, corners[index]);
      return x > -1 && y > -1 && x < map.surface.width + 1 && y < map.surface.height + 1;
    };
    return [...corners.keys()].filter(isInView).slice(0, MOST_HANDLES);
  }

  #tipOf(item: Item): Corner {
    const session = this.#session;
    const moveTo = (to: Point, by: 'pointer' | 'key') => {
      const aim = aimAt(item, by === 'key' ? to : session.snap(to, item));
      for (const [name, value] of Object.entries(aim))
        session.writer.set(item.tag, name, String(value));
    };
    return { ...tipOf(item), moveTo };
  }

  #cornerOf(item: Item, index: number, shown: number[]): Corner {
    const session = this.#session;
    const moveTo = (to: Point, by: 'pointer' | 'key') => {
      const isByKey = by === 'key';
      const { snap } = (this.#held ??= { shown, snap: session.snapperFor(item) });
      const round = isByKey ? session.ruler.roundFinely : session.ruler.round;
      session.reshape(withCorner(item, index, isByKey ? to : snap(to), round));
      if (isByKey) session.reveal(to);
    };
    const remove = () => {
      session.reshape(withoutCorner(item, index));
      session.commit('change');
      session.focusCanvas();
    };
    return { ...item.corners[index], moveTo, remove };
  }
}

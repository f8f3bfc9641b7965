import { roundLength } from '../../draw/view.js';
import type { Intent } from '../../draw/working.js';
import { clamp } from '../../geometry/angles.js';
import { LIMITS } from '../../geometry/limits.js';
import { distanceBetween, pointAlong } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { Drag } from '../../runtime/drag.js';
import { fire } from '../../runtime/events.js';
import { arrowOf, isTaken } from '../../runtime/keyboard.js';
import type { Camera } from './camera.js';
import type { NavMap } from './nav-map.js';

/** A press that strays farther than this many pixels is a drag, not a click. */
const CLICK_SLOP = 5;
const KEY_PAN = 40;
export const ZOOM_STEP = 1.5;

const middleOf = (points: Point[]) => pointAlong(points[0], points[points.length - 1], 0.5);

/** Turns the map's pointers, wheel and keys into placing the craft and moving the camera. */
export class MapInput {
  /** In a lesson, the move that has run the craft into a wall. */
  intent: Intent | undefined;
  readonly drag: Drag;
  #pressedAt: Point | undefined;
  #carrying = false;
  readonly #map: NavMap;
  readonly #camera: Camera;

  constructor(map: NavMap, camera: Camera) {
    this.#map = map;
    this.#camera = camera;
    this.drag = new Drag(map.surface, {
      start: (at, { pointerType }) => this.#press(at, pointerType),
      move: (before, after) => this.#move(before, after),
      end: (at, cancelled) => {
        if (this.#pressedAt && !cancelled && !this.#carrying) this.#place(camera.toWorld(at));
        this.#pressedAt = undefined;
      },
    });
  }

  get places(): boolean {
    return this.#map.setsPose && !this.#map.blind;
  }

  get pans(): boolean {
    return this.#map.camera !== 'fit';
  }

  zoom(factor: number, at?: Point): boolean {
    const zoomed = this.#camera.zoomBy(factor, at);
    this.#map.world?.refresh();
    return zoomed;
  }

  reset(): void {
    this.#camera.reset();
    this.#map.world?.refresh();
  }

  /** The wheel is the page's, unless the visitor has picked the map or asks with Control. */
  onWheel(event: WheelEvent): void {
    const map = this.#map;
    if (!event.ctrlKey && !event.metaKey && (map.readonly || !map.matches(':focus-within'))) return;
    const pixels = clamp(event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1), -150, 150);
    if (this.zoom(2 ** (-pixels / 300), map.surface.locate(event))) event.preventDefault();
  }

  onKeyDown(event: KeyboardEvent): void {
    const { sim, surface } = this.#map;
    const { key } = event;
    const way = event.shiftKey ? arrowOf(event) : undefined;
    if (isTaken(event) || !sim) return;
    if (this.pans) {
      if (way) this.#pan(-way.x * KEY_PAN, -way.y * KEY_PAN);
      else if (key === '+' || key === '=') this.zoom(ZOOM_STEP);
      else if (key === '-') this.zoom(1 / ZOOM_STEP);
      else if (key === '0') this.reset();
      else if (key === 'Enter' && this.places && event.target instanceof HTMLCanvasElement) {
        this.#place(this.#camera.toWorld({ x: surface.width / 2, y: surface.height / 2 }));
      } else return;
    } else if (way && this.places) {
      const step = roundLength(5 / this.#camera.view.scale);
      // From where the visitor has pushed it to, so that pressing on passes a wall or shows the push.
      const { x, y } = this.intent?.to ?? sim.craft;
      const target = { x: x + way.x * step, y: y + way.y * step };
      this.#carry(target);
      while (
        !this.#map.explain &&
        distanceBetween(sim.craft, { x, y }) < step / 2 &&
        sim.model.space.holds(target)
      ) {
        target.x += way.x * step;
        target.y += way.y * step;
        this.#place(target);
      }
    } else return;
    event.preventDefault();
  }

  #press(at: Point, pointerType: string): boolean {
    const { sim, readonly } = this.#map;
    if (!sim || (readonly && pointerType === 'touch')) return false;
    const point = this.#camera.toWorld(at);
    const onCraft =
      distanceBetween(point, sim.craft) < sim.settings.radius + 14 / this.#camera.view.scale;
    this.#pressedAt = this.drag.count ? undefined : at;
    this.#carrying =
      this.places && (!this.pans || (onCraft && this.#map.camera === 'free' && !this.drag.count));
    if (this.#carrying && !(onCraft && this.#map.explain)) this.#place(point);
    return this.#carrying || this.pans;
  }

  #move(before: Point[], after: Point[]): void {
    if (this.#carrying) return this.#carry(this.#camera.toWorld(after[0]));
    const to = middleOf(after);
    const from = this.#pressedAt ?? middleOf(before);
    if (this.#pressedAt && distanceBetween(from, to) < CLICK_SLOP) return;
    this.#pressedAt = undefined;
    // A pinch alone should not stop the camera following.
    if (after.length < 2 || this.#map.camera === 'free') this.#pan(to.x - from.x, to.y - from.y);
    if (after.length === 2)
      this.zoom(
        distanceBetween(after[0], after[1]) / distanceBetween(before[0], before[1]) || 1,
        to,
      );
  }

  #pan(dx: number, dy: number): void {
    this.#camera.pan(dx, dy);
    this.#map.world?.refresh();
  }

  /** In a lesson a dragged craft meets the walls. Otherwise it is lifted over them. */
  #carry(to: Point): void {
    const { sim, explain } = this.#map;
    if (!sim || !explain) return this.#place(to);
    const from = this.intent?.from ?? { ...sim.craft };
    sim.moveBy(to.x - sim.craft.x, to.y - sim.craft.y);
    this.intent =
      sim.craft.colliding && distanceBetween(to, sim.craft) > 1e-6 ? { from, to } : undefined;
    this.#tell(sim.craft);
  }

  #place({ x, y }: Point): void {
    const { sim } = this.#map;
    if (!sim || !this.places || !(Math.abs(x) + Math.abs(y) < LIMITS.coordinate)) return;
    this.intent = undefined;
    sim.setPose({ x, y, vx: 0, vy: 0 });
    this.#tell(sim.craft);
  }

  #tell({ x, y }: Point): void {
    fire(this.#map, 'nav-position-change', { x, y });
  }
}

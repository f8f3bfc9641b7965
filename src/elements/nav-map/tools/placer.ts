import type { CraftHandle } from '../../../api/craft-handle.js';
import type { Viewpoint } from '../../../api/viewpoint.js';
import { roundLength } from '../../../draw/viewport.js';
import type { Intent } from '../../../features/lesson/push.js';
import { southOf } from '../../../geometry/angles.js';
import { LIMITS } from '../../../geometry/limits.js';
import { distanceBetween } from '../../../geometry/points.js';
import { holds } from '../../../geometry/space.js';
import type { Point } from '../../../geometry/space.js';
import { HAIRLINE } from '../../../geometry/tolerances.js';
import { isFromCanvas } from '../../../runtime/element/shell.js';
import type { Tool } from '../../../runtime/element/shell.js';
import { arrowOf } from '../../../runtime/input/keyboard.js';
import { fire } from '../../../runtime/world/events.js';
import type { Camera } from '../camera.js';
import type { MapHost } from './map-host.js';

/** A key moves the craft by a round length of at least this many pixels. */
const KEY_PIXELS = 5;
/** Round a curved wall, it takes a few moves for the craft to come as near the pointer as it can. */
const MOST_MOVES = 12;

/** Puts the craft where the visitor wants it. */
export class Placer implements Tool {
  /** In a lesson, the move that has run the craft into a wall. */
  intent: (Intent & { end: Point }) | undefined;
  /** Where the craft stood when the visitor took hold of it. */
  #from: Point = { x: 0, y: 0 };
  readonly #map: MapHost;
  readonly #camera: Camera;

  constructor(map: MapHost, camera: Camera) {
    this.#map = map;
    this.#camera = camera;
  }

  get enabled(): boolean {
    const { setsPose, blind, clickAction, sim } = this.#map;
    const places = clickAction === 'auto' ? !sim?.view.scene : clickAction === 'place';
    return setsPose && !blind && places;
  }

  /** Call it after each change of the world. */
  update(sim: Viewpoint): void {
    if (!this.intent) return;
    const { craft } = sim;
    if (!craft.colliding || distanceBetween(this.intent.end, craft) > HAIRLINE)
      this.intent = undefined;
  }

  /** A move starts from where the craft stands, unless it only changes the end of the last one. */
  beginMove(changesLast: boolean): void {
    const { x, y } =
      (changesLast && this.intent?.from) || (this.#map.surface.craft?.craft ?? this.#from);
    this.#from = { x, y };
  }

  place(to: Point): void {
    const sim = this.#map.surface.craft;
    if (!sim || !this.enabled || !(Math.abs(to.x) + Math.abs(to.y) < LIMITS.coordinate)) return;
    sim.setPose({ x: to.x, y: to.y, vx: 0, vy: 0 });
    this.#moved(sim, to);
  }

  /** In a lesson a dragged craft meets the walls. Otherwise it is lifted over them. */
  carry(to: Point): void {
    const { surface, explain } = this.#map;
    const sim = surface.craft;
    if (!sim || !explain) return this.place(to);
    for (let i = 0; i < MOST_MOVES; i++) {
      const { x, y } = sim.craft;
      sim.moveBy(to.x - x, to.y - y);
      const left = Math.min(distanceBetween(to, sim.craft), distanceBetween({ x, y }, sim.craft));
      if (left <= HAIRLINE) break;
    }
    this.#moved(sim, to);
  }

  /** Where the arrows pan, Enter places the craft at the centre. Elsewhere they nudge it. */
  onKeyDown(event: KeyboardEvent): boolean {
    const { surface, camera } = this.#map;
    const sim = surface.craft;
    if (!sim || !this.enabled) return false;
    const way = event.shiftKey && arrowOf(event);
    if (way || event.key === 'Enter') this.beginMove(true);
    if (camera === 'fit' && way)
      this.#nudge(sim, { x: way.x, y: way.y * southOf(sim.settings.yAxis) });
    else if (camera !== 'fit' && event.key === 'Enter' && isFromCanvas(event))
      this.place(this.#camera.toWorld({ x: surface.width / 2, y: surface.height / 2 }));
    else return false;
    return true;
  }

  #nudge(sim: CraftHandle, way: Point): void {
    if (this.#map.world) this.#map.world.input.steering.used = true;
    const step = roundLength(KEY_PIXELS / this.#camera.viewport.scale);
    // From where the visitor has pushed it to, so that pressing on passes a wall or shows the push.
    const { x, y } = this.intent?.to ?? sim.craft;
    const target = { x: x + way.x * step, y: y + way.y * step };
    this.carry(target);
    if (this.#map.explain) return;
    while (distanceBetween(sim.craft, { x, y }) < step / 2 && holds(sim.view.space, target)) {
      target.x += way.x * step;
      target.y += way.y * step;
      this.place(target);
    }
  }

  #moved({ craft: { x, y, colliding } }: Viewpoint, to: Point): void {
    const isHeldBack = this.#map.explain && colliding && distanceBetween(to, { x, y }) > HAIRLINE;
    this.intent = isHeldBack ? { from: this.#from, to, end: { x, y } } : undefined;
    // The craft may not have moved at all, and the figure has still changed.
    if (this.#map.explain) this.#map.world?.refresh();
    fire(this.#map, 'nav-position-change', { x, y });
  }
}

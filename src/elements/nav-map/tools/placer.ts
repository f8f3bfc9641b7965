import type { Intent } from '../../../draw/lesson/solution.js';
import { roundLength } from '../../../draw/viewport.js';
import { LIMITS } from '../../../geometry/limits.js';
import { distanceBetween } from '../../../geometry/points.js';
import { holds } from '../../../geometry/space.js';
import type { Point } from '../../../geometry/space.js';
import { HAIRLINE } from '../../../geometry/tolerances.js';
import { arrowOf } from '../../../runtime/input/keyboard.js';
import { fire } from '../../../runtime/world/events.js';
import type { Simulation } from '../../../sim/index.js';
import type { Camera } from '../camera.js';
import { isOnCanvas } from './tool.js';
import type { MapHost, Tool } from './tool.js';

/** A key moves the craft by a round length of at least this many pixels. */
const KEY_PIXELS = 5;

/** Puts the craft where the visitor wants it. */
export class Placer implements Tool {
  /** In a lesson, the move that has run the craft into a wall. */
  intent: Intent | undefined;
  readonly #map: MapHost;
  readonly #camera: Camera;

  constructor(map: MapHost, camera: Camera) {
    this.#map = map;
    this.#camera = camera;
  }

  get enabled(): boolean {
    return this.#map.setsPose && !this.#map.blind;
  }

  /** Call it after each change of the world. */
  update(sim: Simulation): void {
    if (this.intent && (sim.controls.thrust || !sim.craft.colliding)) this.intent = undefined;
  }

  place({ x, y }: Point): void {
    const { sim } = this.#map;
    if (!sim || !this.enabled || !(Math.abs(x) + Math.abs(y) < LIMITS.coordinate)) return;
    this.intent = undefined;
    sim.setPose({ x, y, vx: 0, vy: 0 });
    this.#tell(sim.craft);
  }

  /** In a lesson a dragged craft meets the walls. Otherwise it is lifted over them. */
  carry(to: Point): void {
    const { sim, explain } = this.#map;
    if (!sim || !explain) return this.place(to);
    const from = this.intent?.from ?? { ...sim.craft };
    sim.moveBy(to.x - sim.craft.x, to.y - sim.craft.y);
    const isHeldBack = sim.craft.colliding && distanceBetween(to, sim.craft) > HAIRLINE;
    this.intent = isHeldBack ? { from, to } : undefined;
    this.#tell(sim.craft);
  }

  /** Where the arrows pan, Enter places the craft at the centre. Elsewhere they nudge it. */
  onKeyDown(event: KeyboardEvent): boolean {
    const { sim, surface, camera } = this.#map;
    if (!sim || !this.enabled) return false;
    const way = event.shiftKey && arrowOf(event);
    if (camera === 'fit' && way) this.#nudge(sim, way);
    else if (camera !== 'fit' && event.key === 'Enter' && isOnCanvas(event))
      this.place(this.#camera.toWorld({ x: surface.width / 2, y: surface.height / 2 }));
    else return false;
    return true;
  }

  #nudge(sim: Simulation, way: Point): void {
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

  #tell({ x, y }: Point): void {
    fire(this.#map, 'nav-position-change', { x, y });
  }
}

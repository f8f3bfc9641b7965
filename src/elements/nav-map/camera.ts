import type { Frame } from '../../draw/frame.js';
import {
  fitScale,
  scaleDown,
  toWorld,
  viewportAt,
  worldCentre,
  ZOOM_RANGE,
} from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { clamp } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';

/** Following without a `zoom`, the viewport's shorter side spans this many radar ranges. */
const FOLLOW_RANGES = 6;
/** At sea the radar's range is all that matters, and a visitor may zoom out to a whole passage. */
const [RANGES_AT_SEA, LEAST_ZOOM_AT_SEA] = [2.5, 0.002];

const isAtSea = ({ sim }: Frame) => !!sim.view.space.globe && sim.edges === 'open';

/** What the map looks at: what the page asked for, and the visitor's panning and zooming on top. */
export class Camera {
  viewport: Viewport = { x: 0, y: 0, scale: 1, yAxis: 'down' };
  #factor = 1;
  /** Set once the visitor has panned. */
  #centre: Point | undefined;
  #follows = false;
  #zoom = 1;
  #frame: Frame | undefined;

  reset(): void {
    this.#factor = 1;
    this.#centre = undefined;
    if (this.#frame) this.#update(this.#frame);
  }

  aim(frame: Frame, mayFollow: boolean, zoom: number | undefined): Viewport {
    const { isFed, located } = frame.sim.view.craft;
    // Until a feed has placed the craft there is none to follow, but there may be ships to show.
    const follows = mayFollow && (located || !isFed);
    const { radarRange, radius } = frame.sim.settings;
    const [ranges, least] = isAtSea(frame) ? [RANGES_AT_SEA, 0] : [FOLLOW_RANGES, 1];
    const close = Math.min(frame.width, frame.height) / ranges / Math.max(radarRange, 4 * radius);
    this.#frame = frame;
    this.#follows = follows;
    this.#zoom = zoom ?? (follows ? clamp(close / fitScale(frame), least, ZOOM_RANGE.max) : 1);
    return this.#update(frame);
  }

  /** Moves the picture by some pixels, but never so far that the world is lost from view. */
  pan(dx: number, dy: number): void {
    const frame = this.#frame;
    if (!frame) return;
    const { x, y } = this.#target(frame);
    this.#centre = { x: x - dx / this.viewport.scale, y: y - dy / scaleDown(this.viewport) };
    if (frame.sim.edges !== 'open') {
      const { left, top, width, height } = frame.sim.settings;
      this.#centre = {
        x: clamp(this.#centre.x, left, left + width),
        y: clamp(this.#centre.y, top, top + height),
      };
    }
    this.#update(frame);
  }

  /** Zooms about a point of the canvas or, while following, about the craft. Tells if it could. */
  zoomBy(factor: number, at?: Point): boolean {
    const frame = this.#frame;
    const before = this.#factor;
    this.#factor = clamp(
      before * factor,
      Math.min((frame && isAtSea(frame) ? LEAST_ZOOM_AT_SEA : 0.5) / this.#zoom, 1),
      ZOOM_RANGE.max / this.#zoom,
    );
    if (!frame || this.#factor === before) return false;
    this.#update(frame);
    if (at && (this.#centre || !this.#follows)) {
      const shrink = 1 - this.#factor / before;
      this.pan((at.x - frame.width / 2) * shrink, (at.y - frame.height / 2) * shrink);
    }
    return true;
  }

  /** Brings the craft to the middle at the present zoom. A following camera follows again. */
  centreOn({ x, y }: Point): void {
    this.#centre = this.#follows ? undefined : { x, y };
    if (this.#frame) this.#update(this.#frame);
  }

  toWorld(at: Point): Point {
    return toWorld(this.viewport, at);
  }

  #target(frame: Frame): Point {
    return this.#centre ?? (this.#follows ? frame.pose : worldCentre(frame));
  }

  #update(frame: Frame): Viewport {
    return (this.viewport = viewportAt(
      frame,
      this.#target(frame),
      fitScale(frame) * this.#zoom * this.#factor,
    ));
  }
}

import type { CraftFrame } from '../../draw/frame.js';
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
import { distanceBetween } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';

/** Following without a `zoom`, the viewport's shorter side spans this many radar ranges. */
const FOLLOW_RANGES = 6;
/** At sea the radar's range is all that matters, and a visitor may zoom out to a whole passage. */
const [RANGES_AT_SEA, LEAST_ZOOM_AT_SEA] = [2.5, 0.002];

/** A close-up's shorter side spans this many of its radii: from the rim, all of the circle is still in view. */
const CLOSE_UP_RADII = { following: 4.6, still: 3 };

type Circle = Point & { radius: number };

const isAtSea = ({ sim }: CraftFrame) => !!sim.view.space.globe && sim.view.space.edges === 'open';

/** What the map looks at: what the page asked for, and the visitor's panning and zooming on top. */
export class Camera {
  viewport: Viewport = { x: 0, y: 0, scale: 1, yAxis: 'down' };
  #factor = 1;
  /** Set once the visitor has panned. */
  #centre: Point | undefined;
  #follows = false;
  #zoom = 1;
  #closeUp: Circle | undefined;
  #frame: CraftFrame | undefined;

  reset(): void {
    this.#forgetVisitor();
    if (this.#frame) this.#update(this.#frame);
  }

  aim(frame: CraftFrame, mayFollow: boolean, zoom: number | undefined, closeUp?: Circle): Viewport {
    const { isFed, located } = frame.sim.view.craft;
    // Until a feed has placed the craft there is none to follow, but there may be ships to show.
    const follows = mayFollow && (located || !isFed);
    const { radarRange, radius } = frame.sim.settings;
    const [ranges, least] = isAtSea(frame) ? [RANGES_AT_SEA, 0] : [FOLLOW_RANGES, 1];
    const close = Math.min(frame.width, frame.height) / ranges / Math.max(radarRange, 4 * radius);
    this.#frame = frame;
    this.#follows = follows;
    const usual = follows ? clamp(close / fitScale(frame), least, ZOOM_RANGE.max) : 1;
    const near = closeUp && zoom === undefined ? this.#zoomFor(frame, closeUp) : 0;
    // The visitor's own zooming was for the other scale.
    if (near > usual !== !!this.#closeUp) this.#forgetVisitor();
    this.#closeUp = near > usual ? closeUp : undefined;
    this.#zoom = zoom ?? Math.max(usual, near);
    return this.#update(frame);
  }

  /** Moves the picture by some pixels, but never so far that the world is lost from view. */
  pan(dx: number, dy: number): void {
    const frame = this.#frame;
    if (!frame) return;
    const { x, y } = this.#target(frame);
    this.#centre = { x: x - dx / this.viewport.scale, y: y - dy / scaleDown(this.viewport) };
    if (frame.sim.view.space.edges !== 'open') {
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

  #forgetVisitor(): void {
    this.#factor = 1;
    this.#centre = undefined;
  }

  /** A boat that has dragged stays in the picture with its circle. */
  #zoomFor(frame: CraftFrame, circle: Circle): number {
    const { located } = frame.sim.view.craft;
    const out = located ? distanceBetween(frame.pose, circle) : 0;
    // In steps, or the picture would breathe with every fix.
    const widening = 2 ** Math.max(0, Math.ceil(Math.log2(out / circle.radius / 1.25)));
    const radii = this.#follows ? CLOSE_UP_RADII.following : CLOSE_UP_RADII.still;
    const scale = Math.min(frame.width, frame.height) / (radii * widening * circle.radius);
    return Math.min(scale / fitScale(frame), ZOOM_RANGE.max);
  }

  #target(frame: CraftFrame): Point {
    return this.#centre ?? (this.#follows ? frame.pose : (this.#closeUp ?? worldCentre(frame)));
  }

  #update(frame: CraftFrame): Viewport {
    return (this.viewport = viewportAt(
      frame,
      this.#target(frame),
      fitScale(frame) * this.#zoom * this.#factor,
    ));
  }
}
